package tug.state;

import java.util.Arrays;

/**
 * The states that one thread has seen: records end to end in large int pages, known by number,
 * behind an open-addressing table. Whole keys are compared, never hashes alone.
 *
 * <p>A node is a world entered at one spot. Its record is
 *
 * <pre>[next][spot][parent][mark] and for a world's first node [length][key…]</pre>
 *
 * The nodes of a world form a ring through {@code next}. The parent and the mark are the search's.
 */
public final class StateRegistry {
  public static final int NONE = -1;

  private static final int NEXT = 0;
  private static final int SPOT = 1;
  private static final int PARENT = 2;
  private static final int MARK = 3;
  private static final int NODE_INTS = 4;
  private static final int LENGTH = 4;
  private static final int KEY = 5;
  private static final int HOLDS_KEY = Integer.MIN_VALUE;

  // A node's number is its page and half its offset, since records start on even offsets.
  private static final int PAGE_INTS = 1 << 20;
  private static final int PAGE_SHIFT = 19;
  private static final int MOST_PAGES = 1 << (31 - PAGE_SHIFT);
  private static final int MOST_SLOTS = 1 << 30;

  /** How far round a ring it pays to read ahead. */
  private static final int WARM_LINKS = 5;

  private final MemoryBudget budget;
  private int[][] pages;
  private int lastPage;
  private int pageEnd;

  // A slot is [hash:32][1 + the world's first node:32], so growing it reads no record.
  private long[] slots;
  private int slotShift;
  private int worlds;
  private int nodes;
  private boolean added;

  @SuppressWarnings("UnusedVariable") // It keeps reads that warm the cache from being dropped.
  private long warmth;

  public StateRegistry(MemoryBudget budget) {
    this.budget = budget;
    pages = new int[][] {budget.ints(256)};
    slots = budget.longs(64);
    slotShift = Integer.numberOfLeadingZeros(slots.length) + 1;
  }

  public static int hash(int[] key, int offset, int length) {
    long hash = length;
    for (int i = offset, end = offset + length; i < end; i++) {
      hash = (Long.rotateLeft(hash, 29) ^ key[i]) * 0x9E3779B97F4A7C15L;
    }
    return (int) (((hash ^ hash >>> 32) * 0xD6E8FEB86659FD93L) >>> 32);
  }

  /** The number of nodes. */
  public int size() {
    return nodes;
  }

  /** Whether the last {@link #intern} made a new node, whose parent and mark are then 0. */
  public boolean added() {
    return added;
  }

