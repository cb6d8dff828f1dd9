package tug.search.portfolio;

import tug.engine.Game;
import tug.level.Metric;
import tug.level.Outcome;
import tug.level.Route;
import tug.puzzle.Continuation;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.Progress;
import tug.search.Request;
import tug.search.Verdict;
import tug.search.core.Constrained;
import tug.search.core.Deadline;
import tug.search.core.FilterCheck;
import tug.search.core.RouteFilter;

/** Solves a level by the routes that begin with given moves. Every promise is about those alone. */
public final class Opening {
  private static final String AFTER = "after the given moves, ";

  private Opening() {}

  /** The deadline is that of the request's limits. The verdict's lengths cover the whole route. */
  public static Verdict solve(Puzzle level, Route opening, Request request, Deadline deadline) {
    Constrained task = Constrained.of(level, request.constraints());
    Puzzle puzzle = task.puzzle();
    RouteFilter filter = task.filter();
    if (opening.length() == 0) {
      return new Solver(puzzle, filter, request.progress(), deadline).solveReadably(request.aim());
    }
    FilterCheck check = new FilterCheck(filter);
    Replay replay = Replay.of(puzzle, opening, check);
    Game game = replay.game();
    int given = puzzle.metric() == Metric.MOVES ? replay.turns() : replay.pushes();
    if (game.outcome() == Outcome.UNDEFINED) {
      return new Verdict.Unknown("nothing can be proved: " + game.reason(), given, 1, 0);
    }
    if (!check.allowsAll()) {
      return new Verdict.Unsolvable(
          "the given moves make or break a rule that they must not", 1, 0);
    }
    if (replay.won()) {
      return new Verdict.Solved(
          opening.prefix(replay.turns()), given, 1, 0, Verdict.Solved.GIVEN, given);
    }
    if (game.outcome() == Outcome.ENDED) {
      return puzzle.doubt().isPresent()
          ? new Verdict.Unknown("nothing can be proved: " + puzzle.doubt().get(), given, 1, 0)
          : new Verdict.Unsolvable(AFTER + "it is over: " + game.reason(), 1, 0);
    }
    Progress progress = request.progress().withBounds(bound -> bound + given);
    Solver rest = new Solver(new Continuation(puzzle, opening), filter, progress, deadline);
    return whole(opening, given, rest.solveReadably(request.aim()));
  }

  private static Verdict whole(Route opening, int given, Verdict rest) {
    if (rest instanceof Verdict.Solved solved) {
      return new Verdict.Solved(
          opening.followedBy(solved.route()),
          given + solved.lowerBound(),
          rest.states(),
          rest.turns(),
          solved.strategy(),
          given + solved.cost());
    }
    if (rest instanceof Verdict.Unknown unknown) {
      return new Verdict.Unknown(
          unknown.reason(), given + unknown.lowerBound(), rest.states(), rest.turns());
    }
    return new Verdict.Unsolvable(
        AFTER + ((Verdict.Unsolvable) rest).reason(), rest.states(), rest.turns());
  }
}
