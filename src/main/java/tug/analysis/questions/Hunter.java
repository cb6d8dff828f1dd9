package tug.analysis.questions;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tug.analysis.Grading;
import tug.analysis.Hunt;
import tug.analysis.Idea;
import tug.analysis.Intention;
import tug.analysis.Mending;
import tug.analysis.Winnable;
import tug.analysis.graph.Savings;
import tug.level.Level;
import tug.puzzle.Puzzle;
import tug.search.Aim;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.core.Strategy;
import tug.search.portfolio.Solver;

/** Looks for other ways to win than the intended one, and says how hard it has looked. */
final class Hunter {
  private final Puzzle puzzle;
  private final IdeaBook book;
  private final OtherWays otherWays;
  private final Needs needs;
  private final Intention intention;
  private final @Nullable Idea intended;
  private final Grader grader;
  private boolean solvesUnaided;
  private @Nullable Mending mending;

  /** The book has a route. With no intended idea, that was found unaided. */
  Hunter(
      Puzzle puzzle,
      IdeaBook book,
      OtherWays otherWays,
      Needs needs,
      Intention intention,
      @Nullable Idea intended) {
    this.puzzle = puzzle;
    this.book = book;
    this.otherWays = otherWays;
    this.needs = needs;
    this.intention = intention;
    this.intended = intended;
    grader = new Grader(puzzle, intention, intended);
    solvesUnaided = intended == null;
  }

  void schedule(Agenda agenda) {
    otherWays.huntOnWhile(() -> !hasCheese());
    intention
        .needs()
        .forEach(need -> otherWays.challenge(need, intended == null ? book.best() : intended));
    Idea meant = intended;
    if (meant == null) {
      return;
    }
    otherWays.challenge(meant, Agenda.Topic.HUNT);
    // With no words only a shortcut is left to find, and shortening must keep its share.
    agenda.add(hasWords() ? Agenda.Topic.UNAIDED : Agenda.Topic.LENGTH, 1, this::solveUnaided);
    if (puzzle.macroAdvice().isPresent()) {
      agenda.add(Agenda.Topic.HUNT, 2, deadline -> findShortcut(meant, deadline));
    }
  }

  /** It finds the plainest way to win, and shows whether the level is within the search's reach. */
  private boolean solveUnaided(Deadline deadline) {
    if (hasCheese() || (!hasWords() && isLengthProved())) {
      return true;
    }
    Verdict verdict = new Solver(puzzle, deadline).solve(Aim.ANY);
    book.learn(verdict);
    if (verdict instanceof Verdict.Solved solved) {
      solvesUnaided = true;
      otherWays.refine(book.add(solved));
    }
    return solvesUnaided;
  }

  private boolean findShortcut(Idea meant, Deadline deadline) {
    Idea best = book.bestOf(meant);
    while (mayHaveAShortcut(meant) && !deadline.passed()) {
      List<Strategy> mix =
          List.of(otherWays.departuresFrom(best).shorterThan(book.best().length()));
      if (!(new Solver(puzzle, deadline).solve(Aim.ANY, mix) instanceof Verdict.Solved solved)) {
        break;
      }
      best = book.add(solved);
      otherWays.refine(best);
    }
    return !mayHaveAShortcut(meant);
  }

  /** Once a bypass is the best route, the time is better spent on that. */
  private boolean mayHaveAShortcut(Idea meant) {
    return !isLengthProved() && !book.best().bypasses(meant);
  }

  Hunt conclude() {
    Idea meant = intended;
    boolean isBeaten = meant != null && book.bestOf(meant).length() < meant.length();
    return new Hunt(
        finding(),
        meant != null && isBeaten ? Savings.between(puzzle, meant, book.bestOf(meant)) : null,
        solvesUnaided,
        intention,
        gradings(),
        intention.playtests().stream()
            .filter(route -> Checker.wins(puzzle, route))
            .map(route -> grader.grade(book.ideaOf(route)))
            .toList(),
        mending);
  }

  /** Looks for edits that stop the cheese found so far. */
  void mend(Function<Level, Puzzle> compiler, Deadline deadline) {
    if (intended != null && hasCheese()) {
      mending =
          Mender.mend(
              puzzle,
              compiler,
              intended,
              intention.accepted(),
              gradings().stream().filter(Grading::isLoud).toList(),
              deadline);
    }
  }

  /** Whether more time might give a first fix, or a surer one. */
  boolean lacksAProvedFix() {
    return intended != null
        && hasCheese()
        && (mending == null || mending.fixes().stream().noneMatch(Mending.Fix::proved));
  }

  private List<Grading> gradings() {
    return book.ideas(false).stream().map(this::grade).sorted(Grading.WORST_FIRST).toList();
  }

  boolean hasCheese() {
    return book.ideas(false).stream().anyMatch(idea -> grade(idea).isLoud());
  }

  /** An idea goes by its best route. One that only adds to another is no news. */
  private Grading grade(Idea idea) {
    if (intended != null) {
      grader.discount(book.bestOf(intended));
    }
    Grading worst = grader.grade(book.bestOf(idea));
    boolean isNews = !book.isDetour(idea) || worst.grade() == Grading.Grade.INTENDED;
    return isNews ? worst : new Grading(idea, Grading.Grade.DETOUR, worst.skipped(), false);
  }

  private Hunt.Finding finding() {
    Idea meant = intended;
    if (book.shortestThat(
            idea ->
                !book.isDetour(idea)
                    && (meant == null
                        ? grade(idea).grade() == Grading.Grade.CHEESE
                        : idea.bypasses(meant)))
        .isPresent()) {
      return Hunt.Finding.BYPASSED;
    }
    if (meant == null ? areNeedsProved() : hasOneIdea(meant) && isLengthProved()) {
      return Hunt.Finding.NO_OTHER_WAY;
    }
    return solvesUnaided ? Hunt.Finding.NONE_FOUND : Hunt.Finding.TOO_HARD;
  }

  private boolean areNeedsProved() {
    return intention.needs().stream()
        .allMatch(need -> book.isImpossible(Restriction.doingWithout(need, puzzle)));
  }

  private boolean hasOneIdea(Idea meant) {
    return !hasWords()
        || (book.isComplete()
            && meant.changes().stream()
                .allMatch(change -> needs.of(change).without() == Winnable.NO));
  }

  /** Until it is, a shorter route may yet be a bypass or a shortcut. */
  private boolean isLengthProved() {
    return book.best().length() <= book.lowerBound();
  }

  private boolean hasWords() {
    return puzzle.level().hasText();
  }
}
