package tug.search.core;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import tug.engine.Board;
import tug.engine.Grid;
import tug.state.MemoryBudget;

/** Tells how far an object lies from the nearest of its kind on each board of a route. */
public final class RouteGaps {
  /** An object counts as no farther than this from its like, also where there is none. */
  private static final int FARTHEST = 12;

  private final RouteBoards route;
  private final Grid grid;
  private final MemoryBudget budget;
  private final Int2ObjectMap<int[]> byPlacing = new Int2ObjectOpenHashMap<>();

  public RouteGaps(RouteBoards route, Grid grid, MemoryBudget budget) {
    this.route = route;
    this.grid = grid;
    this.budget = budget;
  }

  /** In steps, for each board. The array must not be changed. */
  public int[] of(Board board, int id) {
    int placing = RouteBoards.placing(board, id);
    int[] known = byPlacing.get(placing);
    if (known == null) {
      known = budget.ints(route.boards.size());
      for (int i = 0; i < known.length; i++) {
        known[i] = gapOn(route.boards.get(i), placing);
      }
      byPlacing.put(placing, known);
    }
    return known;
  }

  private int gapOn(int[] sorted, int placing) {
    if (Arrays.binarySearch(sorted, placing) >= 0) {
      return 0;
    }
    int firstOfKind = placing & ~Board.CELL_MASK;
    int least = FARTHEST;
    // No object is in cell 0, so this finds where the kind begins.
    for (int at = ~Arrays.binarySearch(sorted, firstOfKind);
        at < sorted.length && (sorted[at] & ~Board.CELL_MASK) == firstOfKind;
        at++) {
      least =
          Math.min(least, grid.distance(sorted[at] & Board.CELL_MASK, placing & Board.CELL_MASK));
    }
    return least;
  }
}
