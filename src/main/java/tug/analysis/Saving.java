package tug.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.level.Route;

/**
 * Where a shorter route with the same idea gains most on the intended one. A route's legs end with
 * the changes of its idea, and the last with the win.
 *
 * @param route the whole shorter route
 * @param after the change with which that leg begins, or null for the start
 * @param until the change with which it ends, or null for the win
 * @param intendedMoves the leg's length on the intended route, without any circles that it walks
 * @param spared the names of the things that only the intended route destroys or makes
 */
public record Saving(
    Route route,
    @Nullable Change after,
    @Nullable Change until,
    int intendedMoves,
    int moves,
    List<String> spared) {
  private static final int LEAST_MOVES_SAVED = 10;

  /** Whether it is more than tidier play: it spares something, or a third of a long leg. */
  public boolean isShortcut() {
    return !spared.isEmpty()
        || (intendedMoves - moves >= LEAST_MOVES_SAVED && 3 * moves <= 2 * intendedMoves);
  }
}
