package tug.search.novelty;

/**
 * A node in one of novelty search's queues, as a long that sorts by rank, then by the moves that
 * lead to it, then by age: {@code [rank:16][moves:16][leaves the focus:1][node:31]}.
 */
final class OpenEntry {
  static final long NONE = Long.MAX_VALUE;

  private static final int RANK_SHIFT = 48;
  private static final int MOST_MOVES = 0xFFFF;
  private static final int LEAVES = Integer.MIN_VALUE;

  private OpenEntry() {}

  static long of(int rank, int moves, int node, boolean leaves) {
    return (long) Math.min(rank, Short.MAX_VALUE - 1) << RANK_SHIFT
        | (long) Math.min(moves, MOST_MOVES) << Integer.SIZE
        | Integer.toUnsignedLong(leaves ? node | LEAVES : node);
  }

  static int rank(long entry) {
    return (int) (entry >> RANK_SHIFT);
  }

  static int moves(long entry) {
    return (int) (entry >>> Integer.SIZE) & MOST_MOVES;
  }

  static int node(long entry) {
    return (int) entry & ~LEAVES;
  }

  static boolean leaves(long entry) {
    return ((int) entry & LEAVES) != 0;
  }
}
