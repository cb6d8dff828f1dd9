package tug.search.shorten;

import java.util.Arrays;
import tug.engine.Board;
import tug.engine.Grid;
import tug.search.core.RouteBoards;
import tug.search.core.RouteGaps;
import tug.state.MemoryBudget;

/** Guesses the moves left from a board: to become like some board of a route, and follow it on. */
final class RouteHeuristic {

  private static final int OBJECT_TOO_MANY = 4;

  private final RouteBoards route;
  private final RouteGaps gaps;
  private final int[] sums;
  private boolean onRoute;

  RouteHeuristic(RouteBoards route, Grid grid, MemoryBudget budget) {

    this.route = route;
    gaps = new RouteGaps(route, grid, budget);
    sums = new int[route.boards.size()];
  }

  /** The guess in half moves, where bringing an object one cell nearer takes {@code halves}. */
  int guess(Board board, int halves) {
    Arrays.fill(sums, 0);
    for (int id = 0; id < board.idCount(); id++) {
      if (board.exists(id) && !route.isScenery(board, id)) {
        int[] gap = gaps.of(board, id);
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
}
