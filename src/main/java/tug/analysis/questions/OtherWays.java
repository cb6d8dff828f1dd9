package tug.analysis.questions;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tug.analysis.Change;
import tug.analysis.Idea;
import tug.analysis.Need;
import tug.analysis.Winnable;
import tug.level.Piece;
import tug.puzzle.Puzzle;
import tug.search.Verdict;
import tug.search.core.Deadline;

/**
 * Finds further ideas by forbidding parts of the known ones, in a level of any size.
 *
 * <p>A route that is not a mere extension of an idea skips one of its changes or has other winners.
 * So each of these is forbidden in turn, and likewise for every idea that this finds. If all
 * branches end in a proof that no route is left, the book is complete.
 */
final class OtherWays {
  private static final int MOST_BRANCHES = 2_000;

  private final Puzzle puzzle;
  private final IdeaBook book;
  private final Agenda agenda;
  private final Set<Restriction> asked = new HashSet<>();

  private final List<Idea> refined = new ArrayList<>();
  private int openBranches;

  OtherWays(Puzzle puzzle, IdeaBook book, Agenda agenda) {
    this.puzzle = puzzle;
    this.book = book;
    this.agenda = agenda;
  }

  /** Asks of each of an idea's changes whether the level can be won without it. */
  void challenge(Idea idea) {
    if (puzzle.level().pieces().stream().anyMatch(Piece::isText)) {
      branch(Restriction.NONE, idea);
    }
  }

  Need need(Change change) {
    Restriction without = Restriction.NONE.without(change);
    Optional<Idea> other = book.shortestThat(without::allows);
    if (other.isPresent()) {
      return new Need(change, Winnable.YES, other.get());
    }
    boolean proved = book.isComplete() || book.isImpossible(without);
    return new Need(change, proved ? Winnable.NO : Winnable.UNDECIDED, null);
  }

  private void branch(Restriction restriction, Idea idea) {
    refine(idea);
    for (Change change : idea.changes()) {
      open(restriction.without(change));
    }
    open(restriction.withoutWinners(idea.winners()));
  }

  private void open(Restriction restriction) {
    if (asked.add(restriction)) {
      openBranches++;
      boolean isNeed = restriction.size() == 1 && restriction.winners().isEmpty();
      if (isNeed || asked.size() <= MOST_BRANCHES) {
        agenda.add(
            isNeed ? Agenda.Topic.NEEDS : Agenda.Topic.IDEAS,
            2 * restriction.size() * restriction.size(),
            deadline -> follow(restriction, deadline));
      }
    }
  }

  private boolean follow(Restriction restriction, Deadline deadline) {
    if (book.isComplete()) {
      return true;
    }
    if (!book.isImpossible(restriction)) {
      if (book.shortestThat(restriction::allows).isEmpty()) {
        Verdict verdict = restriction.solve(puzzle, deadline);
        if (verdict instanceof Verdict.Solved solved) {
          book.add(solved);
        } else if (verdict instanceof Verdict.Unsolvable) {
          book.ruleOut(restriction);
        } else {
          return false;
        }
      }
      book.all().stream()
          .filter(restriction::allows)
          .min(Comparator.comparingInt(idea -> idea.changes().size()))
          .ifPresent(idea -> branch(restriction, idea));
    }
    if (--openBranches == 0 && puzzle.doubt().isEmpty()) {
      book.markComplete();
    }
    return true;
  }

  /** The first route found wanders, and changes rules by accident. This strips it down. */
  private void refine(Idea idea) {
    if (refined.stream().noneMatch(idea::isSameAs)) {
      refined.add(idea);
      agenda.add(Agenda.Topic.LENGTH, 1, deadline -> shorten(idea, deadline));
      for (Change change : idea.changes()) {
        agenda.add(Agenda.Topic.IDEAS, 1, deadline -> leaveOut(idea, change, deadline));
      }
    }
  }

  private boolean shorten(Idea idea, Deadline deadline) {
    Idea entry = book.entryFor(idea);
    if (entry.shortest() || book.isDetour(entry)) {
      return true;
    }
    Verdict.Solved solved = Restriction.within(idea).shorten(puzzle, entry.route(), deadline);
    refine(book.add(solved));
    return solved.shortest();
  }

  private boolean leaveOut(Idea idea, Change change, Deadline deadline) {
    Restriction fewer = Restriction.within(idea).without(change);
    if (book.isComplete()
        || book.all().stream().anyMatch(other -> isPlainer(other, idea))
        || need(change).without() == Winnable.NO) {
      return true;
    }
    Verdict verdict = fewer.solve(puzzle, deadline);
    if (verdict instanceof Verdict.Solved solved) {
      refine(book.add(solved));
    }
    return Winnable.of(verdict) != Winnable.UNDECIDED;
  }

  private static boolean isPlainer(Idea one, Idea other) {
    return !one.isSameAs(other) && !other.avoids(one);
  }
}
