package tug.search.shorten;

import java.util.List;
import tug.heuristic.model.NoveltyTable;
import tug.level.Metric;
import tug.level.Route;
import tug.search.Limits;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.RouteBoards;
import tug.search.core.Strategy;
import tug.search.core.WorkerPool;
import tug.search.exact.ExactStrategy;
import tug.search.shorten.Vicinity.Reach;

/**
 * Shortens the best known route: by a rule set's own guides, by edits, by {@link BeamSearch}es, and
 * by exact search of its vicinities.
 */
public final class Shortener {
  private static final List<Reach> VICINITIES =
      List.of(
          new Reach(1, 0),
          new Reach(1, Reach.ANYWHERE),
          new Reach(4, 0),
          new Reach(2, 1),
          new Reach(8, 1),
          new Reach(2, Reach.ANYWHERE),
          new Reach(4, 2),
          new Reach(8, 3));

  /** Editing stops after this many fruitless edits for each errand of the route. */
  private static final int PATIENCE = 20;

  private static final int FIRST_WIDTH = 8;
  private static final int WIDEST_TRIM = 32;
  private static final int WIDEST = 1 << 16;

  /**
   * A beam's {@link RouteHeuristic} is tried with each of these prices for a cell, in half moves.
   */
  private static final int[] HALVES = {4, 2, 6, 3};

  /** A vicinity gets this share of what is left. After one that does not finish, none would. */
  private static final double VICINITY_SHARE = 0.25;

  /** Guides gain far more than the other methods, until they give up. */
  private static final double GUIDED_SHARE = 0.95;

  private Shortener() {}

  /** Tries the quick methods, for as long as they help. */
  public static void tighten(Findings findings, Limits limits, Deadline deadline) {
    if (findings.puzzle().guides().isPresent()) {
      GuidedShortener.run(findings, limits, deadline.share(GUIDED_SHARE));
      return;
    }
    if (findings.puzzle().macroAdvice().isEmpty()) {
      widen(findings, limits.memoryBytes(), deadline, 0, 1, WIDEST_TRIM);
      return;
    }
    try (WorkerPool pool = new WorkerPool(limits.threads())) {
      pool.run(deadline, (member, own) -> editAndTrim(findings, limits, own, member));
    }
  }

  private static void editAndTrim(Findings findings, Limits limits, Deadline deadline, int member) {
    long seed = NoveltyTable.mix(limits.seed() + member, findings.routeLength());
    RouteEditor editor = new RouteEditor(findings, seed);
    long memoryBytes = limits.memoryBytes() / limits.threads();
    for (int before = Findings.NO_ROUTE; findings.routeLength() < before && !deadline.passed(); ) {
      editor.run(PATIENCE, deadline.share(0.4));
      before = findings.routeLength();
      widen(findings, memoryBytes, deadline.share(0.3), member, limits.threads(), WIDEST_TRIM);
    }
  }

  /** Tries ever wider vicinities and beams, on all threads. */
  public static void run(Findings findings, Limits limits, Deadline deadline) {
    tighten(findings, limits, deadline);
    // Beams count moves.
    if (findings.puzzle().metric() == Metric.PUSHES) {
      searchVicinities(findings, limits, deadline);
      return;
    }
    searchVicinities(findings, limits, deadline.share(0.5));
    int threads = limits.threads();
    try (WorkerPool pool = new WorkerPool(threads)) {
      pool.run(
          deadline,
          (member, own) ->
              widen(findings, limits.memoryBytes() / threads, own, member, threads, WIDEST));
    }
  }

  /** Looks for a route that costs no more than the best, and has less of the other measure. */
  public static void breakTies(Findings findings, Limits limits, Deadline deadline) {
    Findings ties = findings.breakingTies();
    Limits half = limits.withMemoryBytes(limits.memoryBytes() / 2);
    Strategy.Search exact = ExactStrategy.ASTAR.start(ties, half);
    boolean goesOn = exact.resume(deadline.share(0.05));
    GuidedShortener.run(ties, half, deadline.share(0.7));
    searchVicinities(ties, half, deadline.share(0.7));
    if (goesOn) {
      exact.resume(deadline);
    }
    findings.take(ties, ties.strategy());
  }

  private static void searchVicinities(Findings findings, Limits limits, Deadline deadline) {
    for (int next = 0; next < VICINITIES.size(); ) {
      Route route = findings.route();
      if (route == null
          || findings.isComplete()
          || deadline.passed()
          || !RouteBoards.fit(findings.puzzle(), route, limits.memoryBytes())) {
        return;
      }
      Findings nearby =
          findings.aside(new Vicinity(findings.puzzle(), route, VICINITIES.get(next)));
      nearby.offer(route, Verdict.Solved.GIVEN);
      ExactStrategy.ASTAR.start(nearby, limits).resume(deadline.share(VICINITY_SHARE));
      if (findings.take(nearby, "vicinity")) {
        next = 0;
      } else {
        next = nearby.isComplete() ? next + 1 : VICINITIES.size();
      }
    }
  }

  /** Doubles the width after each beam that does not help. */
  private static void widen(
      Findings findings, long memoryBytes, Deadline deadline, int member, int members, int widest) {
    int width = FIRST_WIDTH;
    for (int attempt = member; width <= widest && !findings.isComplete(); attempt += members) {
      Route route = findings.route();
      int halves = HALVES[(attempt + attempt / HALVES.length) % HALVES.length];
      if (route == null
          || deadline.passed()
          || !RouteBoards.fit(findings.puzzle(), route, memoryBytes)
          || !BeamSearch.run(findings, route, width, halves, memoryBytes, deadline)) {
        return;
      }
      width *= findings.routeLength() < route.length() ? 1 : 2;
    }
  }
}
