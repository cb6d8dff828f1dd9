package tug.search.follow;

import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.Limits;
import tug.search.Progress;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.RouteFilter;
import tug.state.MemoryBudget;

/**
 * How far the search by macro moves gets when it is told how far along a known route each board is.
 * It has its own operators and its own draws, so where it stops, a kind of move is missing.
 *
 * @param won whether it has won, by that route or another
 * @param moves those of the route whose work it has done: all, if it has won
 * @param turns those that it has played
 */
public record FollowResult(boolean won, int moves, long turns) {
  /** The puzzle must have {@link Puzzle#macroAdvice}, and the route must win with its last move. */
  public static FollowResult of(Puzzle puzzle, Route route, Limits limits) {
    Findings findings = new Findings(puzzle, RouteFilter.NONE, Progress.SILENT);
    Deadline deadline = Deadline.of(limits);
    int farthest = 0;
    boolean fits = true;
    for (int attempt = 0; fits && !findings.isDecided() && !deadline.passed(); attempt++) {
      Follower follower = new Follower(findings, route, limits, attempt);
      fits = MemoryBudget.suffices(() -> follower.run(deadline));
      farthest = Math.max(farthest, follower.movesDone());
    }
    boolean won = findings.route() != null;
    return new FollowResult(won, won ? route.length() : farthest, deadline.turnsPlayed());
  }
}
