package tug.content.sokoban.pruning;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.Toil;
import tug.state.MemoryBudget;

/**
 * Builds ever larger {@link SubsetTable}s as a search proves to be big, so that tables cost a
 * fraction of the time and memory that has gone into searching.
 */
final class SubsetTables {
  private static final int ENTRIES_FOR_A_NODE = 200;

  /** A table past this size misses the cache, and takes several times longer an entry to fill. */
  private static final int CHEAP_ENTRIES = 1 << 24;

  private static final int DEAR_ENTRIES_FOR_A_NODE = 40;

  /** A table is filled in slices, so that a search can stop on time. */
  private static final int STEPS_FOR_A_NODE = 500;

  private static final long MOST_ENTRIES = 1 << 27;

  /** While it is filled, a table takes up to this many bytes an entry. */
  private static final int BYTES_AN_ENTRY = 2;

  /** Each subset is one read for every successor, which only a long search repays. */
  private static final int FIRST_SUBSETS = 220;

  private static final int NODES_FOR_A_SUBSET = 4_000;
  private static final int MOST_SUBSETS = 1_000;

  private final Floor floor;
  private final int[] liveSquares;
  private final MemoryBudget budget;
  private @Nullable SubsetTable table;
  private @Nullable SubsetTable unfinished;
  private long nodes;
  private long steps;

  SubsetTables(LoneBox lone, MemoryBudget budget) {
    floor = lone.floor;
    this.budget = budget;
    liveSquares = IntStream.range(0, floor.size).filter(square -> !lone.isDead(square)).toArray();
  }

  /** The best that is ready. */
  @Nullable SubsetTable table() {
    return table;
  }

  /** Its {@link Toil} so far. */
  long toil() {
    return Toil.A_SUBSET_STEP * steps;
  }

  /** It must not be asked again once it has run out of memory. */
  void afterExpanding(int moreNodes) {
    nodes += moreNodes;
    if (unfinished == null) {
      int boxes = affordableBoxes(liveSquares.length);
      if (boxes > (table == null ? 1 : table.boxes())) {
        unfinished = new SubsetTable(floor, liveSquares, boxes, budget);
      }
    }
    long moreSteps = unfinished == null ? 0 : (long) moreNodes * STEPS_FOR_A_NODE;
    steps += moreSteps;
    if (unfinished != null && unfinished.fill(moreSteps)) {
      if (table != null) {
        budget.giveBack(SubsetTable.entries(floor, liveSquares.length, table.boxes()));
      }
      table = unfinished;
      unfinished = null;
    }
  }

  private int affordableBoxes(int live) {
    int all = floor.starts.length;
    if (live > SubsetTable.MOST_LIVE_SQUARES) {
      return 0;
    }

    long cheap = Math.min(CHEAP_ENTRIES, nodes * ENTRIES_FOR_A_NODE);
    long mostEntries =
        Math.min(
            Math.min(MOST_ENTRIES, budget.bytesLeft() / BYTES_AN_ENTRY),
            Math.max(cheap, nodes * DEAR_ENTRIES_FOR_A_NODE));
    long mostSubsets = Math.min(MOST_SUBSETS, FIRST_SUBSETS + nodes / NODES_FOR_A_SUBSET);
    int boxes = 1;
    while (boxes < Math.min(all - 1, SubsetTable.MOST_BOXES)
        && SubsetTable.entries(floor, live, boxes + 1) <= mostEntries
        && SubsetTable.choose(all, boxes + 1) <= mostSubsets) {
      boxes++;
    }
    return boxes;
  }
}
