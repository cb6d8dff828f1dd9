package tug.content.sokoban.pruning;

import java.util.Arrays;

/**
 * The cheapest way to give each box a goal of its own, by the Hungarian method. It is kept from one
 * question to the next, so that each box that has moved costs one augmenting path.
 */
public final class Matching {
  private static final int FREE = -1;

  private final int size;
  private final int[] costs;
  private final int[] stanceOf;
  private final int[] goalOf;
  private final int[] boxOf;

  // Each box has the goal for which its cost less the goal's price is least.
  private final long[] price;

  private final long[] reach;
  private final int[] reachedBy;
  private final int[] order;

  /** Takes a cost for each {@code stance * size + goal}. */
  public Matching(int size, int[] costs) {
    this.size = size;
    this.costs = costs;
    stanceOf = new int[size];
    goalOf = new int[size];
    boxOf = new int[size];
    price = new long[size];
    reach = new long[size];
    reachedBy = new int[size];
    order = new int[size];
    Arrays.fill(stanceOf, FREE);
    Arrays.fill(goalOf, FREE);
    Arrays.fill(boxOf, FREE);
  }

  public void place(int box, int stance) {
    if (stanceOf[box] != stance) {
      stanceOf[box] = stance;
      if (goalOf[box] != FREE) {
        boxOf[goalOf[box]] = FREE;
        goalOf[box] = FREE;
      }
    }
  }

  /**
   * The least sum of costs. It is {@link BoxReachability#NEVER} or more if some box must go
   * without.
   */
  public int cost() {
    for (int box = 0; box < size; box++) {
      if (goalOf[box] == FREE) {
        assign(box);
      }
    }
    int sum = 0;
    for (int box = 0; box < size; box++) {
      sum += costs[stanceOf[box] * size + goalOf[box]];
    }
    return sum;
  }

  /**
   * What the last {@link #cost} would change by, were a box in another stance and kept its goal.
   */
  public int changeAtMost(int box, int stance) {
    return costs[stance * size + goalOf[box]] - costs[stanceOf[box] * size + goalOf[box]];
  }

  /** The same if it took the best goal at today's prices, which the true change is never below. */
  public int changeAtLeast(int box, int stance) {
    long least = Long.MAX_VALUE;
    for (int goal = 0; goal < size; goal++) {
      least = Math.min(least, costs[stance * size + goal] - price[goal]);
    }
    return (int) (least + price[goalOf[box]] - costs[stanceOf[box] * size + goalOf[box]]);
  }

  /** Dijkstra's search over the goals for a free one. Those in {@code order[0..done)} are final. */
  private void assign(int box) {
    int row = stanceOf[box] * size;
    int nearest = 0;
    for (int goal = 0; goal < size; goal++) {
      reach[goal] = costs[row + goal] - price[goal];
      reachedBy[goal] = box;
      order[goal] = goal;
      nearest = isNearer(goal, nearest) ? goal : nearest;
    }
    int done = 0;
    int goal = nearest;
    while (boxOf[goal] != FREE) {
      order[nearest] = order[done];
      order[done++] = goal;
      nearest = relax(goal, done);
      goal = order[nearest];
    }
    for (int i = 0; i < done; i++) {
      price[order[i]] += reach[order[i]] - reach[goal];
    }
    while (goal != FREE) {
      int taker = reachedBy[goal];
      int given = goalOf[taker];
      boxOf[goal] = taker;
      goalOf[taker] = goal;
      goal = given;
    }
  }

  /** Lets a goal's box try the goals that are not final, and returns the nearest one's index. */
  private int relax(int taken, int done) {
    int box = boxOf[taken];
    int row = stanceOf[box] * size;
    long base = reach[taken] - costs[row + taken] + price[taken];
    int nearest = done;
    for (int i = done; i < size; i++) {
      int goal = order[i];
      long through = base + costs[row + goal] - price[goal];
      if (through < reach[goal]) {
        reach[goal] = through;
        reachedBy[goal] = box;
      }
      nearest = isNearer(goal, order[nearest]) ? i : nearest;
    }
    return nearest;
  }

  private boolean isNearer(int goal, int other) {
    return reach[goal] < reach[other] || (reach[goal] == reach[other] && boxOf[goal] == FREE);
  }
}
