package tug.analysis.questions;

import static tug.analysis.Check.Result.FAILED;
import static tug.analysis.Check.Result.PASSED;
import static tug.analysis.Check.Result.UNDECIDED;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tug.analysis.Change;
import tug.analysis.Check;
import tug.analysis.Expectations;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.Aim;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.portfolio.DepartureStrategy;
import tug.search.portfolio.Solver;

/** Tests what a designer expects of a level. */
public final class Checker {
  private final Puzzle puzzle;
  private final Deadline deadline;
  private final IdeaBook book;

  private Checker(Puzzle puzzle, Deadline whole) {
    this.puzzle = puzzle;
    deadline = Agenda.withMargin(whole);
    book = new IdeaBook(puzzle);
  }

  /**
   * One check for the verdict, and one for each further expectation.
   *
   * @param lastRoute a route that won an earlier version of the level, to try before any search
   */
  public static List<Check> check(
      Puzzle puzzle, Expectations expected, @Nullable Route lastRoute, Deadline whole) {
    return new Checker(puzzle, whole).check(expected, lastRoute);
  }

  /** Whether a route wins. It may come from a version of the level under other rules. */
  public static boolean wins(Puzzle puzzle, Route route) {
    boolean isGame = puzzle.level().rules().equals("game");
    List<Move> known = puzzle.newGame().moves();
    return route.moves().stream()
            .allMatch(
                move -> move.isOnSecondKeys() ? isGame : !move.pulls() || known.contains(move))
        && Replay.of(puzzle, route).won();
  }

  static boolean winsOnItsLastMove(Puzzle puzzle, Route route) {
    return wins(puzzle, route) && Replay.of(puzzle, route).turns() == route.length();
  }

  private List<Check> check(Expectations expected, @Nullable Route lastRoute) {
    Route intended = expected.intended();
    Stream.of(lastRoute, intended)
        .filter(route -> route != null && wins(puzzle, route))
        .forEach(route -> book.add(route, false));
    Verdict verdict =
        book.all().isEmpty()
            ? OtherGoals.mentionedIn(new Solver(puzzle, deadline).solve(Aim.ANY), puzzle, deadline)
            : IdeaBook.given(book.best().route());
    List<Check> checks = new ArrayList<>(List.of(checkVerdict(expected.solvable(), verdict)));
    if (intended != null) {
      checks.add(checkIntended(intended));
    }
    expected.otherRoutes().forEach(route -> checks.add(checkIntended(route)));
    if (verdict instanceof Verdict.Solved solved) {
      book.learn(solved);
      puzzle.refutation().ifPresent(reason -> book.ruleOut(Restriction.NONE));
      List<Function<Deadline, Check>> searches = new ArrayList<>();
      expected.shortest().ifPresent(length -> searches.add(part -> checkShortest(length, part)));
      expected.needs().forEach(change -> searches.add(part -> checkNeed(change, part)));
      checks.addAll(shareTime(searches));
    }
    return checks;
  }

  private List<Check> shareTime(List<Function<Deadline, Check>> searches) {
    List<Check> checks = new ArrayList<>();
    for (Function<Deadline, Check> search : searches) {
      checks.add(search.apply(deadline.share(1.0 / (searches.size() - checks.size()))));
    }
    // Those that were quick have left time for a second try at the others.
    for (int i = 0; i < checks.size(); i++) {
      if (checks.get(i).result() == UNDECIDED && deadline.ticksLeft() > deadline.ticksSpent() / 2) {
        checks.set(i, searches.get(i).apply(deadline));
      }
    }
    return checks;
  }

  private static Check checkVerdict(boolean solvable, Verdict verdict) {
    String expected = solvable ? "expect: solvable" : "expect: unsolvable";
    if (verdict instanceof Verdict.Solved solved) {
      return new Check(expected, solvable ? PASSED : FAILED, "it can be won", solved.route());
    }
    if (verdict instanceof Verdict.Unsolvable unsolvable) {
      String found = "it cannot be won: " + unsolvable.reason();
      return new Check(expected, solvable ? FAILED : PASSED, found, null);
    }
    return undecided(expected, verdict);
  }

  private Check checkIntended(Route route) {
    String expected = "intended: " + route;
    Replay replay = Replay.of(puzzle, route);
    if (replay.game().outcome() == Outcome.UNDEFINED) {
      String found = "move " + replay.turns() + " has no one result: " + replay.game().reason();
      return new Check(expected, UNDECIDED, found, null);
    }
    if (!replay.won()) {
      return new Check(expected, FAILED, "it does not win", null);
    }
    if (replay.turns() < route.length()) {
      String found = "it has already won on move " + replay.turns() + " of " + route.length();
      return new Check(expected, FAILED, found, route.prefix(replay.turns()));
    }
    return new Check(expected, PASSED, "it wins", route);
  }

  private Check checkShortest(int length, Deadline part) {
    String expected = "shortest: " + length;
    Verdict.Solved solved = new Solver(puzzle, part).shorten(book.best().route());
    book.learn(solved);
    Route route = solved.route();
    if (solved.shortest()) {
      String found = "the shortest route has length " + route.length();
      return new Check(expected, route.length() == length ? PASSED : FAILED, found, route);
    }
    boolean refuted = route.length() < length || solved.lowerBound() > length;
    String found = "the shortest route has length " + solved.lowerBound() + " to " + route.length();
    return new Check(expected, refuted ? FAILED : UNDECIDED, found, route);
  }

  private Check checkNeed(Change change, Deadline part) {
    String expected = "needs: " + change;
    Restriction without = Restriction.doingWithout(change, puzzle);
    Verdict verdict =
        book.shortestThat(without::allows)
            .<Verdict>map(idea -> IdeaBook.given(idea.route()))
            .orElseGet(
                () ->
                    without.solve(
                        puzzle, DepartureStrategy.from(puzzle, book.best().route()), part));
    if (verdict instanceof Verdict.Solved solved) {
      book.add(solved.route(), false);
      return new Check(expected, FAILED, "it can be won without that", solved.route());
    }
    if (verdict instanceof Verdict.Unsolvable) {
      book.ruleOut(without);
      return new Check(expected, PASSED, "it cannot be won without that", null);
    }
    return undecided(expected, verdict);
  }

  private static Check undecided(String expected, Verdict verdict) {
    String reason = ((Verdict.Unknown) verdict).reason();
    return new Check(expected, UNDECIDED, "no route and no proof found: " + reason, null);
  }
}
