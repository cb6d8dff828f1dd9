package tug.content.game.reachability;

import java.util.Arrays;
import java.util.BitSet;
import tug.engine.Grid;

/** An immutable set of a grid's cells, for analysis outside the hot loop. */
final class Cells {
  private final long[] bits;

  private Cells(long[] bits) {
    this.bits = bits;
  }

  static Cells of(Grid grid, BitSet cells) {
    return new Cells(Arrays.copyOf(cells.toLongArray(), grid.words()));
  }

  BitSet toBitSet() {
    return BitSet.valueOf(bits);
  }

  boolean has(int cell) {
    return (bits[cell >>> 6] & 1L << cell) != 0;
  }

  boolean isEmpty() {
    return !meets(this);
  }

  boolean meets(Cells other) {
    for (int i = 0; i < bits.length; i++) {
      if ((bits[i] & other.bits[i]) != 0) {
        return true;
      }
    }
    return false;
  }

  boolean covers(Cells other) {
    for (int i = 0; i < bits.length; i++) {
      if ((~bits[i] & other.bits[i]) != 0) {
        return false;
      }
    }
    return true;
  }

  Cells and(Cells other) {
    long[] result = new long[bits.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = bits[i] & other.bits[i];
    }
    return new Cells(result);
  }

  Cells or(Cells other) {
    long[] result = new long[bits.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = bits[i] | other.bits[i];
    }
    return new Cells(result);
  }

  Cells minus(Cells other) {
    long[] result = new long[bits.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = bits[i] & ~other.bits[i];
    }
    return new Cells(result);
  }

  /** Each cell with the offset added. */
  Cells shift(int offset) {
    long[] result = new long[bits.length];
    int words = offset >> 6;
    int rest = offset & 63;
    for (int i = 0; i < result.length; i++) {
      int from = i - words;
      long low = from >= 0 && from < bits.length ? bits[from] << rest : 0;
      long carried = rest > 0 && from > 0 && from <= bits.length ? bits[from - 1] >>> -rest : 0;
      result[i] = low | carried;
    }
    return new Cells(result);
  }

  /** These cells, and all that any number of like steps lead to, each step being from a gate. */
  Cells slide(Cells gates, int offset) {
    Cells reached = this;
    Cells runs = gates;
    // The leap doubles each time, and can start only where that many gates lie in a row.
    for (int leap = offset; reached.meets(runs); leap *= 2) {
      Cells landed = reached.and(runs).shift(leap);
      if (reached.covers(landed)) {
        break;
      }
      reached = reached.or(landed);
      runs = runs.and(runs.shift(-leap));
    }
    return reached;
  }
}
