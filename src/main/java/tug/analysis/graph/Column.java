package tug.analysis.graph;

import java.util.Arrays;
import tug.state.MemoryBudget;

/** A list of ints that grows in pages, within a budget. */
final class Column {
  private static final int PAGE_SHIFT = 12;
  private static final int PAGE_INTS = 1 << PAGE_SHIFT;

  private final MemoryBudget budget;
  private int[][] pages = new int[4][];
  private int size;

  Column(MemoryBudget budget) {
    this.budget = budget;
  }

  int size() {
    return size;
  }

  void add(int value) {
    if (size == Integer.MAX_VALUE) {
      throw new MemoryBudget.Exhausted();
    }
    int page = size >>> PAGE_SHIFT;
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, page * 2);
    }
    if (pages[page] == null) {
      pages[page] = budget.ints(PAGE_INTS);
    }
    set(size++, value);
  }

  int get(int index) {
    return pages[index >>> PAGE_SHIFT][index & PAGE_INTS - 1];
  }

  void set(int index, int value) {
    pages[index >>> PAGE_SHIFT][index & PAGE_INTS - 1] = value;
  }
}
