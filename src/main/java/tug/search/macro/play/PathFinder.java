package tug.search.macro.play;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.engine.Board;
import tug.engine.Grid;
import tug.engine.Kinds;
import tug.heuristic.geometry.Belts;
import tug.heuristic.geometry.KindRoles;
import tug.level.Dir;

/**
 * Plans walks, and the pushes or pulls of one object, by greedy A* on the board as it stands. It
 * takes all else to keep still, and goes round what it would rather not touch.
 */
public final class PathFinder {
  /** In place of a direction, where any will do. */
  public static final int ANY_DIR = -1;

  // The cost of a step is 1, plus these.
  static final int DISTURBING = 12;
  static final int RISKING = 6;
  private static final int TURNING = 2;
  private static final int GOING_FAR_ROUND = 14;

  // What each step that is surely left counts for. Above 1, paths are found sooner but are longer.
  public static final int CAREFUL = 1;
  public static final int HASTY = 4;

  private static final int MOST_COST = 511;
  private static final int START = -1;

  final Pitfalls pitfalls;

  private final Board board;
  private final int haste;
  private final int[] offsets = new int[Dir.COUNT];
  private final int[] xs;
  private final int[] ys;

  // The open states lie in a stack for each cost, linked through below.
  private final int[] tops = new int[MOST_COST + 1];
  private final int[] below;
  private int cheapest = MOST_COST + 1;
  private int dearest;

  // A state is a cell, or for a carry a cell and the way that the object came: [cell][dir:2].
  private final int[] seenIn;
  private final int[] costs;
  private final int[] cameFrom;
  // For a walk, the way of the step that led to each cell.
  private final int[] cameBy;
  private int search;

  // The cells that no path may enter hold the present stamp.
  private final int[] fences;
  private int fence = 1;

