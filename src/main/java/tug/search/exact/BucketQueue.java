package tug.search.exact;

import java.util.Arrays;
import tug.state.MemoryBudget;

/** A priority queue of ints for small whole priorities: lowest first, and newest first in a tie. */
final class BucketQueue {
  static final int EMPTY = Integer.MAX_VALUE;
  private static final int[] NOTHING = new int[0];

  private final MemoryBudget budget;
  private int[][] buckets = new int[0][];
  private int[] sizes = NOTHING;
  private int lowest;
  private long size;

  BucketQueue(MemoryBudget budget) {
    this.budget = budget;
  }

  void add(int priority, int value) {
    if (priority >= sizes.length) {
      int old = sizes.length;
      sizes = Arrays.copyOf(sizes, priority * 2 + 16);
      buckets = Arrays.copyOf(buckets, sizes.length);
      Arrays.fill(buckets, old, sizes.length, NOTHING);
    }
    int[] bucket = buckets[priority];
    if (sizes[priority] == bucket.length) {
      bucket = budget.grown(bucket, Math.max(16, bucket.length * 2));
      buckets[priority] = bucket;
    }
    bucket[sizes[priority]++] = value;
    lowest = size++ == 0 ? priority : Math.min(lowest, priority);
  }

  /** The lowest priority in use, or {@link #EMPTY}. */
  int lowest() {
    if (size == 0) {
      return EMPTY;
    }
    while (sizes[lowest] == 0) {
      budget.release(buckets[lowest]);
      buckets[lowest++] = NOTHING;
    }
    return lowest;
  }

  long size() {
    return size;
  }

  int sizeOf(int priority) {
    return priority < sizes.length ? sizes[priority] : 0;
  }

  /** Takes the newest value with this priority. */
  int remove(int priority) {
    size--;
    return buckets[priority][--sizes[priority]];
  }
}
