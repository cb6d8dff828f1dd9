package tug.search.portfolio;

import java.util.List;
import tug.engine.Game;
import tug.level.LevelException;
import tug.level.Metric;
import tug.level.Outcome;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.Aim;
import tug.search.Limits;
import tug.search.Progress;
import tug.search.Request;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.RouteFilter;
import tug.search.core.Strategy;
import tug.search.exact.ExactStrategy;
import tug.search.shorten.Shortener;

/** Gives a level its verdict: finds a route with a {@link Portfolio}, shortens it, and proves. */
public final class Solver {
  // Ties get as long as all else has taken, several times over, and at least these ticks.
  private static final int TIMES_AS_LONG_FOR_TIES = 3;
  private static final long LEAST_TIE_TICKS = 3_000_000;
  private static final double SHARE_BEFORE_TIES = 0.8;

  // A longer first route is trimmed, for a part of the time that it took to find or by its length.
  private static final int READABLE_MOVES = 40;
  private static final int FINDING_TO_TRIMMING = 8;
  private static final long TRIMMING_TICKS_A_MOVE = 60;

  private final Puzzle puzzle;
  private final RouteFilter filter;
  private final Findings findings;
  private final Deadline deadline;
  private final Limits limits;

  /** For one search, which takes its limits from the deadline. */
  public Solver(Puzzle puzzle, RouteFilter filter, Progress progress, Deadline deadline) {
    this.puzzle = puzzle;
    this.filter = filter;
    // A part of its own, so that the verdict counts only this search's turns.
    this.deadline = deadline.withinTurns(Long.MAX_VALUE);
    limits = deadline.limits();
    findings = new Findings(puzzle, filter, progress);
  }

  public Solver(Puzzle puzzle, Deadline deadline) {
    this(puzzle, RouteFilter.NONE, Progress.SILENT, deadline);
  }

  public static Verdict solve(Puzzle puzzle, Request request) {
    return Opening.solve(puzzle, Route.EMPTY, request, Deadline.of(request.limits()));
  }

  /** For a person to read: even where any route will do, its worst detours are taken out. */
  Verdict solveReadably(Aim aim) {
    Verdict verdict = solve(aim);
    if (aim != Aim.ANY
        || !(verdict instanceof Verdict.Solved solved)
        || solved.route().length() <= READABLE_MOVES) {
      return verdict;
    }
    long ticks =
        Math.max(
            deadline.ticksSpent() / FINDING_TO_TRIMMING,
            TRIMMING_TICKS_A_MOVE * solved.route().length());
    new Shortener(findings, limits).tighten(deadline.within(ticks));
    return findings.verdict(false, deadline);
  }

  public Verdict solve(Aim aim) {
    return solve(aim, Portfolio.DEFAULT_MIX);
  }

  /** The mix finds the first route, if the aim is one that any route can meet. */
  public Verdict solve(Aim aim, List<Strategy> mix) {
    long allTicks = deadline.ticksLeft();
    Game start = puzzle.newGame();
    if (start.outcome() == Outcome.UNDEFINED) {
      return new Verdict.Unknown("nothing can be proved: " + start.reason(), 1, 1, 0);
    }
    if (filter != RouteFilter.NONE && !filter.allowsStart(start.rules())) {
      return new Verdict.Unsolvable("a rule that it must do without is active at the start", 1, 0);
    }
    if (start.outcome() == Outcome.ENDED) {
      return new Verdict.Unsolvable("it is over from the start: " + start.reason(), 1, 0);
    }
    if (!findings.offer(Route.EMPTY, Verdict.Solved.GIVEN)) {
      puzzle.refutation().ifPresent(findings::refute);
    }
    if (aim.needsProof()) {
      ExactStrategy order = aim == Aim.BFS ? ExactStrategy.BFS : ExactStrategy.ASTAR;
      order.prove(findings, limits, deadline);
    } else if (!findings.isDecided()) {
      findAnyRoute(mix);
    }
    if (aim == Aim.POLISHED && findings.route() != null) {
      Deadline until =
          puzzle.metric() == Metric.PUSHES ? deadline.share(SHARE_BEFORE_TIES) : deadline;
      Polisher.whileItPays(findings, limits, allTicks, deadline.ticksSpent(), until);
    }
    // A route with the fewest pushes may walk any distance. One with the fewest moves is never
    // absurd.
    if (puzzle.metric() == Metric.PUSHES && aim != Aim.ANY) {
      breakTies();
    }
    return findings.verdict(aim.needsProof(), deadline);
  }

  /**
   * Looks for a route shorter than a winning one, and gives the best that it then has.
   *
   * @throws LevelException if the route does not win
   */
  public Verdict.Solved shorten(Route route) {
    return shorten(route, false);
  }

  /** The same. Of routes that tie in moves or in pushes, it may also seek the best by the other. */
  public Verdict.Solved shorten(Route route, boolean breaksTies) {
    if (!findings.offer(route, Verdict.Solved.GIVEN)) {
      throw new LevelException("the route does not win");
    }
    puzzle.refutation().ifPresent(findings::refute);
    if (breaksTies && puzzle.countsPushes()) {
      Polisher.untilDeadline(findings, limits, deadline.share(SHARE_BEFORE_TIES));
      breakTies();
    } else {
      Polisher.untilDeadline(findings, limits, deadline);
    }
    return (Verdict.Solved) findings.verdict(false, deadline);
  }

  private void breakTies() {
    if (findings.route() != null) {
      long ticks = Math.max(LEAST_TIE_TICKS, TIMES_AS_LONG_FOR_TIES * deadline.ticksSpent());
      Shortener.breakTies(findings, limits, deadline.within(ticks));
    }
  }

  private void findAnyRoute(List<Strategy> mix) {
    Portfolio.run(mix, findings, deadline);
    // Every strategy has given up, and exact search has had only a share of the memory.
    if (!findings.isDecided() && !deadline.passed() && findings.hasRunOutOfMemory()) {
      ExactStrategy.ASTAR.prove(findings, limits, deadline);
    }
  }
}
