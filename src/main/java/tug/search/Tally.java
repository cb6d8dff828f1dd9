package tug.search;

import tug.state.Budget;

/** Counts how often each hashed feature has been seen. Features that collide share a count. */
final class Tally {
  /** What {@link #log} adds each time that its argument doubles. */
  static final int DOUBLING = 4;

  /** Counts stop here. */
  static final int MOST = 0xFFFF;

  // The bounds on the number of counts.
  private static final int LEAST_BITS = 8;
  private static final int MOST_BITS = 23;

  // Two 16-bit counts an int.
  private final int[] counts;
  private final int shift;

  /**
   * It takes about a sixteenth of the memory. Under a limit on turns it is sized by those instead,
   * if it can be, since its size steers the search and machines differ.
   */
  Tally(Budget budget, Limits limits) {
    long bytes = limits.memoryBytes();
    long wanted = limits.limitsTurns() ? Math.min(limits.turns(), bytes / 8) : bytes / 64;
    int fitting = Long.SIZE - Long.numberOfLeadingZeros(wanted);
    int bits = Math.max(LEAST_BITS, Math.min(MOST_BITS, fitting));
    counts = budget.ints(1 << (bits - 1));
    shift = Long.SIZE - bits;
  }

  static long mix(long feature, long other) {
    long hash = (feature + other * 0xC2B2AE3D27D4EB4FL) * 0x9E3779B97F4A7C15L;
    return (hash ^ hash >>> 31) * 0xD6E8FEB86659FD93L;
  }

  /** The base 2 logarithm of a positive number, in quarters. */
  static int log(long count) {
    int whole = Long.SIZE - 1 - Long.numberOfLeadingZeros(count);
    return whole * DOUBLING + (int) (count << 2 >>> whole & 3);
  }

  /** The feature's count with this sighting. It is kept only if the sighting is {@code fresh}. */
  int see(long feature, boolean fresh) {
    int index = (int) (feature >>> shift);
    int half = (index & 1) << 4;
    int count = counts[index >>> 1] >>> half & MOST;
    if (fresh && count < MOST) {
      counts[index >>> 1] += 1 << half;
    }
    return Math.min(count + 1, MOST - 1);
  }
}
