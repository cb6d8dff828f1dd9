package tug.search.macro;

import static tug.engine.Board.NONE;
import static tug.heuristic.NoveltyTable.mix;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.random.RandomGenerator;
import tug.engine.Board;
import tug.engine.Grid;
import tug.engine.Kinds;
import tug.heuristic.Bitboards;
import tug.heuristic.DomainFeatures;
import tug.heuristic.KindRoles;
import tug.heuristic.MacroAdvice;
import tug.heuristic.Overview;
import tug.heuristic.Placements;
import tug.heuristic.WeightedSum;
import tug.level.Dir;
import tug.search.macro.MacroScorer.MacroFeature;

/**
 * Makes up the macro moves that move objects. Each method fills in one at random and adds its
 * features, or returns false if its draw gave none.
 */
final class ObjectMacros {
  /** Where a carry is to end. */
  private enum Destination {
    ANYWHERE,
    BESIDE_A_SYMBOL,
    BESIDE_A_KIND,
    ONTO_A_KIND,
    IN_LINE
  }

  private static final Destination[] DRAWS = {
    Destination.ANYWHERE,
    Destination.BESIDE_A_SYMBOL,
    Destination.BESIDE_A_KIND,
    Destination.ONTO_A_KIND,
    Destination.ONTO_A_KIND,
    Destination.IN_LINE,
    // Only where something moves by itself.
    Destination.IN_LINE,
    Destination.IN_LINE
  };

  private static final int DRAWS_AT_REST = 6;

  /** No more objects of one kind are considered in a visit, on average. */
  private static final int MOST_OF_A_KIND = 5;

  private static final int LONGEST_SHOVE = 24;
  private static final int LONGEST_FEED = 8;

  private final Board board;
  private final Grid grid;
  private final Overview view;
  private final DomainFeatures domain;
  private final MacroAdvice advice;
  private final PathFinder paths;
  private final MacroScorer scorer;
  private final WeightedSum.Terms<MacroFeature> features;
  private final RandomGenerator random;
  private final IntArrayList movables = new IntArrayList();

  /** Those without which nothing would be steered. */
  private final IntArrayList vitals = new IntArrayList();

  private final long[] cells;
  private final long[] others;

  /** The cells at which a lane may begin. */
  private final long[] mouths;

  private int focus;

  ObjectMacros(Workbench bench, MacroScorer scorer) {
    this.scorer = scorer;
    board = bench.board();
    view = bench.view();
    domain = bench.domain();
    advice = bench.advice();
    paths = bench.paths();
    random = bench.random();
    grid = board.grid();
    features = scorer.features;
    cells = new long[grid.words()];
    others = cells.clone();
    mouths = cells.clone();
  }

  /** Looks over the board that has been surveyed, and returns whether anything can be moved. */
  boolean prepare(int focusCell) {
    focus = focusCell;
    movables.clear();
    vitals.clear();
    KindRoles roles = view.roles;
    for (int word = 0; word < cells.length; word++) {
      long atHand = view.floorplan.atHand[word];
      mouths[word] =
          atHand & board.cellsWith(roles.hazards(), word) & ~board.cellsWith(roles.solid(), word);
      for (long rest = board.cellsWith(roles.movable(), word) & atHand;
          rest != 0;
          rest &= rest - 1) {
        int id = view.firstOf(roles.movable(), word * Long.SIZE + Long.numberOfTrailingZeros(rest));
        int like = board.count(board.kind(id));
        if ((like <= MOST_OF_A_KIND
                || board.cell(id) == focus
                || random.nextInt(like) < MOST_OF_A_KIND)
            && view.canMove(id)) {
          movables.add(id);
          if (domain.isVital(id)) {
            vitals.add(id);
          }
        }
      }
    }
    advice.prepare();
    return !movables.isEmpty();
  }

  /** Keeps a macro move from brushing against what is vital, unless it is meant to move that. */
  void spareVitals(Macro macro) {
    for (int i = 0; i < vitals.size(); i++) {
      if (macro.placements.uses(vitals.getInt(i))) {
        macro.spared.clear();
        return;
      }
      macro.spared.add(board.cell(vitals.getInt(i)));
    }
  }

  private int drawMovable() {
    int inFocus =
        focus == 0 || random.nextInt(4) > 0 ? NONE : view.firstOf(view.roles.movable(), focus);
    return inFocus != NONE && view.canMove(inFocus)
        ? inFocus
        : movables.getInt(random.nextInt(movables.size()));
  }

  private void describeTaking(int id) {
    features.flag(MacroFeature.SAME_OBJECT, board.cell(id) == focus);
    advice.describeTaking(id);
  }

