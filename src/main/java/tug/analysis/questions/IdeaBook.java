package tug.analysis.questions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tug.analysis.Idea;
import tug.analysis.graph.RouteIdeas;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.Verdict;
import tug.search.core.Contradiction;

/**
 * The ideas found so far, each with its shortest known route, and what is proved of all routes.
 * Every route in it was replayed, and one that belies a proof throws a {@link Contradiction}.
 */
final class IdeaBook {
  private static final Comparator<Idea> SHORTEST_FIRST =
      Comparator.comparingInt(Idea::length).thenComparingInt(idea -> idea.changes().size());

  private final Puzzle puzzle;
  private final List<Idea> ideas = new ArrayList<>();
  private final List<Restriction> impossible = new ArrayList<>();
  private final Map<Route, String> finders = new HashMap<>();
  private int lowerBound;
  private boolean complete;

  IdeaBook(Puzzle puzzle) {
    this.puzzle = puzzle;
  }

  /**
   * Takes a winning route, and returns the book's entry for its idea.
   *
   * @param shortest whether its idea is proved to have no shorter route
   */
  Idea add(Route route, boolean shortest) {
    Idea played =
        RouteIdeas.of(puzzle, route)
            .orElseThrow(() -> new IllegalStateException("a route that was found does not win"));
    Idea known = entryFor(played);
    if ((known.shortest() && played.length() < known.length())
        || (shortest && known.length() < played.length())) {
      Idea shorter = played.length() < known.length() ? played : known;
      throw new Contradiction(shorter.route(), "its idea has no route so short");
    }
    if (complete && ideas.stream().allMatch(played::avoids)) {
      throw new Contradiction(route, "every idea was known");
    }
    Idea entry = known.length() <= played.length() ? known : played;
    entry = shortest ? provedShortest(entry) : entry;
    ideas.remove(known);
    ideas.add(entry);
    ideas.sort(SHORTEST_FIRST);
    crossCheck(entry);
    return entry;
  }

  /** The same for a search's route, whose finder is kept. */
  Idea add(Verdict.Solved solved) {
    finders.putIfAbsent(solved.route(), solved.strategy());
    return add(solved.route(), solved.shortest());
  }

  /**
   * The strategy that found the best route. Those that no search found are from the state graph.
   */
  String finderOfBest() {
    return finders.getOrDefault(best().route(), "bfs");
  }

  static Idea provedShortest(Idea idea) {
    return new Idea(idea.route(), idea.changes(), idea.winners(), true);
  }

  /** The verdict that follows from a route that is known to win. */
  static Verdict.Solved given(Route route) {
    return new Verdict.Solved(route, 0, 1, 0, Verdict.Solved.GIVEN);
  }

  /** Takes what a search of the whole level, with no restriction, has found and proved. */
  void learn(Verdict verdict) {
    if (verdict instanceof Verdict.Solved solved) {
      add(solved);
      proveAtLeast(solved.lowerBound());
    } else if (verdict instanceof Verdict.Unknown unknown) {
      proveAtLeast(unknown.lowerBound());
    } else {
      ruleOut(Restriction.NONE);
    }
  }

  /** Takes a proof that no winning route is shorter. */
  void proveAtLeast(int moves) {
    lowerBound = Math.max(lowerBound, moves);
    ideas.forEach(this::crossCheck);
  }

  /** Takes a proof that no winning route keeps to a list of what is forbidden. */
  void ruleOut(Restriction restriction) {
    impossible.add(restriction);
    ideas.forEach(this::crossCheck);
  }

  private void crossCheck(Idea idea) {
    Contradiction.checkBound(idea.route(), lowerBound);
    if (impossible.stream().anyMatch(restriction -> restriction.allows(idea))) {
      throw new Contradiction(idea.route(), "none wins in that way");
    }
  }

  int lowerBound() {
    return lowerBound;
  }

  boolean isImpossible(Restriction restriction) {
    return impossible.stream().anyMatch(restriction::includes);
  }

  /** The same idea with its best known route. */
  Idea entryFor(Idea idea) {
    return ideas.stream().filter(idea::isSameAs).findFirst().orElse(idea);
  }

  /** Shortest first. */
  List<Idea> all() {
    return Collections.unmodifiableList(ideas);
  }

  /** The idea with the shortest route. The book must not be empty. */
  Idea best() {
    return ideas.get(0);
  }

  boolean isDetour(Idea idea) {
    return ideas.stream().anyMatch(idea::isDetourOf);
  }

  Optional<Idea> shortestThat(Predicate<Idea> fits) {
    return ideas.stream().filter(fits).findFirst();
  }

  /** Whether every winning route makes all the changes of some idea here, and has its winners. */
  boolean isComplete() {
    return complete;
  }

  void markComplete() {
    complete = true;
  }
}
