package tug.heuristic.model;

import com.google.common.primitives.Ints;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tug.state.MemoryBudget;

/**
 * Counts of hashed keys, each at a <em>spot</em> of one array. Keys that collide share a count.
 *
 * <p>A read from a page of memory that has not been used lately costs as much as several turns. So
 * keys that are read together are given spots near each other.
 */
public final class Tallies {
  private static final int LEAST_BITS = 10;
  private static final int MOST_BITS = 25;
  private static final int MOST_COMMON_BITS = 18;

  /** A shared count is kept to about this many bits. */
  private static final int SHARED_PRECISION = 6;

  private final int[] counts;
  private final int commonSpots;
  private final int otherMask;
  private final @Nullable RandomGenerator thinning;

  /** It holds up to twice as many counts as are wanted, at four bytes each. */
  public Tallies(MemoryBudget budget, long wanted) {
    int bits =
        Ints.constrainToRange(Long.SIZE - Long.numberOfLeadingZeros(wanted), LEAST_BITS, MOST_BITS);
    commonSpots = 1 << Math.min(bits, MOST_COMMON_BITS);
    otherMask = (1 << bits) - 1;
    counts = budget.ints(commonSpots + otherMask + 1);
    thinning = null;
  }

  private Tallies(Tallies all, RandomGenerator thinning) {
    this.thinning = thinning;
    counts = all.counts;
    commonSpots = all.commonSpots;
    otherMask = all.otherMask;
  }

  /**
   * The same counts, for one of several threads. Each write makes the other cores fetch a count
   * again, so a large one goes up seldom and by much. No lock is taken: a lost count does no harm.
   */
  public Tallies forThread(RandomGenerator random) {
    return new Tallies(this, random);
  }

  /** The spot of a hash of which a search has few, and reads each often. */
  public int commonSpot(long hash) {
    return (int) (hash >>> Integer.SIZE) & (commonSpots - 1);
  }

  /** The spot of a hash of which there may be any number. */
  public int spot(long hash) {
    return commonSpots + ((int) (hash >>> Integer.SIZE) & otherMask);
  }

  /**
   * The spot of a hash within a context, which is a hash too.
   *
   * @param spread the base 2 logarithm of the number of spots that the context has
   */
  public int spotIn(long context, long hash, int spread) {
    return commonSpots + ((int) (context >>> Integer.SIZE) + (int) (hash >>> -spread) & otherMask);
  }

  public int get(int spot) {
    return counts[spot];
  }

  /** Counts one more, and returns how many there were before. */
  public int add(int spot) {
    int count = counts[spot];
    int step = Integer.highestOneBit(count >>> SHARED_PRECISION);
    if (step <= 1 || thinning == null) {
      counts[spot] = count + 1;
    } else if ((thinning.nextInt() & (step - 1)) == 0) {
      counts[spot] = count + step;
    }
    return count;
  }
}
