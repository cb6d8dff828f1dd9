package tug.search.shorten.tracks;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.engine.Bitboards;
import tug.engine.Grid;
import tug.level.Dir;
import tug.state.MemoryBudget;

/**
 * Rough numbers of moves to walk or to push between cells, up to {@link #FAR}. A barrier only costs
 * moves, since it may be gone by then. Each table is made on first use, and must not be changed.
 */
public final class Maze {
  public static final int FAR = Byte.MAX_VALUE;

  // What these cost on top of the step.
  private static final int BARRIER = 8;
  private static final int CLUTTER = 3;
  private static final int BEND = 2;
  private static final int REVERSAL = 4;
  private static final int PUSH_FROM_THE_EDGE = 16;

  private final Grid grid;
  private final MemoryBudget budget;
  private final byte[] playerTolls;
  private final byte[] thingTolls;
  private final byte[][] walks;
  private final byte[][] pushes;
  private final IntArrayList queue;

  /** The clutter is what could be pushed away, but seldom is. */
  Maze(
      Grid grid,
      long[] closedToPlayer,
      long[] closedToThings,
      long[] clutter,
      MemoryBudget budget,
      IntArrayList scratch) {
    this.grid = grid;
    this.budget = budget;
    queue = scratch;
    budget.take(2L * grid.size() * (1 + Long.BYTES));
    playerTolls = tolls(closedToPlayer, clutter);
    thingTolls = tolls(closedToThings, clutter);
    walks = new byte[grid.size()][];
    pushes = new byte[grid.size()][];
  }

  private byte[] tolls(long[] closed, long[] clutter) {
    byte[] tolls = new byte[grid.size()];
    for (int cell = 0; cell < tolls.length; cell++) {
      int toll = Bitboards.has(closed, cell) ? BARRIER : Bitboards.has(clutter, cell) ? CLUTTER : 0;
      tolls[cell] = (byte) (grid.isEdge(cell) ? FAR : toll);
    }
    return tolls;
  }

  /** From each cell. */
  public byte[] walksTo(int target) {
    if (walks[target] == null) {
      budget.take(grid.size());
      byte[] moves = begin(grid.size());
      relax(moves, target, 0);
      for (int i = 0; i < queue.size() && playerTolls[target] != FAR; i++) {
        int cell = queue.getInt(i);
        for (int dir = 0; dir < Dir.COUNT; dir++) {
          int next = cell + grid.offset(dir);
          relax(moves, next, moves[cell] + 1 + playerTolls[next]);
        }
      }
      walks[target] = moves;
    }
    return walks[target];
  }

  /** To each cell. */
  public byte[] pushesFrom(int start) {
    if (pushes[start] == null) {
      budget.take(grid.size());
      byte[] byWay = pushesByLastWay(start);
      byte[] moves = begin(grid.size());
      for (int state = 0; state < byWay.length; state++) {
        moves[state / Dir.COUNT] = (byte) Math.min(moves[state / Dir.COUNT], byWay[state]);
      }
      moves[start] = 0;
      pushes[start] = moves;
    }
    return pushes[start];
  }

  private byte[] pushesByLastWay(int start) {
    byte[] byWay = begin(grid.size() * Dir.COUNT);
    for (int dir = 0; dir < Dir.COUNT && thingTolls[start] != FAR; dir++) {
      push(byWay, start, dir, 0);
    }
    for (int i = 0; i < queue.size(); i++) {
      int state = queue.getInt(i);
      int came = state % Dir.COUNT;
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        int goingRound = dir == came ? 0 : dir == Dir.opposite(came) ? REVERSAL : BEND;
        push(byWay, state / Dir.COUNT, dir, byWay[state] + goingRound);
      }
    }
    return byWay;
  }

  private void push(byte[] byWay, int cell, int dir, int movesBefore) {
    int next = cell + grid.offset(dir);
    int standing = Math.min(PUSH_FROM_THE_EDGE, playerTolls[cell - grid.offset(dir)]);
    relax(byWay, next * Dir.COUNT + dir, movesBefore + 1 + standing + thingTolls[next]);
  }

  private byte[] begin(int states) {
    byte[] moves = new byte[states];
    Arrays.fill(moves, (byte) FAR);
    queue.clear();
    return moves;
  }

  private void relax(byte[] moves, int state, int cost) {
    if (cost < moves[state]) {
      moves[state] = (byte) cost;
      queue.add(state);
    }
  }
}
