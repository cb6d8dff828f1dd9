package tug.search.macro.features;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Arrays;
import tug.heuristic.model.FeatureVector;
import tug.heuristic.model.NoveltyTable;
import tug.heuristic.model.Tallies;
import tug.heuristic.model.Weights;

/**
 * Counts the visits to each fact, and keeps the least visited of each {@link FactFamily} of a
 * board.
 */
public final class VisitCounts {
  /**
   * Counts grow large, so this makes a change of their weights matter as much as that of others.
   */
  private static final int DOUBLINGS_A_WEIGHT = 4;

  private static final String FEATURES = "visits.";
  private static final long UNSEEN = Long.MAX_VALUE;

  /** For the board last described. */
  public final int[] rarest = new int[FactFamily.TOTAL];

  private final Tallies tallies;
  private final FeatureVector.Terms<FactFamily> features;
  // For each family, [count:32][spot:32].
  private final long[] least = new long[FactFamily.TOTAL];
  private final float[] perDoubling;
  // Each is [spot:32][family:32]. Read in a row with nothing between, their counts come in
  // together.
  private long[] facts = new long[256];
  private int factCount;
  private long familiesSeen;
  private final int[] visits = new int[FactFamily.TOTAL];
  private boolean visiting;

  public VisitCounts(Tallies tallies, FeatureVector vector, Weights weights) {
    this.tallies = tallies;
    features = vector.group(FEATURES, FactFamily.ALL);
    perDoubling = weights.reals(FEATURES, FactFamily.ALL);
    for (int family = 0; family < FactFamily.TOTAL; family++) {
      // A board that gained by its visits would hold the search for ever.
      perDoubling[family] = Math.min(0, perDoubling[family]) / DOUBLINGS_A_WEIGHT;
    }
  }

  /** Begins a board. If it is being visited, its facts are counted. */
  void begin(boolean isVisit) {
    visiting = isVisit;
    Arrays.fill(least, UNSEEN);

    factCount = 0;
    familiesSeen = 0;
  }

  /** A fact of a family that has few. */
  void see(FactFamily family, long fact) {
    note(family.ordinal(), tallies.commonSpot(NoveltyTable.mix(fact, family.ordinal())));
  }

  /** A fact that holds within a context, such as a stage. The context is a well mixed hash. */
  void seeIn(long context, FactFamily family, long fact) {
    note(
        family.ordinal(),
        tallies.spotIn(context, NoveltyTable.mix(fact + context, family.ordinal()), family.spread));
  }

  private void note(int family, int spot) {
    if (factCount == facts.length) {
      facts = Arrays.copyOf(facts, 2 * factCount);
    }
    facts[factCount++] = (long) spot << Integer.SIZE | family;
    familiesSeen |= 1L << family;
  }

  /** Having no fact of a family is a fact too. */
  void end() {
    for (long rest = ~familiesSeen & (1L << FactFamily.TOTAL) - 1; rest != 0; rest &= rest - 1) {
      see(FactFamily.ALL[Long.numberOfTrailingZeros(rest)], 0);
    }
    for (int i = 0; i < factCount; i++) {
      int family = (int) facts[i];
      int spot = (int) (facts[i] >>> Integer.SIZE);
      long count = visiting ? tallies.add(spot) : tallies.get(spot);
      least[family] = Math.min(least[family], count << Integer.SIZE | spot);
    }
    for (int family = 0; family < FactFamily.TOTAL; family++) {
      rarest[family] = (int) least[family];
    }
  }

  /** Numbers for the last board's facts that {@link FactFamily#marksProgress mark progress}. */
  public LongList gains() {
    LongList gains = new LongArrayList();
    for (int i = 0; i < factCount; i++) {
      if (FactFamily.ALL[(int) facts[i]].marksProgress()) {
        gains.add(facts[i]);
      }
    }
    return gains;
  }

  /** What the counts add to the score of a board with these rarest facts, as they stand now. */
  public float score(int[] spots, int offset) {
    for (int family = 0; family < FactFamily.TOTAL; family++) {
      visits[family] = tallies.get(spots[offset + family]);
    }
    return charge();
  }

  /** The same for the board last described, whose counts have just been read. */
  public float score() {
    return score(rarest, 0);
  }

  private float charge() {
    float score = 0;
    for (int family = 0; family < FactFamily.TOTAL; family++) {
      score += perDoubling[family] * FeatureVector.log(visits[family]);
    }
    return score;
  }

  /** Adds the features of which {@link #score(int[], int)} is the weighted sum. */
  public void describe(int[] spots, int offset) {
    for (FactFamily family : FactFamily.ALL) {
      features.add(
          family,
          FeatureVector.log(tallies.get(spots[offset + family.ordinal()])) / DOUBLINGS_A_WEIGHT);
    }
  }
}
