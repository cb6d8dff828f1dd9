package tug.content.keke;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The rules that one reading found, with as much of their order as outlasts it. A reader fills one
 * again and again, and looks its {@link Ruling} up with it.
 */
final class KekeSentences {
  /** An order of nouns is a long with one more than each noun in this many bits, first lowest. */
  static final int ORDER_BITS = 4;

  private final int[] targets = new int[KekeVocabulary.NOUNS];
  private long youOrder;
  private long moveOrder;

  /** The first noun of an order that is not empty. */
  static int first(long order) {
    return ((int) order & (1 << ORDER_BITS) - 1) - 1;
  }

  void clear() {
    Arrays.fill(targets, 0);
    youOrder = 0;
    moveOrder = 0;
  }

  /** Returns false for a repeat. */
  boolean add(int noun, int target) {
    if (says(noun, target)) {
      return false;
    }
    targets[noun] |= 1 << target;
    if (target == KekeVocabulary.YOU) {
      youOrder = append(youOrder, noun);
    } else if (target == KekeVocabulary.MOVE) {
      moveOrder = append(moveOrder, noun);
    }
    return true;
  }

  private static long append(long order, int noun) {
    int length = (Long.SIZE - Long.numberOfLeadingZeros(order) + ORDER_BITS - 1) / ORDER_BITS;
    return order | (noun + 1L) << (length * ORDER_BITS);
  }

  boolean says(int noun, int target) {
    return (targets[noun] & 1 << target) != 0;
  }

  /** The mask of the words that a noun is said to be. */
  int targets(int noun) {
    return targets[noun];
  }

  long youOrder() {
    return youOrder;
  }

  long moveOrder() {
    return moveOrder;
  }

  KekeSentences copy() {
    KekeSentences copy = new KekeSentences();
    System.arraycopy(targets, 0, copy.targets, 0, targets.length);
    copy.youOrder = youOrder;
    copy.moveOrder = moveOrder;
    return copy;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KekeSentences that
        && youOrder == that.youOrder
        && moveOrder == that.moveOrder
        && Arrays.equals(targets, that.targets);
  }

  @Override
  public int hashCode() {
    long hash = youOrder * 31 + moveOrder;
    for (int mask : targets) {
      hash = (hash + mask) * 0x9E3779B97F4A7C15L;
    }
    return Long.hashCode(hash);
  }
}
