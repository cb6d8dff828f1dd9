package tug.search.shorten;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.heuristic.model.NoveltyTable;
import tug.level.Route;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.shorten.landmarks.LandmarkPlanner;
import tug.search.shorten.pursuit.Pursuit;
import tug.search.shorten.tracks.Workbench;
import tug.state.MemoryBudget;

/**
 * One thread's work on a {@link RoutePool}. The methods take turns, each with its share of the
 * time. Time in which one shortens the best route does not count against it.
 */
final class Improver {
  enum Method {
    EDIT("edit", 14),
    LANDMARKS("landmarks", 36),
    /** It stands in for those two where there are no macro moves. */
    BEAM("beam", 40),
    PURSUIT("beam", 18),
    RERUN("rerun", 32);

    private final String strategy;
    private final int share;

    Method(String strategy, int share) {
      this.strategy = strategy;
      this.share = share;
    }

    private boolean suits(boolean hasMacros) {
      return hasMacros ? this != BEAM : this != EDIT && this != LANDMARKS;
    }
  }

  /** These soon take the most out of a rambling route. */
  static final Set<Method> QUICK =
      Sets.immutableEnumSet(Method.EDIT, Method.LANDMARKS, Method.BEAM);

  private static final long EDIT_TICKS = 15_000;
  private static final long RERUN_TICKS = 50_000;

  /** A rerun pays only once the route that it must beat is rid of its detours. */
  private static final long TICKS_A_MOVE_BEFORE_RERUNS = 1_000;

  /** The best route is swept again once it has shrunk to this part of what it was. */
  private static final double SHRUNK = 0.8;

  private static final long LEAST_TICKS_FOR_A_NEW_ROUTE = 20_000;

  private final Findings findings;
  private final Workbench bench;
  private final RoutePool pool;
  private final LandmarkPlanner planner;
  private final Rerun rerun;

  /** Null where the rule set has no macro moves. It then has no landmarks either. */
  private final @Nullable RouteEditor editor;

  private final long[] ticksSpent = new long[Method.values().length];
  private int sweptLength = Findings.NO_ROUTE;

  /** The limits are those of this thread, which is numbered from 0. */
  Improver(Findings findings, Limits limits, int member) {
    this.findings = findings;
    long seed = NoveltyTable.mix(limits.seed() + member, findings.routeLength());
    bench = new Workbench(findings, seed, limits.memoryBytes() / 2);
    pool = new RoutePool(bench);
    planner = new LandmarkPlanner(bench);
    editor = findings.puzzle().macroAdvice().isPresent() ? new RouteEditor(findings, ~seed) : null;
    rerun =
        new Rerun(findings, limits.withMemoryBytes(limits.memoryBytes() / 2), planner, bench.dice);
    ticksSpent[Method.RERUN.ordinal()] =
        TICKS_A_MOVE_BEFORE_RERUNS * findings.routeLength() * Method.RERUN.share / 100;
  }

  /** Goes on until the deadline, or a proof. */
  void run(Set<Method> allowed, Deadline deadline) {
    List<Method> methods = allowed.stream().filter(method -> method.suits(editor != null)).toList();
    while (!deadline.passed() && !findings.isComplete() && takeUpBest(deadline)) {
      Method method =
          Collections.min(
              methods, Comparator.comparingLong(each -> ticksSpent[each.ordinal()] / each.share));
      Deadline own = deadline.withinTurns(Long.MAX_VALUE);
      // A limit on turns must end even work that finds nothing to play.
      own.countTurns(1);
      int before = pool.leastLength();
      if (!MemoryBudget.suffices(() -> work(method, allowed.equals(QUICK), own))) {
        bench.forget();
      }
      if (pool.leastLength() < before) {
        findings.offer(pool.best().route(), method.strategy);
      } else {
        ticksSpent[method.ordinal()] += own.ticksSpent() + 1;
      }
    }
  }

  /** Another thread may have found it. Returns whether there is a route to work on. */
  private boolean takeUpBest(Deadline deadline) {
    Route best = requireNonNull(findings.route());
    if (pool.isEmpty()) {
      pool.addNew(best, deadline);
      if (!pool.isEmpty()) {
        // A player's own route may dither for thousands of moves, which the methods take ages over.
        pool.best().addVariant(bench.withoutLoops(best, deadline), deadline);
        findings.offer(pool.best().route(), Method.EDIT.strategy);
      }
    } else if (best.length() < pool.leastLength()) {
      pool.best().addVariant(best, deadline);
    }
    return pool.leastLength() > 1 && pool.leastLength() <= best.length();
  }

  private void work(Method method, boolean hasty, Deadline deadline) {
    boolean sweeps = method == Method.LANDMARKS && pool.leastLength() < SHRUNK * sweptLength;
    RoutePool.Parent parent = hasty || sweeps || method == Method.RERUN ? pool.best() : pool.draw();
    Route route = parent.route();
    sweptLength = sweeps ? route.length() : sweptLength;
    switch (method) {
      case EDIT ->
          parent.addVariant(
              requireNonNull(editor).shorten(route, deadline.within(EDIT_TICKS)), deadline);
      case LANDMARKS ->
          parent.addVariant(
              sweeps ? planner.sweep(route, deadline) : planner.vary(route, hasty, deadline),
              deadline);
      case BEAM -> parent.addVariant(BeamSearch.run(findings, route, bench, deadline), deadline);
      case PURSUIT -> parent.addVariant(Pursuit.of(route, bench, deadline), deadline);
      case RERUN -> solveAfresh(route, deadline);
    }
  }

  private void solveAfresh(Route best, Deadline deadline) {
    Route fresh = rerun.resume(best, deadline.within(RERUN_TICKS));
    if (fresh != null) {
      long ticks = Math.max(LEAST_TICKS_FOR_A_NEW_ROUTE, rerun.ticksOfLastWin() / 2);
      pool.addNew(tighten(fresh, ticks, deadline), deadline);
    }
  }

  /**
   * Tightening a route in full takes many times as long as finding one. So its time doubles only
   * while twice its last gain would beat the best.
   */
  private Route tighten(Route fresh, long firstTicks, Deadline deadline) {
    Route route = fresh;
    for (long ticks = firstTicks; route.length() > 1; ticks *= 2) {
      int before = route.length();
      Deadline round = deadline.within(ticks);
      if (editor != null) {
        route = editor.shorten(route, round.share(0.25));
        route = ticks == firstTicks ? planner.sweep(route, deadline) : route;
      }
      while (route.length() > 1 && !round.passed()) {
        round.countTurns(1);
        route =
            editor != null
                ? planner.vary(route, true, round)
                : BeamSearch.run(findings, route, bench, round);
      }
      int gain = before - route.length();
      if (route.length() < pool.leastLength() || route.length() - 2 * gain >= pool.leastLength()) {
        break;
      }
    }
    return route;
  }
}
