package tug.analysis.questions;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tug.analysis.Analysis;
import tug.analysis.Check;
import tug.analysis.Expectations;
import tug.analysis.Hint;
import tug.analysis.Intention;
import tug.analysis.Mending;
import tug.analysis.Revision;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.Aim;
import tug.search.Progress;
import tug.search.Request;
import tug.search.Verdict;
import tug.search.core.Constrained;
import tug.search.core.Deadline;
import tug.search.core.Strategy;
import tug.search.portfolio.Opening;
import tug.search.portfolio.Solver;

/**
 * The one way by which an answer reaches a user. Searches know only the standard rules, and mods
 * may change any of them, so of a modded level it promises nothing.
 */
public final class ModGuard {
  /**
   * What may be said of a level.
   *
   * @param standard what the standard rules give, which is the answer unless the level is modded
   * @param caveat why the answer is withheld and what the standard rules give; otherwise empty
   */
  public record Judgement<T>(T answer, T standard, String caveat) {
    public static <T> Judgement<T> plain(T answer) {
      return new Judgement<>(answer, answer, "");
    }

    public boolean isWithheld() {
      return !caveat.isEmpty();
    }
  }

  private ModGuard() {}

  /** The verdict of a modded level that the standard rules refuse, as for a word of its own. */
  public static Optional<Verdict.Unknown> ofUnplayable(
      Level level, Function<Level, Puzzle> compiler) {
    try {
      if (isModded(level)) {
        Puzzle unused = compiler.apply(level);
      }
      return Optional.empty();
    } catch (LevelException e) {
      String caveat = caveat(level, "it cannot be played: " + e.getMessage());
      return Optional.of(new Verdict.Unknown(caveat, 0, 0, 0));
    }
  }

  /** As {@link Opening#solve}. The opening may be empty. */
  public static Judgement<Verdict> solve(
      Puzzle puzzle, Route opening, Request request, Deadline deadline) {
    Request told = request.withProgress(progressOf(puzzle, request));
    Verdict verdict = Opening.solve(puzzle, opening, told, deadline);
    return rule(puzzle.level(), OtherGoals.mentionedIn(verdict, puzzle, deadline));
  }

  /** Looks for any route by one strategy alone. */
  public static Judgement<Verdict> solveBy(Strategy strategy, Puzzle puzzle, Deadline deadline) {
    Verdict verdict = new Solver(puzzle, deadline).solve(Aim.ANY, List.of(strategy));
    return rule(puzzle.level(), OtherGoals.mentionedIn(verdict, puzzle, deadline));
  }

  /** As {@link Solver#shorten}, but with mods even a route that does not win is not refused. */
  public static Judgement<Verdict> shorten(
      Puzzle level, Route route, Request request, Deadline deadline) {
    Constrained task = Constrained.of(level, request.constraints());
    Puzzle puzzle = task.puzzle();
    if (isModded(puzzle.level()) && !Replay.of(puzzle, route).won()) {
      String caveat = caveat(puzzle.level(), "the route does not win");
      Verdict unknown = new Verdict.Unknown(caveat, 0, 0, 0);
      return new Judgement<>(unknown, unknown, caveat);
    }

    return rule(
        puzzle.level(),
        new Solver(puzzle, task.filter(), progressOf(puzzle, request), deadline)
            .shorten(route, true));
  }

  /** As {@link Analyzer#analyze}. A modded level gets only its verdict, as the rest is withheld. */
  public static Judgement<Analysis> analyze(
      Puzzle puzzle, Function<Level, Puzzle> compiler, Inquiry inquiry, Deadline whole) {
    if (!isModded(puzzle.level())) {
      return Judgement.plain(Analyzer.analyze(puzzle, compiler, inquiry, whole));
    }
    Deadline deadline = Agenda.withMargin(whole);
    Judgement<Verdict> judgement =
        solve(puzzle, Route.EMPTY, new Request(Aim.POLISHED, whole.limits()), deadline);
    boolean finished = !(judgement.standard() instanceof Verdict.Unknown);
    Duration time = deadline.timeSpent();
    return new Judgement<>(
        bare(puzzle, judgement.answer(), finished, time),
        bare(puzzle, judgement.standard(), finished, time),
        judgement.caveat());
  }

