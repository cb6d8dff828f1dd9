package tug.search.macro.operators;

import static tug.engine.Board.NONE;
import static tug.heuristic.model.NoveltyTable.mix;
import static tug.search.macro.play.PathFinder.ANY_DIR;

import tug.engine.Bitboards;
import tug.heuristic.geometry.KindRoles;
import tug.heuristic.model.Chances;
import tug.heuristic.model.FeatureVector;
import tug.level.Dir;
import tug.search.macro.play.MacroExecutor;

/** Bring an object to a cell. */
final class Carry extends MacroOperator {
  private enum CarryChoice {
    /** The last push must go in a given direction. */
    LAST_WAY,
    /** A line is that of something that moves by itself, or might. */
    TRACK,
    /** The object is left ahead of that, and not behind. */
    AHEAD
  }

  private enum CarryFeature {
    ANYWHERE,
    AIMED,
    ONTO_TRACK,
    BESIDE_A_SYMBOL,
    BESIDE_A_KIND,
    LAST_WAY,
    /** The track is that of something which does not move yet. */
    LOADS
  }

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
    // Only where something may move by itself.
    Destination.IN_LINE,
    Destination.IN_LINE
  };

  private static final int DRAWS_AT_REST = 6;

  private final long[] cells;
  private final long[] others;
  private final FeatureVector.Terms<CarryFeature> features;

  private final Chances<CarryChoice> chances = chancesOf(CarryChoice.values());

  Carry(Shared shared) {
    super("carry", shared);
    features = group(CarryFeature.values());
    cells = new long[grid.words()];
    others = cells.clone();
  }

  @Override
  boolean prepare() {
    return !movables.isEmpty();
  }

  @Override
  boolean draw(Macro macro) {
    int id = movables.draw();
    Destination destination = DRAWS[random.nextInt(runners() != 0 ? DRAWS.length : DRAWS_AT_REST)];
    long kind = 0;
    macro.dir = chances.roll(CarryChoice.LAST_WAY, random) ? random.nextInt(Dir.COUNT) : ANY_DIR;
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
    features.flag(CarryFeature.BESIDE_A_SYMBOL, destination == Destination.BESIDE_A_SYMBOL);
    features.flag(CarryFeature.BESIDE_A_KIND, destination == Destination.BESIDE_A_KIND);
    features.flag(CarryFeature.LAST_WAY, macro.dir != ANY_DIR);
    features.flag(CarryFeature.ANYWHERE, destination == Destination.ANYWHERE);
    describer.features.count(
        MacroDescriber.MacroFeature.DISTANCE, paths.distance(board.cell(id), to));
    movables.describeTaking(id);
    describer.describeLeaving(id, to);
    return true;
  }

  /** The kinds that move by themselves, and those at hand that a rule might set going. */
  private long runners() {
    KindRoles roles = view.roles;
    return roles.movers()
        | (advice.aimedKinds() & view.kindsInRegion & ~roles.steered() & ~roles.solid());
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
    long runners = runners();
    long kinds =
        runners != 0 && chances.roll(CarryChoice.TRACK, random)
            ? runners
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
    int mover = kinds == runners ? board.firstOf(runners, target) : NONE;
    if (mover != NONE) {
      dir =
          chances.roll(CarryChoice.AHEAD, random)
              ? Dir.opposite(board.facing(mover))
              : board.facing(mover);
      features.flag(CarryFeature.LOADS, (board.bit(mover) & roles.movers()) == 0);
    }
    for (int cell = target - grid.offset(dir); isOpen(cell); cell -= grid.offset(dir)) {
      cells[cell >>> 6] |= range[cell >>> 6] & 1L << cell;
    }
    features.add(mover == NONE ? CarryFeature.AIMED : CarryFeature.ONTO_TRACK, 1);
    return mover == NONE ? dir : ANY_DIR;
  }

  @Override
  boolean placesExactly() {
    return true;
  }

  @Override
  void play(Macro macro, MacroExecutor executor) {
    executor.carry(macro.placements.ids[0], macro.placements.cells[0], macro.dir);
  }
}
