package tug.heuristic.model;

import tug.state.MemoryBudget;

/** Counts how often each hashed feature has been seen. Features that collide share a count. */
public final class NoveltyTable {
  /** What {@link #log} adds each time that its argument doubles. */
  public static final int DOUBLING = 4;

  /** The counts that {@link #see} gives stop here. */
  public static final int MOST = 0xFFFF;

  // The bounds on the number of counts.
  private static final int LEAST_BITS = 8;
  private static final int MOST_BITS = 23;

  // Two 16-bit counts an int.
  private final int[] counts;
  private final int shift;

  /** It holds more counts than are wanted, up to twice as many, at two bytes each. */
  public NoveltyTable(MemoryBudget budget, long wanted) {
    int fitting = Long.SIZE - Long.numberOfLeadingZeros(wanted);
    int bits = Math.max(LEAST_BITS, Math.min(MOST_BITS, fitting));
    counts = budget.ints(1 << (bits - 1));
    shift = Long.SIZE - bits;
  }

  public static long mix(long feature, long other) {
    long hash = (feature + other * 0xC2B2AE3D27D4EB4FL) * 0x9E3779B97F4A7C15L;
    return (hash ^ hash >>> 31) * 0xD6E8FEB86659FD93L;
  }

  /** The base 2 logarithm of a positive number, in quarters. */
  public static int log(long count) {
    int whole = Long.SIZE - 1 - Long.numberOfLeadingZeros(count);
    return whole * DOUBLING + (int) (count << 2 >>> whole & 3);
  }

  /** The feature's count with this sighting. It is kept only if the sighting is {@code fresh}. */
  public int see(long feature, boolean fresh) {
    int index = (int) (feature >>> shift);
    int half = (index & 1) << 4;
    int count = counts[index >>> 1] >>> half & MOST;
    if (fresh && count < MOST) {
      counts[index >>> 1] += 1 << half;
    }
    return Math.min(count + 1, MOST - 1);
  }
}
