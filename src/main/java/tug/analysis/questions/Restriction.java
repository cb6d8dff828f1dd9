package tug.analysis.questions;

import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import tug.analysis.Change;
import tug.analysis.Idea;
import tug.analysis.graph.RouteIdeas;
import tug.engine.Game;
import tug.engine.Rulebook;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.Aim;
import tug.search.Progress;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.core.RouteFilter;
import tug.search.portfolio.DepartureStrategy;
import tug.search.portfolio.Solver;

/**
 * What a route may not do.
 *
 * @param changes the changes that it may not make; if {@code only}, the only ones that it may
 * @param winners the winners that it may not have; if {@code only}, the only ones that it may
 */
record Restriction(Set<Change> changes, Set<List<String>> winners, boolean only)
    implements RouteFilter {
  static final Restriction NONE = new Restriction(Set.of(), Set.of(), false);

  /** Allows an idea's route, and those that leave out some of its changes. */
  static Restriction within(Idea idea) {
    return new Restriction(Set.copyOf(idea.allChanges()), Set.of(idea.winners()), true);
  }

  /** Allows the routes that belie a need. A rule of the start is also made by a further copy. */
  static Restriction doingWithout(Change need, Puzzle puzzle) {
    Restriction without = NONE.without(need);
    int copies = need.makes() ? puzzle.newGame().rules().count(need.rule()) : 0;
    for (int copy = 2; copy <= copies + 1; copy++) {
      without = without.without(new Change(true, Rulebook.nameOf(need.rule(), copy)));
    }
    return without;
  }

  Restriction without(Change change) {
    Set<Change> one = Set.of(change);
    return new Restriction(
        Set.copyOf(only ? Sets.difference(changes, one) : Sets.union(changes, one)), winners, only);
  }

  Restriction withoutWinners(List<String> names) {
    return new Restriction(changes, Set.copyOf(Sets.union(winners, Set.of(names))), false);
  }

  /** The number of things that it names. */
  int size() {
    return changes.size() + winners.size();
  }

  /** For two lists of what is forbidden: whether this forbids all that the other does. */
  boolean includes(Restriction other) {
    return changes.containsAll(other.changes) && winners.containsAll(other.winners);
  }

  boolean allows(Idea idea) {
    return allowsWinners(idea.winners()) && allowsEach(idea.allChanges());
  }

  /** Searches from the start, and from along a known route. */
  Verdict solve(Puzzle puzzle, DepartureStrategy known, Deadline deadline) {
    return new Solver(puzzle, this, Progress.SILENT, deadline).solve(Aim.ANY, known.inMix());
  }

  Verdict.Solved shorten(Puzzle puzzle, Route route, Deadline deadline) {
    return new Solver(puzzle, this, Progress.SILENT, deadline).shorten(route);
  }

  private boolean allowsEach(Collection<Change> made) {
    return only ? changes.containsAll(made) : Collections.disjoint(changes, made);
  }

  private boolean allowsWinners(List<String> names) {
    return winners.contains(names) == only;
  }

  @Override
  public boolean allowsChange(Rulebook before, Rulebook after) {
    return allowsEach(Change.between(before.copies(), after.copies()));
  }

  @Override
  public boolean allowsWin(Game game) {
    return winners.isEmpty() || allowsWinners(RouteIdeas.winnersOf(game));
  }
}
