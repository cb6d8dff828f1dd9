package tug.search.macro;

import java.util.Arrays;
import tug.heuristic.NoveltyTable;
import tug.heuristic.WeightedSum;

/**
 * Counts the visits to each fact, and keeps the least visited of each {@link Aspect} of a board.
 */
final class VisitCounts {
  /**
   * Counts grow large, so this makes a change of their weights matter as much as that of others.
   */
  private static final int DOUBLINGS_A_WEIGHT = 4;

  /** For the board last described. */
  final int[] rarest = new int[Aspect.TOTAL];

  private final NoveltyTable table;
  private final int[] least = new int[Aspect.TOTAL];
  private final float[] perDoubling;
  private boolean visiting;

  VisitCounts(NoveltyTable table, WeightedSum weights) {
    this.table = table;
    perDoubling = weights.weightsOf("visits.", Aspect.ALL);
    for (int aspect = 0; aspect < Aspect.TOTAL; aspect++) {
      // A board that gained by its visits would hold the search for ever.
      perDoubling[aspect] = Math.min(0, perDoubling[aspect]) / DOUBLINGS_A_WEIGHT;
    }
  }

  /** Begins a board. If it is being visited, its facts are counted. */
  void begin(boolean isVisit) {
    visiting = isVisit;
    Arrays.fill(least, Integer.MAX_VALUE);
  }

  void see(Aspect aspect, long fact) {
    int hash = (int) (NoveltyTable.mix(fact, aspect.ordinal()) >>> Integer.SIZE);
    int count = table.see((long) hash << Integer.SIZE, visiting);
    if (count < least[aspect.ordinal()]) {
      least[aspect.ordinal()] = count;
      rarest[aspect.ordinal()] = hash;
    }
  }

  /** Having no fact of an aspect is a fact too. */
  void end() {
    for (Aspect aspect : Aspect.ALL) {
      if (least[aspect.ordinal()] == Integer.MAX_VALUE) {
        see(aspect, 0);
      }
    }
  }

  private int visitsTo(int hash) {
    return table.see((long) hash << Integer.SIZE, false) - 1;
  }

  /** What the counts add to the score of a board with these rarest facts, as they stand now. */
  float score(int[] facts, int offset) {
    float score = 0;
    for (int aspect = 0; aspect < Aspect.TOTAL; aspect++) {
      score += perDoubling[aspect] * WeightedSum.log(visitsTo(facts[offset + aspect]));
    }
    return score;
  }

  /** The same for the board last described, whose counts have just been read. */
  float score() {
    float score = 0;
    for (int aspect = 0; aspect < Aspect.TOTAL; aspect++) {
      score += perDoubling[aspect] * WeightedSum.log(least[aspect] - 1);
    }
    return score;
  }
}