  /**
   * Reads, for a batch of hashes, what looking them up will read. Each pass makes one read for
   * each, so that the cache misses overlap. It overwrites the batch.
   */
  public void warmWorlds(int[] hashes, int count) {
    long[] table = slots;
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += table[hashes[i] >>> slotShift];
    }
    warmth = sum;
    int known = 0;
    for (int i = 0; i < count; i++) {
      int at = hashes[i] >>> slotShift;
      while (table[at] != 0 && (int) (table[at] >>> 32) != hashes[i]) {
        at = (at + 1) & (table.length - 1);
      }
      int first = (int) table[at] - 1;
      hashes[known] = first;
      known += ~first >>> 31;
    }
    warmRings(hashes, known);
  }

  /** Does the same for the other nodes of these nodes' worlds. It overwrites the batch. */
  public void warmRings(int[] batch, int count) {
    for (int pass = nodes == worlds ? WARM_LINKS - 1 : 0; pass < WARM_LINKS; pass++) {
      for (int i = 0; i < count; i++) {
        batch[i] = next(batch[i]);
      }
    }
  }

  /** Finds or makes the node of a state that was just packed. */
  public int intern(Key key, int spot) {
    return intern(key.hash(), key.ints(), 0, key.length(), spot);
  }

  /** Finds or makes the node of a state. */
  public int intern(int hash, int[] key, int offset, int length, int spot) {
    int at = slotOf(hash, key, offset, length);
    long slot = slots[at];
    if (slot == 0) {
      return addWorld(at, hash, key, offset, length, spot);
    }
    int first = (int) slot - 1;
    int node = nodeAt(first, spot);
    added = node == NONE;
    if (added) {
      node = allocate(NODE_INTS);
      set(node, SPOT, spot);
      set(node, NEXT, next(first));
      set(first, NEXT, node | HOLDS_KEY);
    }
    return node;
  }

  /** The node of a state, or {@link #NONE}. */
  public int find(int hash, int[] key, int spot) {
    long slot = slots[slotOf(hash, key, 0, key.length)];
    return slot == 0 ? NONE : nodeAt((int) slot - 1, spot);
  }

  /** The next node of the same world. It comes round to this one again. */
  public int next(int node) {
    return get(node, NEXT) & ~HOLDS_KEY;
  }

  public int spot(int node) {
    return get(node, SPOT);
  }

  public int parent(int node) {
    return get(node, PARENT);
  }

  public int mark(int node) {
    return get(node, MARK);
  }

  public void setParent(int node, int parent) {
    set(node, PARENT, parent);
  }

  public void setMark(int node, int mark) {
    set(node, MARK, mark);
  }

  /** Sets a position's board to a node's state. */
  public void unpack(int node, Position position) {
    int first = firstOfWorld(node);
    position.unpack(page(first), offset(first) + KEY, get(first, LENGTH), spot(node));
  }

  /** A copy of a node's key. */
  public int[] key(int node) {
    int first = firstOfWorld(node);
    int start = offset(first) + KEY;
    return Arrays.copyOfRange(page(first), start, start + get(first, LENGTH));
  }

  private int firstOfWorld(int node) {
    int first = node;
    for (int link = get(first, NEXT); link >= 0; link = get(first, NEXT)) {
      first = link;
    }
    return first;
  }

  private int nodeAt(int first, int spot) {
    int node = first;
    while (spot(node) != spot) {
      node = next(node);
      if (node == first) {
        return NONE;
      }
    }
    return node;
  }

  private int slotOf(int hash, int[] key, int offset, int length) {
    long[] table = slots;
    for (int at = hash >>> slotShift; ; at = at + 1 & table.length - 1) {
      long slot = table[at];
      if (slot == 0
          || ((int) (slot >>> 32) == hash && holds((int) slot - 1, key, offset, length))) {
        return at;
      }
    }
  }

  private boolean holds(int first, int[] key, int offset, int length) {
    int[] page = page(first);
    int start = offset(first);
    if (page[start + LENGTH] != length) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (page[start + KEY + i] != key[offset + i]) {
        return false;
      }
    }
    return true;
  }

  private int addWorld(int slot, int hash, int[] key, int offset, int length, int spot) {
    int node = allocate(KEY + length + 1 & ~1);
    int[] page = page(node);
    int start = offset(node);
    page[start + NEXT] = node | HOLDS_KEY;
    page[start + SPOT] = spot;
    page[start + LENGTH] = length;
    for (int i = 0; i < length; i++) {
      page[start + KEY + i] = key[offset + i];
    }
    slots[slot] = (long) hash << 32 | Integer.toUnsignedLong(node + 1);
    added = true;
    if (++worlds > slots.length / 4 * 3) {
      growTable();
    }
    return node;
  }

  private int allocate(int ints) {
    if (pageEnd + ints > pages[lastPage].length) {
      growArena(ints);
    }
    int node = lastPage << PAGE_SHIFT | pageEnd >>> 1;
    pageEnd += ints;
    nodes++;
    return node;
  }

  /** The first page doubles until it is whole, so that a small level stays small. */
  private void growArena(int ints) {
    int[] old = pages[lastPage];
    if (pageEnd + ints <= PAGE_INTS) {
      pages[lastPage] =
          budget.grown(old, Math.min(PAGE_INTS, 2 * Math.max(old.length, pageEnd + ints)));
      return;
    }
    if (lastPage + 1 == MOST_PAGES || ints > PAGE_INTS) {
      throw new MemoryBudget.Exhausted();
    }
    int[] page = budget.ints(PAGE_INTS);
    if (lastPage + 1 == pages.length) {
      pages = Arrays.copyOf(pages, pages.length * 2);
    }
    pages[++lastPage] = page;
    pageEnd = 0;
  }

  // Slots are indexed by the hash's high bits, so this writes the new table almost in order.
  private void growTable() {
    if (slots.length == MOST_SLOTS) {
      throw new MemoryBudget.Exhausted();
    }
    long[] old = slots;
    long[] table = budget.longs(old.length * 2);
    slotShift--;
    for (long slot : old) {
      if (slot != 0) {
        int at = (int) (slot >>> 32) >>> slotShift;
        while (table[at] != 0) {
          at = at + 1 & table.length - 1;
        }
        table[at] = slot;
      }
    }
    slots = table;
    budget.release(old);
  }

  private int[] page(int node) {
    return pages[node >>> PAGE_SHIFT];
  }

  private static int offset(int node) {
    return node << 1 & PAGE_INTS - 1;
  }

  private int get(int node, int field) {
    return page(node)[offset(node) + field];
  }

  private void set(int node, int field, int value) {
    page(node)[offset(node) + field] = value;
  }
}