  boolean shove(Macro macro) {
    int id = drawMovable();
    int from = board.cell(id);
    macro.dir = random.nextInt(Dir.COUNT);
    int offset = grid.offset(macro.dir);
    int side = paths.sideOf(view.roles, id);
    if (!Bitboards.has(view.floorplan.region, from + side * offset)) {
      return false;
    }
    int wanted =
        random.nextInt(3) == 0
            ? 1
            : random.nextInt(4) == 0
                ? LONGEST_SHOVE
                : Proposer.drawSteps(LONGEST_SHOVE / 2, random);
    // The front of the chain takes up what lies in its way.
    int front = side < 0 ? from : from + offset;
    int head = id;
    int chain = 0;
    for (; macro.steps < wanted && board.kindsAt(front + offset) >= 0; front += offset) {
      long ahead = board.kindsAt(front + offset);
      if ((ahead & view.roles.pushed()) != 0) {
        chain++;
        head = view.firstOf(view.roles.pushed(), front + offset);
      } else if ((ahead & view.roles.solid()) != 0) {
        // It may be a key.
        macro.steps += macro.steps == 0 || random.nextInt(4) == 0 ? 1 : 0;
        front += macro.steps == 1 ? offset : 0;
        break;
      } else if (macro.steps > 0
          && (board.kindsAt(from + macro.steps * offset) & view.roles.barriers()) != 0) {
        break;
      } else {
        macro.steps++;
      }
    }
    if (macro.steps == 0) {
      return false;
    }
    macro.placements.add(id, front);
    macro.cell = from;
    macro.exact = mix(mix(board.kind(id), from), macro.dir + Dir.COUNT * macro.steps);
    macro.general = mix(mix(board.kind(head), front), chain);
    features.count(MacroFeature.CHAIN, chain);
    describeTaking(id);
    if (head != id) {
      advice.describeTaking(head);
    }
    scorer.describeLeaving(head, front);
    return true;
  }

  boolean carry(Macro macro) {
    int id = drawMovable();
    Destination destination =
        DRAWS[random.nextInt(view.roles.movers() != 0 ? DRAWS.length : DRAWS_AT_REST)];
    long kind = 0;
    macro.dir = random.nextInt(4) == 0 ? random.nextInt(Dir.COUNT) : Macro.ANY_DIR;
    switch (destination) {
      case ANYWHERE -> System.arraycopy(view.cellsFor(id), 0, cells, 0, cells.length);
      case IN_LINE -> macro.dir = findCellsInLine(view.cellsFor(id));
      case BESIDE_A_SYMBOL, BESIDE_A_KIND, ONTO_A_KIND -> {
        boolean symbols =
            destination == Destination.BESIDE_A_SYMBOL
                && (domain.symbols() & view.kindsAtHand) != 0;
        kind = symbols ? domain.symbols() : Bitboards.pickBit(view.kindsAtHand, random);
        findCellsBy(kind, id, destination == Destination.ONTO_A_KIND);
      }
    }
    int to = Bitboards.pick(cells, random);
    if (board.kindsAt(to) < 0 || to == board.cell(id)) {
      return false;
    }
    macro.placements.add(id, to);
    macro.cell = board.cell(id);
    macro.exact = mix(board.kind(id), to);
    macro.general = mix(mix(board.kind(id), destination.ordinal()), kind);
    features.flag(MacroFeature.ANYWHERE, destination == Destination.ANYWHERE);
    features.count(MacroFeature.DISTANCE, paths.distance(board.cell(id), to));
    describeTaking(id);
    scorer.describeLeaving(id, to);
    return true;
  }

  private void findCellsBy(long kinds, int id, boolean onto) {
    long[] range = view.cellsFor(id);
    for (int word = 0; word < cells.length; word++) {
      others[word] = board.cellsWith(kinds, word);
    }
    others[board.cell(id) >>> 6] &= ~(1L << board.cell(id));
    for (int word = 0; word < cells.length; word++) {
      cells[word] =
          onto
              ? others[word] & (range[word] | Bitboards.beside(range, word, grid.stride()))
              : range[word] & Bitboards.beside(others, word, grid.stride());
    }
  }

  /**
   * Finds the cells on a mover's track, or those from which an object would run into something if
   * it moved by itself. Returns the way that it must then face.
   */
  private int findCellsInLine(long[] range) {
    KindRoles roles = view.roles;
    long kinds =
        roles.movers() != 0 && random.nextBoolean()
            ? roles.movers()
            : roles.movable() | roles.goals();
    for (int word = 0; word < cells.length; word++) {
      others[word] = board.cellsWith(kinds, word);
      cells[word] = 0;
    }
    int target = Bitboards.pick(others, random);
    int dir = random.nextInt(Dir.COUNT);
    if (board.kindsAt(target) < 0) {
      return dir;
    }
    int mover = view.firstOf(roles.movers(), target);
    if (mover != NONE) {
      dir = random.nextBoolean() ? board.facing(mover) : Dir.opposite(board.facing(mover));
    }
    for (int cell = target - grid.offset(dir); isOpen(cell); cell -= grid.offset(dir)) {
      cells[cell >>> 6] |= range[cell >>> 6] & 1L << cell;
    }
    features.add(mover == NONE ? MacroFeature.AIMED : MacroFeature.ONTO_TRACK, 1);
    return mover == NONE ? dir : Macro.ANY_DIR;
  }

