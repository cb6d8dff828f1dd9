package tug.search.macro.play;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import tug.engine.Board;
import tug.engine.Grid;
import tug.engine.Kinds;
import tug.heuristic.geometry.KindRoles;
import tug.level.Dir;

/**
 * Plans the steps of several players at once, by greedy A*. All take each step, but for those whom
 * something solid holds back, and that is how they come to stand otherwise to each other.
 */
final class PartyFinder {
  /**
   * A state has 16 bits for the cell of each, the leader's lowest. One who is lost is in cell 0.
   */
  static final int MOST_PLAYERS = Long.SIZE / Character.SIZE;

  private static final int STATE_BITS = 9;
  private static final int MOST_STATES = 1 << STATE_BITS;

  /** For a walk that could do without a plan for the others. */
  private static final int FEW_STATES = 96;

  private static final int START = -1;

  /** What each step that is surely left counts for. */
  private static final int HASTE = 2;

  // The cost of a step is 1, plus these for each player.
  private static final int LOSING_ONE = 40;
  private static final int BARRED = 1 << 10;

  private final Board board;
  private final Grid grid;
  private final PathFinder paths;
  private final LongOpenHashSet seen = new LongOpenHashSet(MOST_STATES);
  private final IntHeapPriorityQueue open = new IntHeapPriorityQueue(MOST_STATES);
  private final long[] states = new long[MOST_STATES];
  private final int[] costs = new int[MOST_STATES];
  private final int[] cameFrom = new int[MOST_STATES];
  private final int[] cameBy = new int[MOST_STATES];
  private int to;
  private int secondTo;

  PartyFinder(Board board, PathFinder paths) {
    this.board = board;
    this.paths = paths;
    grid = board.grid();
  }

  /**
   * Plans a walk, whose last cell may hold anything.
   *
   * @param cells where the players stand, the leader first
   * @param secondTarget where the second is to end, or 0 for anywhere
   * @param avoided a cell that none may enter, or 0
   * @param dirs gets the steps, last first
   */
  boolean walk(
      KindRoles roles,
      IntArrayList cells,
      int target,
      int secondTarget,
      int avoided,
      IntArrayList dirs) {
    to = target;
    secondTo = secondTarget;
    seen.clear();
    open.clear();
    long start = 0;
    for (int i = 0; i < cells.size(); i++) {
      start |= (long) cells.getInt(i) << (i * Character.SIZE);
    }
    reach(start, START, 0, 0);
    int mostStates = secondTarget == 0 ? FEW_STATES : MOST_STATES;
    while (!open.isEmpty() && seen.size() + Dir.COUNT <= mostStates) {
      int node = open.dequeueInt() & (MOST_STATES - 1);
      if (stepsLeft(states[node]) == 0) {
        dirs.clear();
        for (int at = node; cameFrom[at] != START; at = cameFrom[at]) {
          dirs.add(cameBy[at]);
        }
        return true;
      }
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        step(roles, node, dir, avoided);
      }
    }
    return false;
  }

  private void step(KindRoles roles, int node, int dir, int avoided) {
    int offset = grid.offset(dir);
    int cost = costs[node] + 1;
    long after = 0;
    for (int i = 0; i < MOST_PLAYERS; i++) {
      int cell = cellOf(states[node], i);
      if (cell == 0) {
        continue;
      }
      int next = cell + offset;
      long kinds = board.kindsAt(next);
      boolean pushes = (kinds & roles.pushed()) != 0;
      if (i == 0 && next == to && avoided == 0) {
        cell = next;
      } else if ((kinds & (roles.solid() | Kinds.EDGE)) == 0
          && (!pushes || (board.kindsAt(next + offset) & (roles.solid() | Kinds.EDGE)) == 0)) {
        boolean lost = (kinds & roles.barriers()) != 0;
        cost += lost ? (i == 0 || (i == 1 && secondTo != 0) ? BARRED : LOSING_ONE) : 0;
        cost +=
            pushes ? (next == avoided || paths.isFenced(next) ? BARRED : PathFinder.DISTURBING) : 0;
        cost += (kinds & roles.risky()) != 0 ? PathFinder.RISKING : 0;
        cell = lost ? 0 : next;
      }
      after |= (long) cell << (i * Character.SIZE);
    }
    if (cost < BARRED) {
      reach(after, node, dir, cost);
    }
  }

  private void reach(long state, int before, int dir, int cost) {
    int node = seen.size();
    if (seen.add(state)) {
      states[node] = state;
      costs[node] = cost;
      cameFrom[node] = before;
      cameBy[node] = dir;
      open.enqueue((cost + HASTE * stepsLeft(state)) << STATE_BITS | node);
    }
  }

  /** It is harder to change how two stand to each other than to move both. */
  private int stepsLeft(long state) {
    int leader = cellOf(state, 0);
    int second = cellOf(state, 1);
    return paths.distance(leader, to)
        + (secondTo == 0 ? 0 : 3 * paths.skew(leader, second, to, secondTo));
  }

  private static int cellOf(long state, int player) {
    return (char) (state >>> (player * Character.SIZE));
  }
}
