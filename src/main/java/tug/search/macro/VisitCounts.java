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

  private static final long HIGH_HALF = -1L << Integer.SIZE;
  private static final int ALL_ASPECTS = (1 << Aspect.TOTAL) - 1;

  /** For the board last described. */
  final int[] rarest = new int[Aspect.TOTAL];

  private final NoveltyTable table;
  // For each aspect, [count:32][hash:32].
  private final long[] least = new long[Aspect.TOTAL];
  private final float[] perDoubling;
  private boolean visiting;

  // The board's facts, as [hash:32][aspect:32].
  private long[] facts = new long[256];
  private int factCount;
  private int aspectsSeen;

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
    factCount = 0;
    aspectsSeen = 0;
  }

  void see(Aspect aspect, long fact) {
    if (factCount == facts.length) {
      facts = Arrays.copyOf(facts, 2 * factCount);
    }
    facts[factCount++] = (NoveltyTable.mix(fact, aspect.ordinal()) & HIGH_HALF) | aspect.ordinal();
    aspectsSeen |= 1 << aspect.ordinal();
  }

  /** Looks the facts up in one tight loop, in which their cache misses overlap. */
  void end() {
    // Having no fact of an aspect is a fact too.
    for (int unseen = ~aspectsSeen & ALL_ASPECTS; unseen != 0; unseen &= unseen - 1) {
      see(Aspect.ALL[Integer.numberOfTrailingZeros(unseen)], 0);
    }
    Arrays.fill(least, Long.MAX_VALUE);
    for (int i = 0; i < factCount; i++) {
      long fact = facts[i];
      long counted = (long) table.see(fact, visiting) << Integer.SIZE | fact >>> Integer.SIZE;
      long lead = counted - least[(int) fact];
      least[(int) fact] += lead & lead >> (Long.SIZE - 1);
    }
    for (int aspect = 0; aspect < Aspect.TOTAL; aspect++) {
      rarest[aspect] = (int) least[aspect];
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
