package tug.search;

import com.google.common.primitives.Booleans;
import java.util.Arrays;
import tug.engine.Game;
import tug.engine.Outcome;
import tug.engine.Rulebook;
import tug.level.LevelException;
import tug.level.Route;
import tug.state.Guide;
import tug.state.Puzzle;

/**
 * Gives a level its verdict.
 *
 * <p>Where any route will do, exact search and the hunts take turns with all threads, each turn
 * longer than the last. The exact search settles small levels at once and gives the lower bound.
 * The hunts get most of the time, and keep their states between turns.
 */
public final class Solver {
  private static final long FIRST_EXACT_NANOS = 15_000_000;
  private static final int GROWTH = 3;
  private static final int HUNT_SHARE = 12;
  private static final int EXACT_MEMORY_SHARE = 4;

  // Polishing takes as long as the route took to find, but at least this share of the limit or the
  // usual time, whichever is less.
  private static final int POLISH_SHARE = 5;
  private static final long USUAL_POLISH_NANOS = 6_000_000_000L;

  private final Request request;
  private final Limits limits;
  private final Findings findings;
  private final Deadline deadline;
  private final long allNanos;

  private Solver(Puzzle puzzle, Request request) {
    this.request = request;
    limits = request.limits();
    deadline = new Deadline(limits);
    allNanos = deadline.nanosLeft();
    findings = new Findings(puzzle, request);
  }

  public static Verdict solve(Puzzle puzzle, Request request) {
    return new Solver(puzzle, request).solve();
  }

  /**
   * Looks for a route shorter than a winning one, and gives the best that it then has.
   *
   * @throws LevelException if the route does not win
   */
  public static Verdict.Solved shorten(Puzzle puzzle, Route route, Request request) {
    Solver solver = new Solver(puzzle, request);
    if (!solver.findings.offer(route)) {
      throw new LevelException("the route does not win");
    }
    puzzle.refutation().ifPresent(solver.findings::refute);
    solver.polish(solver.deadline);
    return (Verdict.Solved) solver.findings.verdict(false, solver.deadline);
  }

  private Verdict solve() {
    Puzzle puzzle = findings.puzzle();
    Game start = puzzle.newGame();
    if (start.outcome() == Outcome.UNDEFINED) {
      return new Verdict.Unknown("nothing can be proved: " + start.reason(), 1, 1);
    }
    Constraints constraints = request.constraints();
    if (!constraints.isEmpty() && !constraints.allows(Rulebook.EMPTY, start.rules())) {
      return new Verdict.Unsolvable("a rule that it must do without is active at the start", 1);
    }
    if (start.outcome() == Outcome.ENDED) {
      return new Verdict.Unsolvable("it is over from the start: " + start.reason(), 1);
    }
    if (!findings.offer(Route.EMPTY)) {
      puzzle.refutation().ifPresent(findings::refute);
    }
    Aim aim = request.aim();
    boolean needsProof = aim != Aim.ANY && aim != Aim.POLISHED;
    if (needsProof) {
      prove(limits, deadline);
    } else {
      findAnyRoute();
    }
    if (aim == Aim.POLISHED && findings.route() != null) {
      long least = Math.min(allNanos / POLISH_SHARE, USUAL_POLISH_NANOS);
      polish(deadline.within(Math.max(least, allNanos - deadline.nanosLeft())));
    }
    return findings.verdict(needsProof, deadline);
  }

  private void prove(Limits within, Deadline until) {
    if (!findings.isComplete()) {
      ExactSearch.run(findings, within, until, request.aim() != Aim.BFS);
    }
  }

  private void findAnyRoute() {
    if (!alternate() && !findings.isDecided()) {
      prove(limits, deadline);
    }
  }

  /** Returns false if the hunts gave up. */
  private boolean alternate() {
    long exactBytes = limits.memoryBytes() / EXACT_MEMORY_SHARE;
    Hunt[] hunts = new Hunt[limits.threads()];
    boolean[] useful = new boolean[hunts.length];
    Arrays.fill(useful, true);
    try (Crew crew = new Crew(hunts.length)) {
      for (long nanos = FIRST_EXACT_NANOS; isOpen(); nanos *= GROWTH) {
        long exactNanos = Math.min(nanos, deadline.nanosLeft() / 2);
        prove(limits.withMemoryBytes(exactBytes), deadline.within(exactNanos));
        if (!isOpen()) {
          break;
        }
        Deadline turn = deadline.within(nanos * HUNT_SHARE);
        crew.run(
            member -> {
              if (hunts[member] == null) {
                long bytes = (limits.memoryBytes() - exactBytes) / hunts.length;
                hunts[member] = newHunt(bytes, member, hunts.length);
              }
              useful[member] = useful[member] && hunts[member].run(turn);
            });
        if (!Booleans.contains(useful, true)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean isOpen() {
    return !findings.isDecided() && !deadline.passed();
  }

  private Hunt newHunt(long memoryBytes, int member, int members) {
    Guide.Source guides = findings.puzzle().guides().orElse(null);
    return guides == null
        ? new NoveltyHunt(findings, memoryBytes, member, members)
        : new GuidedHunt(findings, guides, memoryBytes, member, members);
  }

  /** A cheap proof may end it early. Each part takes a share of the time that is left. */
  private void polish(Deadline until) {
    if (findings.isComplete()) {
      return;
    }
    findings.checkForesight(until.within(until.nanosLeft() / 20));
    prove(limits, until.within(Math.min(FIRST_EXACT_NANOS * GROWTH, until.nanosLeft() / 10)));
    if (findings.puzzle().guides().isEmpty()) {
      Shortener.run(findings, limits, until.within(until.nanosLeft() / 6));
      prove(limits, until.within(until.nanosLeft() / 8));
      Rerun.run(findings, limits, until.within(until.nanosLeft() / 5 * 3));
    }
    Shortener.run(findings, limits, until.within(until.nanosLeft() / 4 * 3));
    prove(limits, until);
  }
}
