package tug.content.sokoban.pruning;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.LoneBox;

/**
 * Builds ever larger {@link SubsetTable}s as a level's searches prove to be big, so that tables
 * cost a fraction of the time and memory that has gone into searching. Threads share it.
 */
public final class SubsetTables {
  private static final int ENTRIES_FOR_A_STATE = 200;

  /** A table past this size misses the cache, and takes several times longer an entry to fill. */
  private static final int CHEAP_ENTRIES = 1 << 24;

  private static final int DEAR_ENTRIES_FOR_A_STATE = 60;

  /** A table is filled in slices, so that a search can stop on time. */
  private static final int STEPS_FOR_A_STATE = 500;

  /** At a byte each, they take at most a sixteenth of the heap. */
  private static final long MOST_ENTRIES = Math.min(1 << 27, Runtime.getRuntime().maxMemory() / 16);

  /** Each subset is one read for every successor, which only a long search repays. */
  private static final int FIRST_SUBSETS = 220;

  private static final int STATES_FOR_A_SUBSET = 4_000;
  private static final int MOST_SUBSETS = 1_000;

  private final Floor floor;
  private final LoneBox lone;
  private int @Nullable [] liveSquares;
  private @Nullable SubsetTable table;
  private @Nullable SubsetTable unfinished;
  private long states;

  public SubsetTables(Floor floor, LoneBox lone) {
    this.floor = floor;
    this.lone = lone;
  }

  /** Notes that more states were expanded, and returns the best table that they have paid for. */
  synchronized @Nullable SubsetTable afterExpanding(int moreStates) {
    states += moreStates;
    if (liveSquares == null) {
      liveSquares = IntStream.range(0, floor.size).filter(square -> !lone.isDead(square)).toArray();
    }
    if (unfinished == null) {
      int boxes = affordableBoxes(liveSquares.length);
      if (boxes > (table == null ? 1 : table.boxes())) {
        unfinished = new SubsetTable(floor, liveSquares, boxes);
      }
    }
    if (unfinished != null && unfinished.fill((long) moreStates * STEPS_FOR_A_STATE)) {
      table = unfinished;
      unfinished = null;
    }
    return table;
  }

  private int affordableBoxes(int live) {
    int all = floor.starts.length;
    if (live > SubsetTable.MOST_LIVE_SQUARES || all != floor.goals.length) {
      return 0;
    }
    long cheap = Math.min(CHEAP_ENTRIES, states * ENTRIES_FOR_A_STATE);
    long mostEntries = Math.min(MOST_ENTRIES, Math.max(cheap, states * DEAR_ENTRIES_FOR_A_STATE));
    long mostSubsets = Math.min(MOST_SUBSETS, FIRST_SUBSETS + states / STATES_FOR_A_SUBSET);
    int boxes = 1;
    while (boxes < Math.min(all - 1, SubsetTable.MOST_BOXES)
        && SubsetTable.entries(floor, live, boxes + 1) <= mostEntries
        && SubsetTable.choose(all, boxes + 1) <= mostSubsets) {
      boxes++;
    }
    return boxes;
  }
}
