package tug.content.game.turn;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Property;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Shortcut;
import tug.engine.Board;
import tug.engine.Kinds;
import tug.engine.Planner;
import tug.engine.Traits;

/**
 * Plays a pass in which all movers take one step the same way and meet only what is plainly solid
 * or plainly pushed. The tiers retry until nobody more can go, so the outcome follows from the
 * board alone: a mover goes if the row ahead of it is made of movers and pushed things, and ends in
 * a free cell.
 */
public final class Procession {
  // In place of the length of a row: it cannot move, or something in it is not plain.
  private static final int BARRED = -1;
  private static final int TANGLED = -2;

  /** The tiers try a waiting mover at most this often for each one ahead that has to go first. */
  private static final int TRIES_A_WAIT = 3;

  private final Scene scene;
  private final Board board;
  private final Planner planner;
  private final StandIns standIns;
  private final boolean isModelled;
  private final boolean objectsCanBeWords;

  // Each of these holds the number of the pass that has set it.
  private final long[] measuredIn;
  private final long[] enteredIn;
  private final long[] leftIn;
  private long[] moverIn = new long[0];
  private long[] goingIn = new long[0];
  private long pass;

  private final int[] rowLengths;
  private final IntArrayList going = new IntArrayList();
  private int step;
  private int longestRow;
  private boolean mayReorderWords;

  Procession(Scene scene, StandIns standIns) {
    this.scene = scene;
    this.standIns = standIns;
    board = scene.board;
    planner = scene.planner;
    // The clock repeats movement, and the tries of a whole turn are limited.
    isModelled = scene.compiled.takes(Shortcut.NO_TIERS) && !scene.cast.vocabulary.has("AUTO");
    objectsCanBeWords = scene.cast.vocabulary.has("WORD");
    int cells = board.grid().size();
    measuredIn = new long[cells];
    enteredIn = new long[cells];
    leftIn = new long[cells];
    rowLengths = new int[cells];
  }

  /** Whether the rules allow it for YOU. It only bounds its tries, so no other pass may follow. */
  public boolean isAllowed() {
    return isModelled
        && scene.onlySteeredMove
        && !scene.onSecondKeys
        && !scene.facings.ofRoom
        && scene.captives.isEmpty()
        && !scene.rules.givesAny(
            scene.restraints() | 1L << Property.REVERSE | 1L << Property.PHANTOM)
        && (!standIns.areNeeded() || emptyCellsOnlyPush());
  }

  /** Empty cells are not listed, so a condition on them that has no answer would go unasked. */
  private boolean emptyCellsOnlyPush() {
    Traits traits = scene.rules.traits;
    return traits.possible(Cast.EMPTY) == 1L << Property.YOU
        && traits.always(Cast.EMPTY) != 0
        && !scene.rules.conditional
        && scene.watchers.length == 0;
  }

  /**
   * Returns false, and changes nothing, if the pass is not of that kind. Empty cells need no
   * stand-ins.
   */
  public boolean play(IntArrayList movers, int dir) {
    begin(dir);
    long kinds = 0;
    for (int i = 0; i < movers.size(); i++) {
      moverIn[movers.getInt(i)] = pass;
      kinds |= board.bit(movers.getInt(i));
    }
    // A condition on YOU may have left the turn undefined.
    if (scene.isHalted() || !planner.arePlainSteppers(kinds)) {
      return false;
    }
    int unhindered = 0;
    for (int i = 0; i < movers.size(); i++) {
      int id = movers.getInt(i);
      int length = enter(board.cell(id) + step);
      if (length == TANGLED) {
        return false;
      }
      if (length != BARRED) {
        send(id);
      }
      unhindered += length == 0 ? 1 : 0;
    }
    int waiting = movers.size() - unhindered;
    if (standIns.areNeeded()) {
      if (!pushWithEmptyCells()) {
        return false;
      }
      unhindered += board.grid().size();
      waiting += board.population() + Math.max(board.grid().width(), board.grid().height());
    }
    if (mayReorderWords
        || unhindered + waiting * (TRIES_A_WAIT * (longestRow + 1) + 1) >= Sweeps.MOST_TRIES) {
      return false;
    }
    commit(movers, dir);
    return true;
  }

  private void begin(int dir) {
    pass++;
    step = board.grid().offset(dir);
    longestRow = 0;
    mayReorderWords = false;
    going.clear();
    if (moverIn.length < board.idCount()) {
      moverIn = new long[board.idCount() * 2];
      goingIn = new long[moverIn.length];
    }
  }

  private boolean pushWithEmptyCells() {
    long kinds = planner.heededKinds() & ~planner.barringKinds();
    for (int word = 0; word < board.grid().words(); word++) {
      for (long cells = board.cellsWith(kinds, word); cells != 0; cells &= cells - 1) {
        int cell = word * Long.SIZE + Long.numberOfTrailingZeros(cells);
        if (board.kindsAt(cell) > 0 && board.kindsAt(cell - step) == 0 && enter(cell) == TANGLED) {
          return false;
        }
      }
    }
    return true;
  }

  /** Sends on all that a step into this cell would move, and gives the length of that row. */
  private int enter(int first) {
    int length = rowLength(first);
    for (int cell = first, left = length;
        left > 0 && enteredIn[cell] != pass;
        cell += step, left--) {
      enteredIn[cell] = pass;
      for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
        if (!planner.isFree(board.bit(id))) {
          send(id);
        }
      }
    }
    longestRow = Math.max(longestRow, length);
    return length;
  }

  /** How many cells from this one on have to be cleared. */
  private int rowLength(int cell) {
    long kinds = board.kindsAt(cell);
    if (planner.isFree(kinds)) {
      return 0;
    }
    if (measuredIn[cell] != pass) {
      int rest =
          !planner.isFree(kinds & ~planner.obstructingKinds())
              ? TANGLED
              : staysBarred(cell, kinds) ? BARRED : rowLength(cell + step);
      measuredIn[cell] = pass;
      rowLengths[cell] = rest < 0 ? rest : rest + 1;
    }
    return rowLengths[cell];
  }

  private boolean staysBarred(int cell, long kinds) {
    long barring = kinds & planner.barringKinds();
    for (int id = barring > 0 ? board.firstAt(cell) : NONE; id != NONE; id = board.nextAt(id)) {
      if ((board.bit(id) & barring) != 0 && moverIn[id] != pass) {
        return true;
      }
    }
    return (barring & Kinds.EDGE) != 0;
  }

  private void send(int id) {
    if (goingIn[id] == pass) {
      return;
    }
    goingIn[id] = pass;
    going.add(id);
    // Stacked words are read as they arrive, and only the tiers know that order.
    if (objectsCanBeWords || board.bit(id) == Cast.TEXT_BIT) {
      mayReorderWords |= leftIn[board.cell(id)] == pass;
      leftIn[board.cell(id)] = pass;
    }
  }

  private void commit(IntArrayList movers, int dir) {
    for (int i = 0; i < movers.size(); i++) {
      if (goingIn[movers.getInt(i)] != pass) {
        scene.turn(movers.getInt(i), dir);
      }
    }
    for (int i = 0; i < going.size(); i++) {
      int id = going.getInt(i);
      if (scene.facings.mayBeRandom) {
        scene.turn(id, dir);
      }
      board.move(id, board.cell(id) + step, dir);
    }
  }
}
