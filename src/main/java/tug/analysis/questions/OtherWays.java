package tug.analysis.questions;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import tug.analysis.Change;
import tug.analysis.Idea;
import tug.analysis.Winnable;
import tug.analysis.graph.RouteIdeas;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.portfolio.DepartureStrategy;

/**
 * Finds further ideas by forbidding parts of the known ones, in a level of any size.
 *
 * <p>A route that is not a mere extension of an idea skips one of its changes or has other winners.
 * So each of these is forbidden in turn, and likewise for every idea that this finds. If all
 * branches end in a proof that no route is left, the book is complete.
 */
final class OtherWays {
  private static final int MOST_BRANCHES = 2_000;

  // About how many times less often a long hunt pays. The last two were counted in the main game.
  private static final int RANK_OF_WINNERS = 4;
  private static final int RANK_OF_A_BREAK = 4;
  private static final int RANK_OF_A_FOUNDATION = 3;

  /** Shortening takes most accidents out of a route, and sooner. */
  private static final int RANK_OF_LEAVING_OUT = 8;

  private final Puzzle puzzle;
  private final IdeaBook book;
  private final Agenda agenda;
  private final Needs needs;
  private final Set<Restriction> asked = new HashSet<>();
  private final List<Idea> refined = new ArrayList<>();
  private final Map<Route, DepartureStrategy> departures = new HashMap<>();
  private int openBranches;
  private BooleanSupplier huntsOn = () -> false;

  OtherWays(Puzzle puzzle, IdeaBook book, Agenda agenda, Needs needs) {
    this.puzzle = puzzle;
    this.book = book;
    this.agenda = agenda;
    this.needs = needs;
  }

  /**
   * Asks of each of an idea's changes whether the level can be won without it.
   *
   * @param topic {@link Agenda.Topic#HUNT} for the idea that matters most
   */
  void challenge(Idea idea, Agenda.Topic topic) {
    if (puzzle.level().hasText()) {
      branch(Restriction.NONE, idea, topic);
    }
  }

  /** Asks whether the level can be won without what its designer says that it needs. */
  void challenge(Change need, Idea from) {
    Restriction without = Restriction.doingWithout(need, puzzle);
    agenda.add(
        Agenda.Topic.HUNT,
        1,
        deadline -> {
          boolean settled = settle(without, from, deadline);
          book.shortestThat(without::allows).ifPresent(this::refine);
          return settled;
        });
  }

  /**
   * A harmless way round one change may hide a worse one. While this holds, the hunt goes past it.
   */
  void huntOnWhile(BooleanSupplier condition) {
    huntsOn = condition;
  }

  DepartureStrategy departuresFrom(Idea idea) {
    return departures.computeIfAbsent(idea.route(), route -> DepartureStrategy.from(puzzle, route));
  }

  private void branch(Restriction restriction, Idea idea, Agenda.Topic topic) {
    for (Change change : idea.changes()) {
      Restriction further = restriction.without(change);
      boolean ranked = topic == Agenda.Topic.HUNT && !asked.contains(further);
      open(further, idea, topic, ranked ? rankOf(change, idea) : 1);
    }
    open(restriction.withoutWinners(idea.winners()), idea, topic, RANK_OF_WINNERS);
  }

  /** A foundation is a change without which the same errands miss most of the later changes. */
  private int rankOf(Change change, Idea idea) {
    List<Change> later =
        idea.changes().stream().dropWhile(other -> !other.equals(change)).skip(1).toList();
    Route without = departuresFrom(idea).imitate(puzzle, Restriction.NONE.without(change));
    Set<Change> made = RouteIdeas.firstMoves(puzzle, without).keySet();
    boolean foundation = 2 * later.stream().filter(made::contains).count() < later.size();
    return (change.makes() ? 1 : RANK_OF_A_BREAK) * (foundation ? RANK_OF_A_FOUNDATION : 1);
  }

  private void open(Restriction restriction, Idea from, Agenda.Topic topic, int rank) {
    if (asked.add(restriction)) {
      openBranches++;
      int size = restriction.size();
      if (size == 1 || asked.size() <= MOST_BRANCHES) {
        agenda.add(topic, rank * size * size, deadline -> follow(restriction, from, deadline));
      }
    }
  }

  /**
   * Returns whether the book has a route that keeps to a restriction, or a proof that none does.
   */
  private boolean settle(Restriction restriction, Idea from, Deadline deadline) {
    if (book.isImpossible(restriction) || book.shortestThat(restriction::allows).isPresent()) {
      return true;
    }
    Verdict verdict = restriction.solve(puzzle, departuresFrom(from), deadline);
    if (verdict instanceof Verdict.Solved solved) {
      book.add(solved);
    } else if (verdict instanceof Verdict.Unsolvable) {
      book.ruleOut(restriction);
    }
    return !(verdict instanceof Verdict.Unknown);
  }

  private boolean follow(Restriction restriction, Idea from, Deadline deadline) {
    if (!book.isComplete() && !settle(restriction, from, deadline)) {
      return false;
    }
    Optional<Idea> plainest =
        book.all().stream()
            .filter(restriction::allows)
            .min(Comparator.comparingInt(idea -> idea.changes().size()));
    if (plainest.isEmpty() && restriction.size() == 1) {
      restriction.changes().forEach(needs::question);
    } else if (plainest.isPresent() && !book.isComplete()) {
      refine(plainest.get());
      branch(
          restriction,
          plainest.get(),
          huntsOn.getAsBoolean() ? Agenda.Topic.HUNT : Agenda.Topic.FURTHER_IDEAS);
    }
    if (--openBranches == 0 && puzzle.doubt().isEmpty()) {
      book.markComplete();
    }
    return true;
  }

  /** The first route found wanders, and leans on rules by accident. This strips it down. */
  void refine(Idea idea) {
    if (refined.stream().noneMatch(idea::isSameAs)) {
      refined.add(idea);
      agenda.add(Agenda.Topic.PLAINNESS, 1, deadline -> shorten(idea, deadline));
      for (Change change : idea.changes()) {
        agenda.add(
            Agenda.Topic.PLAINNESS,
            RANK_OF_LEAVING_OUT,
            deadline -> leaveOut(idea, change, deadline));
      }
    }
  }

  private boolean shorten(Idea idea, Deadline deadline) {
    Idea entry = book.bestOf(idea);
    if (entry.length() <= book.lowerBound() || book.isDetour(entry)) {
      return true;
    }
    Verdict.Solved solved = Restriction.within(entry).shorten(puzzle, entry.route(), deadline);
    Idea shorter = book.add(solved);
    refine(shorter);
    if (shorter.length() < entry.length() && !shorter.isSameAs(entry)) {
      // Its own question goes on from here.
      return true;
    }
    return solved.shortest();
  }

  private boolean leaveOut(Idea idea, Change change, Deadline deadline) {
    if (book.isComplete()
        || book.all().stream().anyMatch(other -> isPlainer(other, idea))
        || book.isImpossible(Restriction.NONE.without(change))) {
      return true;
    }
    Idea entry = book.bestOf(idea);
    Verdict verdict =
        Restriction.within(entry).without(change).solve(puzzle, departuresFrom(entry), deadline);
    if (verdict instanceof Verdict.Solved solved) {
      refine(book.add(solved));
    }
    return Winnable.of(verdict) != Winnable.UNDECIDED;
  }

  private static boolean isPlainer(Idea one, Idea other) {
    return !one.isSameAs(other) && !other.avoids(one);
  }
}
