package tug.search.macro.operators;

import static tug.heuristic.model.NoveltyTable.mix;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.engine.Bitboards;
import tug.heuristic.Placements;
import tug.heuristic.model.Chances;
import tug.heuristic.model.Tallies;
import tug.level.Dir;
import tug.search.macro.play.Load;
import tug.search.macro.play.MacroExecutor;
import tug.search.macro.play.PathFinder;
import tug.search.macro.play.Rehearsal;

/**
 * Build a contraption: place a few objects, perhaps lay the sentence that sets them off, and wait.
 * It is found by climbing over {@link Rehearsal}s, and built only if it does something new.
 */
final class Contrive extends MacroOperator {
  private enum ContriveChoice {
    /** It lays a sentence though things act by themselves already. */
    LAYS,
    /** Any sentence will then do. */
    LAYS_ANYTHING,
    /** A load is something that will act by itself. */
    AIMS,
    /** That is pointed at something out of reach. */
    AT_A_TARGET,
    /** A load is moved by a step, and not drawn afresh. */
    NUDGES,
    /** A load is added, and none replaced. */
    ADDS,
    /** A load goes where something has passed in the best rehearsal. */
    ON_TRACK
  }

  private static final int DRAFTS = 12;
  private static final int TRIALS = 24;
  private static final int MOST_LOADS = 3;

  // What a rehearsal is worth. An effect that was seen before still shows that the climb is near.
  private static final float A_WIN = 100;
  private static final float A_NEW_EFFECT = 2;
  private static final float A_KNOWN_EFFECT = 0.2f;

  private static final int EFFECT_SALT = 991;

  private final Chances<ContriveChoice> chances = chancesOf(ContriveChoice.values());
  private final Rehearsal rehearsal;
  private final Tallies seen;
  private final long[] track;
  private final long[] cells;
  private long activeKinds;

  Contrive(Shared shared) {
    super("contrive", shared);
    rehearsal = shared.rehearsal();
    seen = shared.tries();
    track = new long[grid.words()];
    cells = track.clone();
  }

  @Override
  boolean prepare() {
    return rehearsal.isDue()
        && !movables.isEmpty()
        && (advice.activeKinds() != 0 || advice.canActivate());
  }

  @Override
  boolean draw(Macro macro) {
    if (!rehearsal.isDue() || !drawSentence(macro.placements)) {
      return false;
    }
    describer.vector.clear();
    List<Load> loads = List.of();
    float best = rehearse(loads, macro.placements);
    keepTrack();
    for (int left = TRIALS; left > 0 && best < A_WIN; left--) {
      List<Load> changed = change(loads, macro.placements);
      if (changed != null) {
        float worth = rehearse(changed, macro.placements);
        if (worth >= best) {
          best = worth;
          loads = changed;
          keepTrack();
        }
      }
    }
    if (best < A_NEW_EFFECT) {
      return false;
    }
    rehearsal.play(loads, macro.placements);
    for (int i = 0; i < rehearsal.effects.size(); i++) {
      seen.add(spotOf(rehearsal.effects.getLong(i)));
    }
    macro.loads = loads;
    macro.waits = Rehearsal.WAITS;
    macro.cell = !loads.isEmpty() ? board.cell(loads.get(0).id()) : 0;
    macro.exact = 0;
    macro.general = 0;
    return true;
  }

  /** Leaves the sentence empty where things act without one. */
  private boolean drawSentence(Placements sentence) {
    boolean isActive = advice.activeKinds() != 0;
    if (isActive && !chances.roll(ContriveChoice.LAYS, random)) {
      return true;
    }
    boolean anyWillDo = isActive && chances.roll(ContriveChoice.LAYS_ANYTHING, random);
    for (int left = anyWillDo || advice.canActivate() ? DRAFTS : 0; left > 0; left--) {
      rehearsal.charge(1);
      if (advice.suggest(view, random, sentence)
          && (anyWillDo || sentence.activates)
          && !sentence.areMet(board)) {
        return true;
      }
      sentence.clear();
    }
    return isActive;
  }

  private void keepTrack() {
    System.arraycopy(rehearsal.track, 0, track, 0, track.length);
    activeKinds = rehearsal.activeKinds;
  }

