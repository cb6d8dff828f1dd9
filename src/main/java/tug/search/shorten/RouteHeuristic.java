package tug.search.shorten;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import tug.engine.Board;
import tug.engine.Grid;
import tug.state.MemoryBudget;

/** Guesses the moves left from a board: to become like some board of a route, and follow it on. */
final class RouteHeuristic {
  /** An object counts as no farther than this from its like, also where there is none. */
  private static final int FARTHEST = 12;

  private static final int OBJECT_TOO_MANY = 4;

  private final RouteBoards route;
  private final Grid grid;
  private final MemoryBudget budget;

  // For each kind and cell, the steps to the nearest such object on each of the route's boards.
  private final Int2ObjectMap<int[]> gaps = new Int2ObjectOpenHashMap<>();
  private final int[] sums;
  private boolean onRoute;

  RouteHeuristic(RouteBoards route, Grid grid, MemoryBudget budget) {
    this.budget = budget;
    this.route = route;
    this.grid = grid;
    sums = new int[route.boards.size()];
  }

  /** The guess in half moves, where bringing an object one cell nearer takes {@code halves}. */
  int guess(Board board, int halves) {
    Arrays.fill(sums, 0);
    for (int id = 0; id < board.idCount(); id++) {
      if (board.exists(id) && !route.isScenery(board, id)) {
        int[] gap = gapsOf(RouteBoards.placing(board, id));
        for (int i = 0; i < sums.length; i++) {
          sums[i] += gap[i];
        }
      }
    }
    int least = Integer.MAX_VALUE;
    onRoute = false;
    for (int i = 0; i < sums.length; i++) {
      int gap =
          sums[i] + OBJECT_TOO_MANY * Math.abs(route.boards.get(i).length - board.population());
      onRoute |= gap == 0;
      least = Math.min(least, 2 * (sums.length - i) + halves * gap);
    }
    return least;
  }

  /** Whether the board last guessed at looks just like one of the route's. */
  boolean isOnRoute() {
    return onRoute;
  }

  private int[] gapsOf(int placing) {
    int[] known = gaps.get(placing);
    if (known == null) {
      known = budget.ints(sums.length);
      for (int i = 0; i < known.length; i++) {
        known[i] = gapOn(route.boards.get(i), placing);
      }
      gaps.put(placing, known);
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
