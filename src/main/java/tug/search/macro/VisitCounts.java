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

  private static final long UNSEEN = Long.MAX_VALUE;

  /** For the board last described. */
  final int[] rarest = new int[Aspect.TOTAL];

  private final NoveltyTable table;
  // For each aspect, [count:32][hash:32].
  private final long[] least = new long[Aspect.TOTAL];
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
    Arrays.fill(least, UNSEEN);
  }

  void see(Aspect aspect, long fact) {
    long hash = NoveltyTable.mix(fact, aspect.ordinal());
    long counted = (long) table.see(hash, visiting) << Integer.SIZE | hash >>> Integer.SIZE;
    least[aspect.ordinal()] = Math.min(least[aspect.ordinal()], counted);
  }

  /** Having no fact of an aspect is a fact too. */
  void end() {
    for (Aspect aspect : Aspect.ALL) {
      if (least[aspect.ordinal()] == UNSEEN) {
        see(aspect, 0);
      }
      rarest[aspect.ordinal()] = (int) least[aspect.ordinal()];
    }
  }

  private int visitsTo(int hash) {
    return table.see((long) hash << Integer.SIZE, false) - 1;
  }

  /** What the counts add to the score of a board with these rarest facts, as they stand now. */
  float score(int[] hashes, int offset) {
    float score = 0;
    for (int aspect = 0; aspect < Aspect.TOTAL; aspect++) {
      score += perDoubling[aspect] * WeightedSum.log(visitsTo(hashes[offset + aspect]));
    }
    return score;
  }

  /** The same for the board last described, whose counts have just been read. */
  float score() {
    float score = 0;
    for (int aspect = 0; aspect < Aspect.TOTAL; aspect++) {
      score += perDoubling[aspect] * WeightedSum.log((int) (least[aspect] >>> Integer.SIZE) - 1);
    }
    return score;
  }
}
