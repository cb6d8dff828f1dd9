package tug.search.macro.features;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Arrays;
import tug.heuristic.model.FeatureVector;
import tug.heuristic.model.NoveltyTable;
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

  private final NoveltyTable table;
  private final FeatureVector.Terms<FactFamily> features;
  // For each family, [count:32][hash:32].
  private final long[] least = new long[FactFamily.TOTAL];
  private final float[] perDoubling;
  // Most counts are far off in memory. Read in a row with nothing between, they come in together.
  private final LongArrayList facts = new LongArrayList();
  private final IntArrayList families = new IntArrayList();
  private final int[] visits = new int[FactFamily.TOTAL];

  private boolean visiting;

  public VisitCounts(NoveltyTable table, FeatureVector vector, Weights weights) {
    this.table = table;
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

    facts.clear();
    families.clear();
  }

  void see(FactFamily family, long fact) {
    long hash = NoveltyTable.mix(fact, family.ordinal());
    facts.add(hash);
    families.add(family.ordinal());
  }

  /** Having no fact of a family is a fact too. */
  void end() {
    long[] hashes = facts.elements();
    int[] owners = families.elements();
    for (int i = 0; i < facts.size(); i++) {
      count(owners[i], hashes[i]);
    }
    for (int family = 0; family < FactFamily.TOTAL; family++) {
      if (least[family] == UNSEEN) {
        count(family, NoveltyTable.mix(0, family));
      }
      rarest[family] = (int) least[family];
    }
  }

  private void count(int family, long hash) {
    long counted = (long) table.tally(hash, visiting) << Integer.SIZE | hash >>> Integer.SIZE;
    least[family] = Math.min(least[family], counted);
  }

  /** The hashes of the last board's facts that {@link FactFamily#marksProgress mark progress}. */
  public LongList gains() {
    LongList gains = new LongArrayList();
    for (int i = 0; i < facts.size(); i++) {
      if (FactFamily.ALL[families.getInt(i)].marksProgress()) {
        gains.add(facts.getLong(i));
      }
    }
    return gains;
  }

  private int visitsTo(int hash) {
    return table.tally((long) hash << Integer.SIZE, false);
  }

  /** What the counts add to the score of a board with these rarest facts, as they stand now. */
  public float score(int[] hashes, int offset) {
    for (int family = 0; family < FactFamily.TOTAL; family++) {
      visits[family] = visitsTo(hashes[offset + family]);
    }
    return charge();
  }

  /** The same for the board last described, whose counts have just been read. */
  public float score() {
    for (int family = 0; family < FactFamily.TOTAL; family++) {
      visits[family] = (int) (least[family] >>> Integer.SIZE);
    }
    return charge();
  }

  private float charge() {
    float score = 0;
    for (int family = 0; family < FactFamily.TOTAL; family++) {
      score += perDoubling[family] * FeatureVector.log(visits[family]);
    }
    return score;
  }

  /** Adds the features of which {@link #score(int[], int)} is the weighted sum. */
  public void describe(int[] hashes, int offset) {
    for (FactFamily family : FactFamily.ALL) {
      features.add(
          family,
          FeatureVector.log(visitsTo(hashes[offset + family.ordinal()])) / DOUBLINGS_A_WEIGHT);
    }
  }
}
