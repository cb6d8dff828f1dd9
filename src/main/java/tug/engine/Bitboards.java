package tug.engine;

import java.util.random.RandomGenerator;

/** Sets of cells as one bit a cell. */
public final class Bitboards {
  private Bitboards() {}

  public static boolean has(long[] cells, int cell) {
    return (cells[cell >>> 6] & 1L << cell) != 0;
  }

  public static void set(long[] cells, int cell) {
    cells[cell >>> 6] |= 1L << cell;
  }

  /** One word of the cells that lie a step before one of these. */
  public static long before(long[] cells, int word, int step) {
    int from = word + (step >>> 6);
    // Two shifts, since one by 64 would shift by 0.
    return wordOf(cells, from) >>> step | wordOf(cells, from + 1) << 1 << ~step;
  }

  /** One word of the cells that lie a step after one of these. */
  public static long after(long[] cells, int word, int step) {
    int from = word - (step >>> 6);
    return wordOf(cells, from) << step | wordOf(cells, from - 1) >>> 1 >>> ~step;
  }

  private static long wordOf(long[] cells, int word) {
    return word >= 0 && word < cells.length ? cells[word] : 0;
  }

  /** One word of the cells beside one of these. */
  public static long beside(long[] cells, int word, int stride) {
    return before(cells, word, 1)
        | after(cells, word, 1)
        | before(cells, word, stride)
        | after(cells, word, stride);
  }

  /** Spreads some cells over all the open ones that steps lead to. */
  public static void flood(long[] cells, long[] open, int stride) {
    for (boolean grew = true; grew; ) {
      for (int word = 0; word < cells.length; word++) {
        fill(cells, open, word, stride);
      }
      grew = false;
      for (int word = cells.length - 1; word >= 0; word--) {
        grew |= fill(cells, open, word, stride);
      }
    }
  }

  private static boolean fill(long[] cells, long[] open, int word, int stride) {
    long old = cells[word];
    long free = open[word];
    long reached = beside(cells, word, stride) & free & ~old;
    for (long front = reached; front != 0; ) {
      // A carry runs up a row of open cells, and doubling shifts run down it.
      long row = reached | (((free + reached) ^ free) & free);
      long run = free;
      for (int by = 1; by < Long.SIZE; by <<= 1) {
        row |= row >>> by & run;
        run &= run >>> by;
      }
      front = stride < Long.SIZE ? (row << stride | row >>> stride) & free & ~row : 0;
      reached = row | front;
    }
    cells[word] = old | reached;
    return reached != 0;
  }

  public static int count(long[] cells) {
    int count = 0;
    for (long word : cells) {
      count += Long.bitCount(word);
    }
    return count;
  }

  public static long hash(long[] cells) {
    long hash = 0;
    for (long word : cells) {
      hash = (Long.rotateLeft(hash, 29) ^ word) * 0x9E3779B97F4A7C15L;
    }
    return hash;
  }

  /** One of the cells at random, or 0, which is an edge cell, if there is none. */
  public static int pick(long[] cells, RandomGenerator random) {
    int count = count(cells);
    if (count == 0) {
      return 0;
    }
    int skipped = random.nextInt(count);
    int word = 0;
    while (skipped >= Long.bitCount(cells[word])) {
      skipped -= Long.bitCount(cells[word++]);
    }
    return word * Long.SIZE + nthBit(cells[word], skipped);
  }

  /** The place of the set bit that has this many below it. */
  public static int nthBit(long bits, int below) {
    long rest = bits;
    for (int i = 0; i < below; i++) {
      rest &= rest - 1;
    }
    return Long.numberOfTrailingZeros(rest);
  }

  /** One of the set bits at random, as a mask, or 0 if there is none. */
  public static long pickBit(long bits, RandomGenerator random) {
    return bits == 0 ? 0 : 1L << nthBit(bits, random.nextInt(Long.bitCount(bits)));
  }
}
