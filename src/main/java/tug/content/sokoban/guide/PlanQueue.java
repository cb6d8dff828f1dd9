package tug.content.sokoban.guide;

import tug.content.sokoban.reachability.BoxMap;
import tug.content.sokoban.reachability.Plans;
import tug.heuristic.model.NoveltyTable;
import tug.state.Heap;
import tug.state.MemoryBudget;

/**
 * The plans that wait in one part of a {@link MatchingForay}, best first. A plan is charged for
 * each time that this part has played its like: one that ends on the same square, and more so one
 * that has the same boxes around it there.
 *
 * <p>So a search that is stuck tries what is new in each corner of the level, and not all the
 * combinations of what it has tried in each.
 */
final class PlanQueue {
  // What a doubling of each count adds to a score.
  private static final int SQUARE_COST = 4;
  private static final int NEIGHBOURS_COST = 10;
  private static final int NEIGHBOURHOOD_COST = 6;

  /** A plan whose charge has grown goes back in the queue only if that puts it this far behind. */
  private static final int SLACK = 8;

  // A waiting plan is a record of ints.
  private static final int NODE = 0;
  private static final int PLAN = 1;
  private static final int SCORE = 2;
  private static final int NEIGHBOURS = 3;
  private static final int NEIGHBOURHOOD = 4;
  private static final int RECORD_INTS = 5;

  private final NoveltyTable counts;
  private final MemoryBudget budget;
  private final long salt;

  /** Each is {@code [score and charge:32][~ its record:32]}, so that the newest wins a tie. */
  private final Heap order;

  private int[] records = new int[0];
  private int end;
  private int taken;

  /** The counts may be shared with queues that have another salt. */
  PlanQueue(NoveltyTable counts, long salt, MemoryBudget budget) {
    this.counts = counts;
    this.salt = salt;
    this.budget = budget;
    order = new Heap(budget);
  }

  boolean isEmpty() {
    return order.isEmpty();
  }

  /** The plan's box must be lifted off the map. */
  void add(int node, int plan, int score, BoxMap map) {
    if (end == records.length) {
      records = budget.grown(records, 2 * end + 16 * RECORD_INTS);
    }
    records[end + NODE] = node;
    records[end + PLAN] = plan;
    records[end + SCORE] = score;
    records[end + NEIGHBOURS] = map.neighbours(Plans.to(plan));
    records[end + NEIGHBOURHOOD] = map.neighboursOfSides(Plans.to(plan));
    enqueue(end, score + charge(end, false));
    end += RECORD_INTS;
  }

  private void enqueue(int record, int cost) {
    order.add((long) cost << Integer.SIZE | Integer.toUnsignedLong(~record));
  }

  /** Takes the best plan, whose {@link #node} and {@link #plan} can then be read. */
  void take() {
    while (true) {
      taken = ~(int) order.removeLeast();
      int cost = records[taken + SCORE] + charge(taken, false);
      if (order.isEmpty() || cost <= (int) (order.least() >> Integer.SIZE) + SLACK) {
        return;
      }
      enqueue(taken, cost);
    }
  }

  int node() {
    return records[taken + NODE];
  }

  int plan() {
    return records[taken + PLAN];
  }

  /** Counts the plan that was last taken. */
  void countAsPlayed() {
    charge(taken, true);
  }

  /** The part of a plan's charge that does not depend on other boxes. */
  int chargeForStance(int stance) {
    return SQUARE_COST * log(stance, 0, false) / NoveltyTable.DOUBLING;
  }

  private int charge(int record, boolean played) {
    int stance = Plans.stance(records[record + PLAN]);
    long near = 1L << Integer.SIZE | records[record + NEIGHBOURS];
    long wide = 2L << Integer.SIZE | Integer.toUnsignedLong(records[record + NEIGHBOURHOOD]);
    return (SQUARE_COST * log(stance, 0, played)
            + NEIGHBOURS_COST * log(stance, near, played)
            + NEIGHBOURHOOD_COST * log(stance, wide, played))
        / NoveltyTable.DOUBLING;
  }

  private int log(int stance, long surroundings, boolean played) {
    return NoveltyTable.log(counts.see(NoveltyTable.mix(salt + stance, surroundings), played));
  }
}
