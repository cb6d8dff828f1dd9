package tug.search.shorten;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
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
import tug.state.MemoryBudget;

/**
 * Shortens the best known route, on all threads: by a rule set's own guides or else by {@link
 * Improver}s, and by exact search of its vicinities. Each call goes on from where the last stopped.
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

  /** A vicinity gets this share of what is left. After one that does not finish, none would. */
  private static final double VICINITY_SHARE = 0.25;

  /** Guides gain far more than the other methods, until they give up. */
  private static final double GUIDED_SHARE = 0.95;

  // Vicinities come after the first of the time, and get a part of the rest.
  private static final double FIRST_SHARE = 0.3;
  private static final double ALL_VICINITIES_SHARE = 0.1;

  private final Findings findings;
  private final Limits limits;
  private final @Nullable Improver[] improvers;

  /** The findings have a route. */
  public Shortener(Findings findings, Limits limits) {
    this.findings = findings;
    this.limits = limits;
    improvers = new Improver[limits.threads()];
  }

  /** Takes out the worst detours, by the quickest methods. */
  public void tighten(Deadline deadline) {
    GuidedShortener.run(findings, limits, deadline);
    improve(Improver.QUICK, deadline);
  }

  /** Keeps to the route's ideas. */
  public void run(Deadline deadline) {
    run(EnumSet.complementOf(EnumSet.of(Improver.Method.RERUN)), deadline);
  }

  /** Also solves the level afresh, for other ideas. */
  public void runWithReruns(Deadline deadline) {
    run(EnumSet.allOf(Improver.Method.class), deadline);
  }

  private void run(Set<Improver.Method> methods, Deadline deadline) {
    GuidedShortener.run(findings, limits, deadline.share(GUIDED_SHARE));
    improve(methods, deadline.share(FIRST_SHARE));
    // Improvers count moves, whatever the metric.
    boolean improversSuit =
        findings.puzzle().guides().isEmpty() && findings.puzzle().metric() == Metric.MOVES;
    searchVicinities(
        findings, limits, improversSuit ? deadline.share(ALL_VICINITIES_SHARE) : deadline);
    improve(methods, deadline);
  }

  private void improve(Set<Improver.Method> methods, Deadline deadline) {
    if (findings.puzzle().guides().isPresent() || findings.isComplete() || deadline.passed()) {
      return;
    }
    try (WorkerPool pool = new WorkerPool(limits.threads())) {
      pool.run(
          deadline,
          (member, own) -> {
            boolean unused = MemoryBudget.suffices(() -> improverOf(member).run(methods, own));
          });
    }
  }

  private Improver improverOf(int member) {
    Improver improver = improvers[member];
    if (improver == null) {
      improver =
          new Improver(
              findings, limits.withMemoryBytes(limits.memoryBytes() / limits.threads()), member);
      improvers[member] = improver;
    }
    return improver;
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
}
