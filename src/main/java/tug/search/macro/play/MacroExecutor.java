package tug.search.macro.play;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.random.RandomGenerator;
import tug.engine.Board;
import tug.heuristic.Placements;
import tug.heuristic.geometry.Belts;
import tug.heuristic.geometry.KindRoles;
import tug.level.Move;

/**
 * Turns a macro move into moves. Where the board does not do as its plan expected, it plans again a
 * few times, and then leaves things as they are.
 */
public final class MacroExecutor {
  private static final int MOST_PLANS = 4;

  // What makes an object of a layout go later than others.
  private static final int LATE_BY_CHANCE = 16;
  private static final int LATE_IF_CELL_IS_TAKEN = 12;
  private static final int LATE_FOR_EACH_STEP_NEARER = 16;
  private static final int LATE_AFTER_FAILING = 1 << 12;
  private static final int LAST = 1 << 13;

  public final Rollout rollout;

  private final Board board;
  private final PathFinder paths;

  private final RandomGenerator random;
  private final IntArrayList steps = new IntArrayList();
  private final IntArrayList pushes = new IntArrayList();
  private final PartyFinder party;
  private final IntArrayList playerCells = new IntArrayList();
  private int leader;
  private boolean mindsOthers;

  public MacroExecutor(Rollout rollout, PathFinder paths, RandomGenerator random) {
    this.rollout = rollout;
    this.paths = paths;

    this.random = random;
    board = rollout.board;
    party = new PartyFinder(board, paths);
  }

  /**
   * Takes up a macro move of a rollout that has begun.
   *
   * @param player the object that is to do it
   */
  public void begin(int player) {
    leader = player;
    mindsOthers = false;
    paths.clearFences();
  }

  /** Has this macro move's walks keep the other players out of harm, where they can. */
  public void mindOthers() {
    mindsOthers = true;
  }

  /**
   * Brings the leader and a second player to their cells at once. Returns whether it seems to have.
   */
  public boolean muster(int cell, int second, int secondCell) {
    if (!party.walk(rollout.roles, listPlayers(second), cell, secondCell, 0, steps)) {
      return false;
    }
    while (!steps.isEmpty() && rollout.turn(rollout.step(steps.popInt()))) {
      // The plan is not checked, since a near miss may do as well.
    }
    return !rollout.isHalted();
  }

  /** The cells of the leader, of a second player unless that is NONE, and then of others. */
  private IntArrayList listPlayers(int second) {
    playerCells.clear();
    playerCells.add(board.cell(leader));
    if (second != NONE) {
      playerCells.add(board.cell(second));
    }
    for (int word = 0; word < board.grid().words(); word++) {
      for (long cells = board.cellsWith(rollout.roles.steered(), word);
          cells != 0 && playerCells.size() < PartyFinder.MOST_PLAYERS;
          cells &= cells - 1) {
        int cell = word * Long.SIZE + Long.numberOfTrailingZeros(cells);
        if (!playerCells.contains(cell) && board.kindsAt(cell) >= 0) {
          playerCells.add(cell);
        }
      }
    }
    return playerCells;
  }

  /** Keeps this macro move's paths out of a cell. */
  public void keepOut(int cell) {
    paths.fenceOff(cell);
  }

  /** Goes to a cell, and then straight on for some steps. */
  public void walk(int cell, int dir, int count) {
    if (walkTo(cell, 0) && count > 0) {
      run(dir, count);
    }
  }

  public void run(int dir, int count) {
    repeat(rollout.step(dir), count);
  }

  public void pause(int turns) {
    repeat(Move.WAIT, turns);
  }

  private void repeat(Move move, int count) {
    for (int i = 0; i < count && rollout.turnToEffect(move); i++) {
      // It stops at the first turn that changes nothing.
    }
  }

  /** Goes to one side of an object, and moves it straight on for some steps. */
  public void shove(int id, int dir, int count) {
    if (walkTo(standFor(id, dir), board.cell(id))) {
      run(dir, count);
    }
  }

  /** Where the player must stand to move an object. */
  private int standFor(int id, int dir) {
    return board.cell(id) + paths.sideOf(rollout.roles, id) * board.grid().offset(dir);
  }

  /** Brings objects to their cells. One may fail once, as another may have to make way for it. */
  public void lay(Placements placements) {
    int waiting = 0;
    for (int i = 0; i < placements.count; i++) {
      if (board.cell(placements.ids[i]) == placements.cells[i]) {
        paths.fenceOff(placements.cells[i]);
      } else {
        waiting |= 1 << i;
      }
    }
    // A dead end must be filled from its far end.
    int farFrom = random.nextBoolean() ? board.cell(leader) : 0;
    for (int failed = NONE; waiting != 0 && !rollout.isHalted(); ) {
      int next = nextToLay(placements, waiting, failed, farFrom);
      if (carry(placements.ids[next], placements.cells[next], PathFinder.ANY_DIR)) {
        paths.fenceOff(placements.cells[next]);
        waiting &= ~(1 << next);
      } else if (failed == NONE) {
        failed = next;
      } else {
        return;
      }
    }
  }

