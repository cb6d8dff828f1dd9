package tug.analysis.questions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import tug.analysis.Change;
import tug.analysis.Idea;
import tug.analysis.graph.RouteIdeas;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.Verdict;
import tug.search.core.Contradiction;

/**
 * The winning routes found so far, and what is proved of all routes. Every route in it was
 * replayed, and one that belies a proof throws a {@link Contradiction}.
 *
 * <p>Proofs speak of the changes that a route makes, and ideas of those on which it depends. So an
 * idea has an entry for each set of changes that its routes make in passing.
 */
final class IdeaBook {
  private static final Comparator<Idea> SHORTEST_FIRST =
      Comparator.comparingInt(Idea::length)
          .thenComparingInt(idea -> idea.changes().size())
          .thenComparingInt(idea -> idea.inPassing().size());

  /** The routes that make just these changes, and have these winners. */
  private record Course(Set<Change> changes, List<String> winners) {
    static Course of(Idea idea) {
      return new Course(Set.copyOf(idea.allChanges()), idea.winners());
    }

    boolean includes(Idea idea) {
      return winners.equals(idea.winners()) && changes.containsAll(idea.changes());
    }
  }

  private final Puzzle puzzle;
  private final List<Idea> entries = new ArrayList<>();
  private final Map<Route, Idea> played = new HashMap<>();
  private final Map<Course, Integer> leastMoves = new HashMap<>();
  private final List<Restriction> impossible = new ArrayList<>();
  private final Map<Route, String> finders = new HashMap<>();
  private Set<Change> favoured = Set.of();
  private int lowerBound;
  private boolean complete;

  IdeaBook(Puzzle puzzle) {
    this.puzzle = puzzle;
  }

  /**
   * Takes a winning route, and returns the book's entry for it. The first route sets the terms: the
   * later ones are told by its changes wherever they can be.
   *
   * @param shortest whether it is proved that no shorter route makes just the same changes
   */
  Idea add(Route route, boolean shortest) {
    Idea idea = ideaOf(route);
    favoured = entries.isEmpty() ? idea.changes() : favoured;
    Course way = Course.of(idea);
    if (complete && entries.stream().noneMatch(way::includes)) {
      throw new Contradiction(route, "every idea was known");
    }
    if (shortest) {
      leastMoves.merge(way, idea.length(), Math::max);
    }
    Idea known = entryFor(idea);
    entries.remove(known);
    Idea entry = known.length() <= idea.length() ? known : idea;
    entries.add(entry);
    entries.sort(SHORTEST_FIRST);
    entries.forEach(this::crossCheck);
    return entry;
  }

  /** The idea of a winning route, with that very route. */
  Idea ideaOf(Route route) {
    return played.computeIfAbsent(route, this::play);
  }

  private Idea play(Route route) {
    return RouteIdeas.of(puzzle, route, favoured)
        .orElseThrow(() -> new IllegalStateException("a route that was found does not win"));
  }

  /** The same for a search's route, whose finder is kept. */
  Idea add(Verdict.Solved solved) {
    finders.putIfAbsent(solved.route(), solved.strategy());
    return add(solved.route(), false);
  }

  /**
   * The strategy that found the best route. Those that no search found are from the state graph.
   */
  String finderOfBest() {
    return finders.getOrDefault(best().route(), "bfs");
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
    entries.forEach(this::crossCheck);
  }

  /** Takes a proof that no winning route keeps to a list of what is forbidden. */
  void ruleOut(Restriction restriction) {
    impossible.add(restriction);
    entries.forEach(this::crossCheck);
  }

  private void crossCheck(Idea idea) {
    Contradiction.checkBound(idea.route(), idea.length(), lowerBound);
    if (idea.length() < leastMoves.getOrDefault(Course.of(idea), 0)) {
      throw new Contradiction(idea.route(), "none with its changes is so short");
    }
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

  /** The same idea, with the same changes in passing, and its best known route. */
  Idea entryFor(Idea idea) {
    return shortestThat(entry -> entry.isSameAs(idea) && entry.inPassing().equals(idea.inPassing()))
        .orElse(idea);
  }

  /** The same idea with the best known of all its routes. */
  Idea bestOf(Idea idea) {
    return shortestThat(idea::isSameAs).orElse(idea);
  }

  /** Every entry, shortest first. */
  List<Idea> all() {
    return Collections.unmodifiableList(entries);
  }

  /**
   * Each idea once, shortest first, marked if it is proved to have no shorter route.
   *
   * @param everyWayListed whether the shortest route for each set of changes has been added
   */
  List<Idea> ideas(boolean everyWayListed) {
    List<Idea> ideas = new ArrayList<>();
    for (Idea idea : entries) {
      if (ideas.stream().noneMatch(idea::isSameAs)) {
        boolean shortest =
            idea.length() <= lowerBound
                || (everyWayListed
                    && entries.stream()
                        .noneMatch(
                            other ->
                                other.length() < idea.length() && Course.of(other).includes(idea)));
        ideas.add(marked(idea, shortest));
      }
    }
    return ideas;
  }

  /** An entry, marked as shortest if no route at all is shorter. */
  Idea marked(Idea entry) {
    return marked(entry, entry.length() <= lowerBound);
  }

  private static Idea marked(Idea idea, boolean shortest) {
    return new Idea(idea.route(), idea.changes(), idea.inPassing(), idea.winners(), shortest);
  }

  /** The entry with the shortest route. The book must not be empty. */
  Idea best() {
    return entries.get(0);
  }

  boolean isDetour(Idea idea) {
    return entries.stream().anyMatch(idea::isDetourOf);
  }

  Optional<Idea> shortestThat(Predicate<Idea> fits) {
    return entries.stream().filter(fits).findFirst();
  }

  /** Whether every winning route makes all the changes of some idea here, and has its winners. */
  boolean isComplete() {
    return complete;
  }

  void markComplete() {
    complete = true;
  }
}