  private boolean isOpen(int cell) {
    return (board.kindsAt(cell) & (view.roles.solid() | Kinds.EDGE)) == 0;
  }

  boolean lay(Macro macro) {
    Placements placements = macro.placements;
    if (!advice.suggest(view, random, placements)) {
      return false;
    }
    macro.exact = 0;
    macro.general = placements.meaning;
    int distance = 0;
    for (int i = 0; i < placements.count; i++) {
      int id = placements.ids[i];
      int to = placements.cells[i];
      macro.exact += mix(board.kind(id), to);
      if (board.cell(id) != to) {
        macro.cell = macro.cell == 0 ? board.cell(id) : macro.cell;
        distance += paths.distance(board.cell(id), to);
        features.add(MacroFeature.OBJECTS_LAID, 1);
        scorer.describeRange(id, to);
        advice.describeTaking(id);
      }
    }
    features.count(MacroFeature.DISTANCE, distance);
    return distance > 0;
  }

  /** Objects can go down a lane that the player cannot enter, if others push them. */
  boolean feed(Macro macro) {
    int mouth = Bitboards.pick(mouths, random);
    macro.dir = mouth == 0 ? Macro.ANY_DIR : drawWayInto(mouth);
    if (macro.dir == Macro.ANY_DIR) {
      return false;
    }
    int wanted = drawObjectsFor(mouth, macro.dir);
    int threshold = mouth - grid.offset(macro.dir);
    Placements placements = macro.placements;
    for (int draws = 0; placements.count < wanted && draws < 3 * wanted; draws++) {
      // Any may lead, but those that only push it on had better be near.
      int id = drawMovable();
      int other = placements.count == 0 ? id : drawMovable();
      id =
          paths.distance(board.cell(other), mouth) < paths.distance(board.cell(id), mouth)
              ? other
              : id;
      if (!placements.uses(id)
          && board.cell(id) != mouth
          && Bitboards.has(view.cellsFor(id), threshold)) {
        placements.add(id, mouth);
        advice.describeTaking(id);
      }
    }
    if (placements.count == 0) {
      return false;
    }
    macro.cell = board.cell(placements.ids[0]);
    macro.general = mix(mouth, macro.dir);
    macro.exact = mix(macro.general + board.kind(placements.ids[0]), placements.count);
    features.count(MacroFeature.OBJECTS_FED, placements.count);
    return true;
  }

  private int drawWayInto(int mouth) {
    for (int i = 0, first = random.nextInt(Dir.COUNT); i < Dir.COUNT; i++) {
      int dir = (first + i) % Dir.COUNT;
      int offset = grid.offset(dir);
      if (isOpen(mouth + offset)
          && Bitboards.has(view.floorplan.region, mouth - offset)
          && Bitboards.has(view.floorplan.region, mouth - 2 * offset)) {
        return dir;
      }
    }
    return Macro.ANY_DIR;
  }

  /**
   * Often just as many as will move the last object in the lane, or reach the last symbol by it.
   */
  private int drawObjectsFor(int mouth, int dir) {
    int offset = grid.offset(dir);
    int side = grid.offset((dir + 1) % Dir.COUNT);
    int gaps = 0;
    int enough = 0;
    boolean holdsObject = false;
    boolean passesSymbol = false;
    for (int cell = mouth; gaps < LONGEST_FEED && isOpen(cell); cell += offset) {
      long around =
          board.kindsAt(cell + side) | board.kindsAt(cell - side) | board.kindsAt(cell + offset);
      boolean bySymbol = (around & domain.symbols()) != 0;
      boolean taken = (board.kindsAt(cell) & view.roles.pushed()) != 0;
      gaps += taken ? 0 : 1;
      enough = taken ? gaps + 1 : bySymbol ? gaps : enough;
      holdsObject |= taken;
      passesSymbol |= bySymbol;
    }
    features.flag(MacroFeature.LANE_HOLDS_OBJECT, holdsObject);
    features.flag(MacroFeature.LANE_PASSES_SYMBOL, passesSymbol);
    return enough > 0 && random.nextBoolean() ? enough : 1 + random.nextInt(gaps + 1);
  }
}
