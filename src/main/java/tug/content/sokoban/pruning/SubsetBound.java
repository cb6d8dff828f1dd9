package tug.content.sokoban.pruning;

import org.jspecify.annotations.Nullable;

/** One thread's use of the {@link SubsetTables}: it reports its work, and reads the best so far. */
final class SubsetBound {
  /** How many states are expanded between looks for a better table. */
  private static final int BATCH = 128;

  private final SubsetTables tables;
  private SubsetTable.@Nullable Probe probe;
  private int boxes;
  private int unreported;

  SubsetBound(SubsetTables tables) {
    this.tables = tables;
  }

  /** Notes work that is worth this many expanded states of an exact search. */
  void countWork(int states) {
    unreported += states;
    if (unreported >= BATCH) {
      SubsetTable table = tables.afterExpanding(unreported);
      unreported = 0;
      if (table != null && table.boxes() > boxes) {
        boxes = table.boxes();
        probe = table.newProbe();
      }
    }
  }

  /** The size of the subsets, or 0 with no table yet. */
  int boxes() {
    return boxes;
  }

  int movesLeft(int[] squares, int player) {
    return probe == null ? 0 : probe.movesLeft(squares, player);
  }
}