  /** As {@link Reviser#compare}, but empty if either version is modded. */
  public static Optional<Revision> revise(
      Puzzle old,
      @Nullable Analysis oldAnalysis,
      Puzzle puzzle,
      Function<Level, Puzzle> compiler,
      Inquiry inquiry,
      Deadline deadline) {
    return isModded(old.level()) || isModded(puzzle.level())
        ? Optional.empty()
        : Optional.of(Reviser.compare(old, oldAnalysis, puzzle, compiler, inquiry, deadline));
  }

  /**
   * As {@link Mender#mend}.
   *
   * @throws LevelException if the level is modded, or has no intended route that wins
   */
  public static Mending mend(
      Puzzle puzzle, Function<Level, Puzzle> compiler, Intention intention, Deadline whole) {
    if (isModded(puzzle.level())) {
      throw new LevelException(caveat(puzzle.level(), "a fix can be looked for"));
    }
    return Mender.mend(puzzle, compiler, intention, whole);
  }

  /** As {@link PointOfNoReturn#hintFor}. */
  public static Judgement<Hint> hint(
      Puzzle puzzle, Route moves, @Nullable Route intended, Deadline whole) {
    Hint standard = PointOfNoReturn.hintFor(puzzle, moves, intended, whole);
    if (!isModded(puzzle.level())) {
      return Judgement.plain(standard);
    }
    String finding =
        switch (standard.winnable()) {
          case YES -> standard.hasWon() ? "these moves win" : "it can still be won";
          case NO -> "it is lost";
          case UNDECIDED -> "no win turned up, and no proof that it is lost";
        };
    return new Judgement<>(
        new Hint(moves, -1, Route.EMPTY, -1), standard, caveat(puzzle.level(), finding));
  }

  /** As {@link Checker#check}. */
  public static Judgement<List<Check>> check(
      Puzzle puzzle, Expectations expected, @Nullable Route lastRoute, Deadline whole) {
    List<Check> standard = Checker.check(puzzle, expected, lastRoute, whole);
    Level level = puzzle.level();
    if (!isModded(level)) {
      return Judgement.plain(standard);
    }
    List<Check> open = standard.stream().map(check -> withhold(level, check)).toList();
    return new Judgement<>(open, standard, open.get(0).found());
  }

  private static Check withhold(Level level, Check check) {
    String result = check.result().name().toLowerCase(Locale.ROOT);
    String found = caveat(level, check.found() + " (" + result + ")");
    return new Check(check.expected(), Check.Result.UNDECIDED, found, null);
  }

  private static Judgement<Verdict> rule(Level level, Verdict standard) {
    if (!isModded(level)) {
      return Judgement.plain(standard);
    }
    String caveat = caveat(level, finding(standard));
    return new Judgement<>(
        new Verdict.Unknown(caveat, 0, standard.states(), standard.turns()), standard, caveat);
  }

  private static String finding(Verdict standard) {
    if (standard instanceof Verdict.Solved solved) {
      int length = solved.route().length();
      String moves = length + (length == 1 ? " move" : " moves");
      return "it is solved in " + moves + (solved.shortest() ? "" : " or fewer");
    }
    if (standard instanceof Verdict.Unsolvable unsolvable) {
      return "it is unsolvable (" + unsolvable.reason() + ")";
    }
    return "it is unknown too (" + ((Verdict.Unknown) standard).reason() + ")";
  }

  private static String caveat(Level level, String standardFinding) {
    return "its mods ("
        + level.setting().mods()
        + ") may change any rule; by the standard rules, which --ignore-mods goes by, "
        + standardFinding;
  }

  /** A bound that is told along the way is a promise too. */
  private static Progress progressOf(Puzzle puzzle, Request request) {
    return isModded(puzzle.level())
        ? request.progress().withBounds(bound -> 0)
        : request.progress();
  }

  private static Analysis bare(Puzzle puzzle, Verdict verdict, boolean finished, Duration time) {
    return new Analysis(
        puzzle.level(),
        verdict,
        List.of(),
        false,
        List.of(),
        false,
        List.of(),
        null,
        null,
        null,
        null,
        List.of(),
        null,
        null,
        finished,
        time);
  }

  private static boolean isModded(Level level) {
    return level.setting().isModded();
  }
}