  public PathFinder(Board board, int haste) {
    this.haste = haste;
    this.board = board;
    Grid grid = board.grid();
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      offsets[dir] = grid.offset(dir);
    }
    xs = new int[grid.size()];
    ys = new int[grid.size()];
    for (int cell = 0; cell < xs.length; cell++) {
      xs[cell] = grid.x(cell);
      ys[cell] = grid.y(cell);
    }
    seenIn = new int[grid.size() * Dir.COUNT];
    costs = new int[seenIn.length];
    cameFrom = new int[seenIn.length];
    below = new int[seenIn.length];
    cameBy = new int[grid.size()];
    fences = new int[grid.size()];
    pitfalls = new Pitfalls(grid.size());
  }

  public int distance(int from, int to) {
    return Math.abs(xs[from] - xs[to]) + Math.abs(ys[from] - ys[to]);
  }

  /** By how many steps one pair of cells lie otherwise to each other than another pair. */
  public int skew(int first, int second, int otherFirst, int otherSecond) {
    return Math.abs(xs[second] - xs[first] - xs[otherSecond] + xs[otherFirst])
        + Math.abs(ys[second] - ys[first] - ys[otherSecond] + ys[otherFirst]);
  }

  /** Keeps all paths out of a cell. */
  void fenceOff(int cell) {
    fences[cell] = fence;
  }

  void clearFences() {
    fence++;
  }

  /**
   * Plans a walk, whose last cell may hold anything.
   *
   * @param avoided a cell that it must not enter, or 0. With one, it must also come to rest in its
   *     last cell
   * @param dirs gets the steps, last first
   */
  boolean walk(KindRoles roles, int from, int to, int avoided, IntArrayList dirs) {
    pitfalls.use(roles);
    long closed = roles.barriers() | Kinds.EDGE;
    long hindering = closed | roles.movable() | roles.risky();
    if (roles.pulled() == 0
        && (avoided == 0 || Belts.landing(board, roles, to) == to)
        && (walkDirectly(from, to, hindering, true, dirs)
            || walkDirectly(from, to, hindering, false, dirs))) {
      return true;
    }
    begin();
    reach(from, START, 0, 0);
    for (int cell = takeCheapest(); cell != 0; cell = takeCheapest()) {
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        int next = cell + offsets[dir];
        next = next == to && avoided == 0 ? to : Belts.landing(board, roles, next);
        long kinds = board.kindsAt(next);
        boolean drags = (board.kindsAt(cell - offsets[dir]) & roles.pulled()) != 0;
        if (drags && cell - offsets[dir] == avoided) {
          continue;
        }
        if (next == to) {
          cameFrom[to] = cell;
          cameBy[to] = dir;
          retraceWalk(to, dirs);
          return true;
        }
        if (seenIn[next] != search && (kinds & closed) == 0 && next != avoided && !isFenced(next)) {
          int cost = costs[cell] + 1 + (drags ? DISTURBING : 0) + pitfalls.costOf(next);
          if ((kinds & roles.movable()) != 0) {
            if (!canGiveWay(roles, next, dir, avoided)) {
              continue;
            }
            cost += DISTURBING;
          }
          cost += (kinds & roles.risky() & ~roles.belts()) != 0 ? RISKING : 0;
          cameBy[next] = dir;
          reach(next, cell, cost, distance(next, to));
        }
      }
    }
    return false;
  }

  /** Most walks need only one bend. */
  private boolean walkDirectly(
      int from, int to, long closed, boolean endsAcross, IntArrayList dirs) {
    dirs.clear();
    for (int cell = to; cell != from; ) {
      int right = xs[cell] - xs[from];
      int down = ys[cell] - ys[from];
      Dir dir =
          right != 0 && (endsAcross || down == 0)
              ? (right > 0 ? Dir.RIGHT : Dir.LEFT)
              : (down > 0 ? Dir.DOWN : Dir.UP);
      dirs.add(dir.ordinal());
      cell -= offsets[dir.ordinal()];
      if (cell != from && ((board.kindsAt(cell) & closed) != 0 || pitfalls.costOf(cell) > 0)) {
        return false;
      }
    }
    return true;
  }

  private void retraceWalk(int to, IntArrayList dirs) {
    dirs.clear();
    for (int cell = to; cameFrom[cell] != START; cell = cameFrom[cell]) {
      dirs.add(cameBy[cell]);
    }
  }

  /**
   * Plans the moves of an object to a cell, which may hold anything.
   *
   * @param lastDir that of the last move, or {@link #ANY_DIR}
   * @param barredDirs a bit for each way in which the first move cannot go
   * @param dirs gets the moves, last first
   */
  boolean carry(
      KindRoles roles, int id, int player, int to, int lastDir, int barredDirs, IntArrayList dirs) {
    int from = board.cell(id);
    pitfalls.use(roles);
    int side = sideOf(roles, id);
    if (board.kindsAt(to) < 0 || !canArrive(roles, from, to, lastDir, side)) {
      return false;
    }
    begin();
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      int stand = from + side * offsets[dir];
      if ((barredDirs & 1 << dir) == 0 && (stand == player || canStand(roles, stand))) {
        int cost = distance(player, stand) / 2 + (isClear(roles, stand) ? 0 : DISTURBING);
        move(roles, from, dir, START, cost + pitfalls.costOf(stand), side, from, to);
      }
    }
    for (int state = takeCheapest(); state != 0; state = takeCheapest()) {
      int cell = state >>> 2;
      int came = state & 3;
      if (cell == to && (lastDir == ANY_DIR || lastDir == came)) {
        dirs.clear();
        for (int at = state; at != START; at = cameFrom[at]) {
          dirs.add(at & 3);
        }
        return true;
      }
      if ((board.kindsAt(cell) & (roles.barriers() | roles.absorbing())) == 0) {
        moveOn(roles, state, side, from, to);
      }
    }
    return false;
  }

  /** A search for what cannot be done would go through every state. */
  private boolean canArrive(KindRoles roles, int from, int to, int lastDir, int side) {
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      int before = to - offsets[dir];
      if ((lastDir == ANY_DIR || lastDir == dir)
          && (before == from || canStand(roles, before))
          && (side > 0 ? canStand(roles, to + offsets[dir]) : canPushInto(roles, from, to, dir))) {
        return true;
      }
    }
    return false;
  }

  private boolean canPushInto(KindRoles roles, int from, int to, int dir) {
    return canStand(roles, to - 2 * offsets[dir])
        && (to == from
            || (board.kindsAt(to) & roles.movable()) == 0
            || canEnter(roles, to + offsets[dir]));
  }

  /**
   * The steps from an object to where the player stands to move it: one back, or to pull one on.
   */
  public int sideOf(KindRoles roles, int id) {
    return (board.bit(id) & roles.pushed()) != 0 ? -1 : 1;
  }

  private void moveOn(KindRoles roles, int state, int side, int from, int to) {
    int cell = state >>> 2;
    int came = state & 3;
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      int cost = costs[state];
      if (dir != came) {
        int stand = cell + side * offsets[dir];
        if (dir == Dir.opposite(came) || !canStand(roles, stand)) {
          continue;
        }
        int corner = stand + side * offsets[came];
        cost +=
            TURNING
                + pitfalls.costOf(stand)
                + (stand == from || isClear(roles, stand) ? 0 : DISTURBING);
        cost += corner == from || isClear(roles, corner) ? 0 : GOING_FAR_ROUND;
      }
      move(roles, cell, dir, state, cost, side, from, to);
    }
  }

  private void move(
      KindRoles roles, int cell, int dir, int state, int cost, int side, int from, int to) {
    int next = cell + offsets[dir];
    long kinds = next == from ? 0 : board.kindsAt(next);
    if (seenIn[next << 2 | dir] == search
        || kinds < 0
        || isFenced(next)
        || (next != to && (kinds & roles.solid()) != 0)
        || (next != to && (kinds & roles.belts()) != 0 && Belts.wayOf(board, roles, next) != dir)) {
      return;
    }
    boolean inChain = (kinds & roles.movable()) != 0;
    if (side > 0
        ? !canStand(roles, next + offsets[dir])
        : inChain && !canGiveWay(roles, next, dir, 0)) {
      return;
    }
    int extra =
        pitfalls.costOf(next)
            + (inChain ? DISTURBING : 0)
            + ((kinds & roles.risky()) != 0 ? RISKING : 0);
    reach(next << 2 | dir, state, cost + 1 + (next == to ? 0 : extra), distance(next, to));
  }

  /** Whether what lies in a cell can be pushed on, with all that is beyond it but the avoided. */
  private boolean canGiveWay(KindRoles roles, int cell, int dir, int avoided) {
    for (int next = cell + offsets[dir];
        canEnter(roles, next) && next != avoided;
        next += offsets[dir]) {
      if ((board.kindsAt(next) & roles.pushed()) == 0) {
        return true;
      }
    }
    return false;
  }

  private boolean canEnter(KindRoles roles, int cell) {
    return (board.kindsAt(cell) & (roles.solid() | Kinds.EDGE)) == 0 && !isFenced(cell);
  }

  private boolean canStand(KindRoles roles, int cell) {
    return (board.kindsAt(cell) & (roles.barriers() | Kinds.EDGE)) == 0 && !isFenced(cell);
  }

  private boolean isClear(KindRoles roles, int cell) {
    return (board.kindsAt(cell) & (roles.barriers() | roles.movable() | Kinds.EDGE)) == 0;
  }

  boolean isFenced(int cell) {
    return fences[cell] == fence;
  }

  private void begin() {
    search++;
    Arrays.fill(tops, Math.min(cheapest, dearest), dearest + 1, 0);
    cheapest = MOST_COST + 1;
    dearest = 0;
  }

  /** Returns 0, which lies in the edge, if no state is open. */
  private int takeCheapest() {
    while (cheapest <= dearest && tops[cheapest] == 0) {
      cheapest++;
    }
    if (cheapest > dearest) {
      return 0;
    }
    int state = tops[cheapest];
    tops[cheapest] = below[state];
    return state;
  }

  private void reach(int state, int before, int cost, int left) {
    seenIn[state] = search;
    costs[state] = cost;
    cameFrom[state] = before;
    int rank = Math.min(MOST_COST, cost + haste * left);
    below[state] = tops[rank];
    tops[rank] = state;
    cheapest = Math.min(cheapest, rank);
    dearest = Math.max(dearest, rank);
  }
}
