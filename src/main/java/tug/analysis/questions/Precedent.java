package tug.analysis.questions;

import java.util.List;
import java.util.Optional;
import tug.analysis.Idea;
import tug.analysis.graph.RouteIdeas;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.portfolio.DepartureStrategy;

/** A route that has won one version of a level, to be done again on others. */
record Precedent(Idea idea, DepartureStrategy departures) {
  private static final int TRIES_AT_ERRANDS = 4;

  static Precedent of(Puzzle puzzle, Idea idea) {
    return new Precedent(idea, DepartureStrategy.from(puzzle, idea.route()));
  }

  /** A win that keeps to a restriction, with no search. */
  Optional<Route> redo(Puzzle edited, Restriction restriction, Deadline deadline) {
    return departures.movedTo(edited).redo(edited, restriction, TRIES_AT_ERRANDS, deadline);
  }

  /**
   * The same, under the first of some restrictions that its own route keeps to, or else by its own
   * idea.
   */
  Optional<Route> redo(Puzzle edited, List<Restriction> restrictions, Deadline deadline) {
    Restriction kept =
        restrictions.stream()
            .filter(each -> each.allows(idea))
            .findFirst()
            .orElse(Restriction.within(idea));
    return redo(edited, kept, deadline);
  }

  /** A win by this very idea, with no search. */
  Optional<Idea> adapt(Puzzle edited, Deadline deadline) {
    return redo(edited, Restriction.within(idea), deadline)
        .flatMap(route -> ifAlike(edited, route));
  }

  /** The same, with a search for whatever the errands no longer do. */
  Optional<Idea> adaptBySearch(Puzzle edited, Deadline deadline) {
    return adapt(edited, deadline)
        .or(
            () ->
                Restriction.within(idea).solve(edited, departures.movedTo(edited), deadline)
                        instanceof Verdict.Solved solved
                    ? ifAlike(edited, solved.route())
                    : Optional.empty());
  }

  private Optional<Idea> ifAlike(Puzzle edited, Route route) {
    return RouteIdeas.of(edited, route, idea.changes()).filter(other -> !other.avoids(idea));
  }
}