  private int nextToLay(Placements placements, int waiting, int failed, int farFrom) {
    int best = NONE;
    int least = Integer.MAX_VALUE;
    for (int rest = waiting; rest != 0; rest &= rest - 1) {
      int i = Integer.numberOfTrailingZeros(rest);
      int cell = placements.cells[i];
      int lateness = random.nextInt(LATE_BY_CHANCE);
      lateness += (board.kindsAt(cell) & rollout.roles.movable()) != 0 ? LATE_IF_CELL_IS_TAKEN : 0;
      lateness -= farFrom == 0 ? 0 : LATE_FOR_EACH_STEP_NEARER * paths.distance(farFrom, cell);
      lateness += (i == failed ? LATE_AFTER_FAILING : 0) + (i == placements.last ? LAST : 0);
      if (lateness < least) {
        least = lateness;
        best = i;
      }
    }
    return best;
  }

  /** Brings an object to a cell, and returns whether it has arrived. */
  public boolean carry(int id, int to, int lastDir) {
    int barred = 0;
    for (int plans = 0; plans < MOST_PLANS && isSteering() && isMovable(id); plans++) {
      if (board.cell(id) == to) {
        return true;
      }
      if (!paths.carry(rollout.roles, id, board.cell(leader), to, lastDir, barred, pushes)) {
        return false;
      }
      int before = board.cell(id);
      while (!pushes.isEmpty() && push(id, pushes.topInt())) {
        before = board.cell(id);
        pushes.popInt();
        barred = 0;
      }
      if (pushes.isEmpty()) {
        return true;
      }
      // An object that went further than planned, as on a belt, may well go on that way.
      barred |= board.cell(id) == before ? 1 << pushes.topInt() : 0;
    }
    return false;
  }

  private boolean push(int id, int dir) {
    int cell = board.cell(id);
    if (!isMovable(id)
        || !walkTo(standFor(id, dir), cell)
        || board.cell(id) != cell
        || !rollout.turn(rollout.step(dir))) {
      return false;
    }
    // What becomes of it in the last cell is the point of carrying it there.
    return pushes.size() == 1
        ? !board.exists(id) || board.cell(id) != cell
        : board.cell(id) == cell + board.grid().offset(dir);
  }

  /** A walk that has a cell to avoid must end on its own cell. Any other may end as it will. */
  private boolean walkTo(int cell, int avoided) {
    for (int plans = 0; plans < MOST_PLANS && isSteering(); plans++) {
      int start = board.cell(leader);
      if (start == cell) {
        return true;
      }
      if (!paths.walk(rollout.roles, start, cell, avoided, steps)) {
        return false;
      }
      if (mindsOthers && steps.size() > 1) {
        // The leader's own path stays in the steps if this finds none.
        party.walk(rollout.roles, listPlayers(NONE), cell, 0, avoided, steps);
      }
      while (!steps.isEmpty() && step(steps.popInt())) {
        // It is planned afresh from the first step that goes otherwise.
      }
      if (rollout.isHalted()) {
        return false;
      }
      if (steps.isEmpty() && avoided == 0) {
        return true;
      }
      if (board.cell(leader) == start) {
        return false;
      }
    }
    return isSteering() && board.cell(leader) == cell;
  }

  /** Plays one step of a walk, and returns whether it has gone as planned. */
  private boolean step(int dir) {
    KindRoles roles = rollout.roles;
    int from = board.cell(leader);
    int entered = from + board.grid().offset(dir);
    int expected = Belts.landing(board, roles, entered);
    boolean plain = (board.kindsAt(entered) & (roles.movable() | roles.barriers())) == 0;
    if (!rollout.turn(rollout.step(dir))) {
      return false;
    }
    boolean arrived = board.exists(leader) && board.cell(leader) == expected;
    if (plain) {
      paths.pitfalls.noteStep(entered, arrived);
    }
    return arrived || (mindsOthers && board.exists(leader) && board.cell(leader) == from);
  }

  private boolean isMovable(int id) {
    return isOnBoardAs(id, rollout.roles.movable());
  }

  private boolean isSteering() {
    return !rollout.isHalted() && leader != NONE && isOnBoardAs(leader, rollout.roles.steered());
  }

  private boolean isOnBoardAs(int id, long kinds) {
    return board.exists(id) && (board.bit(id) & kinds) != 0 && board.kindsAt(board.cell(id)) >= 0;
  }
}