  private float rehearse(List<Load> loads, Placements sentence) {
    rehearsal.play(loads, sentence);
    float worth = rehearsal.hasWon ? A_WIN : 0;
    for (int i = 0; i < rehearsal.effects.size(); i++) {
      int times = seen.get(spotOf(rehearsal.effects.getLong(i)));
      worth += times == 0 ? A_NEW_EFFECT : A_KNOWN_EFFECT / times;
    }
    return worth;
  }

  private int spotOf(long effect) {
    return seen.spot(mix(effect, EFFECT_SALT));
  }

  private @Nullable List<Load> change(List<Load> loads, Placements sentence) {
    List<Load> changed = new ArrayList<>(loads);
    Load old = null;
    if (loads.size() == MOST_LOADS
        || (!loads.isEmpty() && !chances.roll(ContriveChoice.ADDS, random))) {
      old = changed.remove(random.nextInt(loads.size()));
    }
    Load load =
        old != null && chances.roll(ContriveChoice.NUDGES, random) ? nudge(old) : drawLoad();
    if (load == null || !fits(load, changed, sentence)) {
      return null;
    }
    changed.add(load);
    return changed;
  }

  private Load nudge(Load load) {
    int dir = random.nextInt(Dir.COUNT);
    return load.dir() != PathFinder.ANY_DIR && random.nextBoolean()
        ? new Load(load.id(), load.cell(), dir)
        : new Load(load.id(), load.cell() + grid.offset(dir), load.dir());
  }

  private @Nullable Load drawLoad() {
    long aimable = activeKinds & view.roles.movable() & view.kindsInRegion;
    int id =
        aimable != 0 && chances.roll(ContriveChoice.AIMS, random)
            ? board.firstOf(aimable, drawCell(view.access.region, aimable))
            : movables.draw();
    if (!view.canMove(id)) {
      return null;
    }
    long[] range = view.cellsFor(id);
    boolean acts = (board.bit(id) & activeKinds) != 0;
    int dir = acts ? random.nextInt(Dir.COUNT) : PathFinder.ANY_DIR;
    if (acts && chances.roll(ContriveChoice.AT_A_TARGET, random)) {
      findCellsFacingOutward(dir);
    } else if (chances.roll(ContriveChoice.ON_TRACK, random)) {
      System.arraycopy(track, 0, cells, 0, cells.length);
    } else {
      Arrays.fill(cells, -1);
    }
    for (int word = 0; word < cells.length; word++) {
      cells[word] &= range[word];
    }
    return new Load(id, Bitboards.pick(cells, random), dir);
  }

  /** The line of cells from which something would run at a target that the player cannot reach. */
  private void findCellsFacingOutward(int dir) {
    boolean atAnObject = random.nextBoolean();
    for (int word = 0; word < cells.length; word++) {
      cells[word] =
          ~view.access.region[word]
              & (atAnObject
                  ? board.cellsWith(view.roles.pushed(), word)
                  : view.access.atHand[word] & ~board.cellsWith(view.roles.solid(), word));
    }
    int target = Bitboards.pick(cells, random);
    Arrays.fill(cells, 0);
    for (int cell = target; isOpen(cell); cell -= grid.offset(dir)) {
      Bitboards.set(cells, cell);
    }
  }

  private boolean fits(Load load, List<Load> others, Placements sentence) {
    int cell = load.cell();
    boolean fits =
        cell != board.cell(load.id())
            && Bitboards.has(view.cellsFor(load.id()), cell)
            && (board.kindsAt(cell) & view.roles.movable()) == 0
            && (load.dir() == PathFinder.ANY_DIR
                || paths.sideOf(view.roles, load.id()) > 0
                || hasRunUp(cell, grid.offset(load.dir())));
    for (Load other : others) {
      fits &= other.id() != load.id() && other.cell() != cell;
    }
    for (int i = 0; i < sentence.count; i++) {
      fits &= sentence.ids[i] != load.id() && sentence.cells[i] != cell;
    }
    return fits;
  }

  @Override
  boolean mayGoOtherwise() {
    return true;
  }

  @Override
  void play(Macro macro, MacroExecutor executor) {
    List<Load> order = new ArrayList<>(macro.loads);
    // One load may be in the way of the next, so each try begins with another.
    Collections.rotate(order, random.nextInt(Math.max(1, order.size())));
    for (Load load : order) {
      if (!executor.carry(load.id(), load.cell(), load.dir())) {
        return;
      }
      executor.keepOut(load.cell());
    }
    if (macro.placements.count > 0) {
      executor.lay(macro.placements);
    }
  }
}
