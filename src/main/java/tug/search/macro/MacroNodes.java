package tug.search.macro;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Collections;
import tug.level.Move;
import tug.level.Route;
import tug.search.macro.features.FactFamily;
import tug.search.macro.features.VisitCounts;
import tug.state.Codec;
import tug.state.Key;
import tug.state.MemoryBudget;
import tug.state.Position;

/**
 * The nodes of a search by macro moves. A node's record is its {@link Field}s, its rarest fact of
 * each {@link FactFamily}, its packed board, and the moves from its parent, eight to an int.
 *
 * <p>Any thread may add one. It is not changed once it is in a queue, through which others learn of
 * it.
 */
final class MacroNodes {
  static final int NONE = -1;

  enum Field {
    /** A hash of its packed board. */
    STATE,
    /** The ints of that board. */
    KEY_LENGTH,
    PARENT,
    /** The number of moves from its parent. */
    MOVES,
    /** The same from the root. */
    LENGTH,
    /** The bits of a float: the part of its score that never changes. */
    SCORE,
    /** The cell of the object last moved, or 0. */
    FOCUS,
    /** A hash of its stage. */
    STAGE,
    /** The number of macro moves from the root. */
    DEPTH,
    DEPTH_IN_STAGE
  }

  private static final int FACTS = Field.values().length;
  private static final int KEY = FACTS + FactFamily.TOTAL;
  private static final int MOVE_BITS = 4;
  private static final int MOVES_AN_INT = Integer.SIZE / MOVE_BITS;
  private static final int PAGE_BITS = 14;
  private static final int PAGE_INTS = 1 << PAGE_BITS;
  private static final int MOST_PAGES = 1 << (Integer.SIZE - 1 - PAGE_BITS);

  private final MemoryBudget budget;
  private final int[][] pages;
  private int pageCount;
  private int pageEnd = PAGE_INTS;

  MacroNodes(MemoryBudget budget) {
    this.budget = budget;
    pages = new int[(int) Math.min(MOST_PAGES, budget.bytesLeft() / Integer.BYTES / PAGE_INTS)][];
  }

  int add(int parent, IntArrayList moves, Key key, int[] rarestFacts) {
    int route = KEY + key.length();
    int node = allocate(route + (moves.size() + MOVES_AN_INT - 1) / MOVES_AN_INT);
    int[] page = page(node);
    int at = offset(node);
    System.arraycopy(rarestFacts, 0, page, at + FACTS, FactFamily.TOTAL);
    System.arraycopy(key.ints(), 0, page, at + KEY, key.length());
    for (int i = 0; i < moves.size(); i++) {
      page[at + route + i / MOVES_AN_INT] |= moves.getInt(i) << (i % MOVES_AN_INT * MOVE_BITS);
    }
    set(node, Field.KEY_LENGTH, key.length());
    set(node, Field.PARENT, parent);
    set(node, Field.MOVES, moves.size());
    set(node, Field.LENGTH, moves.size() + (parent == NONE ? 0 : get(parent, Field.LENGTH)));
    return node;
  }

  private synchronized int allocate(int length) {
    if (pageEnd + length > PAGE_INTS) {
      if (pageCount == pages.length || length > PAGE_INTS) {
        throw new MemoryBudget.Exhausted();
      }
      pages[pageCount] = budget.ints(PAGE_INTS);
      pageCount++;
      pageEnd = 0;
    }
    pageEnd += length;
    return (pageCount - 1) << PAGE_BITS | (pageEnd - length);
  }

  /** Sets a position's board to a node's. */
  void unpack(int node, Position position) {
    position.unpack(page(node), offset(node) + KEY, get(node, Field.KEY_LENGTH), Codec.NO_SPOT);
  }

  int get(int node, Field field) {
    return page(node)[offset(node) + field.ordinal()];
  }

  void set(int node, Field field, int value) {
    page(node)[offset(node) + field.ordinal()] = value;
  }

  /** Its score as the counts stand. */
  float score(int node, VisitCounts counts) {
    return Float.intBitsToFloat(get(node, Field.SCORE))
        + counts.score(page(node), offset(node) + FACTS);
  }

  /** Adds the features of its counts as they stand. */
  void describeVisits(int node, VisitCounts counts) {
    counts.describe(page(node), offset(node) + FACTS);
  }

  /** The moves from the root to a node, and then some more. */
  Route route(int last, IntArrayList more) {
    IntArrayList moves = new IntArrayList();
    for (int node = last; node != NONE; node = get(node, Field.PARENT)) {
      addMovesBackwards(node, moves);
    }
    Collections.reverse(moves);
    moves.addAll(more);
    return new Route(moves.intStream().mapToObj(Move::of).toList());
  }

  /** Adds those from its parent, last first. */
  void addMovesBackwards(int node, IntArrayList moves) {
    int route = offset(node) + KEY + get(node, Field.KEY_LENGTH);
    for (int i = get(node, Field.MOVES) - 1; i >= 0; i--) {
      int bits = page(node)[route + i / MOVES_AN_INT];
      moves.add((bits >>> (i % MOVES_AN_INT * MOVE_BITS)) & ((1 << MOVE_BITS) - 1));
    }
  }

  private int[] page(int node) {
    return pages[node >>> PAGE_BITS];
  }

  private static int offset(int node) {
    return node & (PAGE_INTS - 1);
  }
}
