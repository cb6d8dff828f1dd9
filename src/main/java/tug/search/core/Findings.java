package tug.search.core;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tug.engine.Game;
import tug.engine.Rulebook;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.Progress;
import tug.search.Verdict;
import tug.state.Ages;
import tug.state.Position;

/**
 * What the searches of one level have found so far. It replays every route, and throws a {@link
 * Contradiction} if one belies a proof.
 */
public final class Findings {
  /** The length and the cost of a route that has not been found. */
  public static final int NO_ROUTE = Integer.MAX_VALUE;

  private static final long REPORT_NANOS = 100_000_000;

  private final Puzzle puzzle;
  private final RouteFilter filter;
  private final Progress progress;
  private final RouteCost routeCost;
  private final Supplier<Rulebook> startRules;
  private volatile @Nullable Route route;
  private volatile int cost = NO_ROUTE;
  private int pushes;
  private volatile @Nullable String refutation;
  private volatile float bestPromise = Float.NEGATIVE_INFINITY;
  private String strategy = Verdict.Solved.GIVEN;
  private @Nullable String doubt;
  private boolean searchedOut;
  private boolean outOfMemory;
  private int lowerBound = 1;
  private long states = 1;
  private boolean finalCount;
  private long mostBytes;
  private long lastReport = System.nanoTime();

  public Findings(Puzzle puzzle, RouteFilter filter, Progress progress) {
    this(puzzle, filter, progress, RouteCost.of(puzzle.metric()));
  }

  private Findings(Puzzle puzzle, RouteFilter filter, Progress progress, RouteCost routeCost) {
    this.routeCost = routeCost;
    this.puzzle = puzzle;
    this.filter = filter;
    this.progress = progress;
    doubt = puzzle.doubt().orElse(null);
    startRules = Suppliers.memoize(() -> puzzle.newGame().rules());
  }

  /** Findings for a side search, whose proofs and progress are not to count for the level. */
  public Findings aside(Puzzle other) {
    return new Findings(other, filter, Progress.SILENT, routeCost);
  }

  /** Side findings that begin with the best route, and also charge for the other measure. */
  public synchronized Findings breakingTies() {
    Route known = Objects.requireNonNull(route);
    Findings ties =
        new Findings(
            puzzle,
            filter,
            Progress.SILENT,
            RouteCost.breakingTies(puzzle.metric(), known.length(), pushes));
    ties.offer(known, strategy);
    return ties;
  }

  /** The name of the search that found the best route. */
  public synchronized String strategy() {
    return strategy;
  }

  public RouteCost routeCost() {
    return routeCost;
  }

  /** That of the best route, or {@link #NO_ROUTE}. Bounds are in the same units. */
  public int cost() {
    return cost;
  }

  public synchronized int lowerBound() {
    return lowerBound;
  }

  /** Takes a side search's route, and returns whether it is better than any before. */
  public boolean take(Findings side, String finder) {
    Route found = side.route;
    Route before = route;
    return found != null && offer(found, finder) && !Objects.equals(before, route);
  }

  public RouteFilter filter() {
    return filter;
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  /** An expander at the level's start that keeps to the filter. */
  public Expander newExpander(Ages ages) {
    return newExpander(puzzle.newPosition(ages));
  }

  public Expander newExpander(Position position) {
    return new Expander(position, filter);
  }

  public @Nullable Route route() {
    return route;
  }

  public int routeLength() {
    Route known = route;
    return known == null ? NO_ROUTE : known.length();
  }

  /** Whether a route is known, or proved not to exist. */
  public boolean isDecided() {
    return route != null || refutation != null;
  }

  /** Whether there is nothing left to find out. */
  public synchronized boolean isComplete() {
    return refutation != null || lowerBound >= cost;
  }

  /**
   * Replays a route, keeps it if it is the best so far, and returns whether it wins.
   *
   * @param finder the name of the search that found it
   */
  public boolean offer(Route candidate, String finder) {
    FilterCheck check = new FilterCheck(filter);
    Replay replay = Replay.of(puzzle, candidate, check);
    if (!replay.won() || !filter.allowsWin(replay.game()) || !check.allowsAll()) {
      return false;
    }
    synchronized (this) {
      int offered = (int) Math.min(NO_ROUTE - 1, routeCost.costOf(replay.turns(), replay.pushes()));
      // At one cost, one of the two is the same and the other breaks the tie.
      if (offered < cost
          || (offered == cost && replay.turns() + replay.pushes() < routeLength() + pushes)) {
        cost = offered;
        pushes = replay.pushes();
        Route best = candidate.prefix(replay.turns());
        route = best;
        strategy = finder;
        // The first bound only supposes that the start is not won already.
        lowerBound = replay.turns() == 0 ? 0 : lowerBound;
        crossCheck();
        progress.improved(best);
      }
    }
    return true;
  }

  private void crossCheck() {
    Route known = route;
    if (known != null) {
      if (refutation != null) {
        throw new Contradiction(known, "none does: " + refutation);
      }
      Contradiction.checkBound(known, cost, lowerBound);
    }
  }

  /**
   * Holds the rule set's dead states and bounds to the best route, before a proof rests on them.
   */
  public void checkBounds(Deadline deadline) {
    Route known = Objects.requireNonNull(route);
    Position position = puzzle.newPosition(Ages.KEPT);
    int pushesLeft = pushes;
    for (int played = 1; played < known.length() && !deadline.passed(); played++) {
      position.bounds().enter();
      int mark = position.board().mark();
      position.game().replay(known.moves().get(played - 1));
      pushesLeft -= position.game().hasPushed() ? 1 : 0;
      if ((position.board().mark() != mark && position.bounds().isDead(mark))
          || position.bounds().movesLeft() > known.length() - played
          || position.bounds().pushesLeft() > pushesLeft) {
        throw new Contradiction(known, "after move " + played + " it cannot win so soon");
      }
    }
  }

  /** Takes a bound from a search that has left nothing out up to it. */
  public synchronized void proveAtLeast(int least) {
    if (puzzle.doubt().isEmpty()) {
      lowerBound = Math.max(lowerBound, least);
      crossCheck();
    }
  }

  public synchronized void refute(String reason) {
    if (puzzle.doubt().isEmpty()) {
      refutation = reason;
      crossCheck();
    }
  }

  /** Takes the word of a search that has left nothing out and has nothing left to expand. */
  public synchronized void exhausted(long searched) {
    states = Math.max(1, searched);
    finalCount = true;
    searchedOut = true;
    refute(
        searched <= 1
            ? "no move leads anywhere from which it could be won"
            : String.format(Locale.ROOT, "all %,d reachable states searched", searched));
  }

  /** Notes why a search that ran to its end has proved nothing. */
  public synchronized void doubt(String reason) {
    searchedOut = true;
    doubt = reason;
  }

  /** Whether some search has been through every state that it may, with or without a proof. */
  public synchronized boolean isSearchedOut() {
    return searchedOut;
  }

  public synchronized void ranOutOfMemory() {
    outOfMemory = true;
  }

  public synchronized boolean hasRunOutOfMemory() {
    return outOfMemory;
  }

  /** Notes a board with new rules or objects, by how promising a search finds it. */
  public void noteLead(float promise, Game game) {
    if (promise > bestPromise && progress != Progress.SILENT) {
      takeLead(promise, game.rules());
    }
  }

  private synchronized void takeLead(float promise, Rulebook rules) {
    List<String> made = new ArrayList<>(rules.active());
    made.removeAll(startRules.get().active());
    if (promise > bestPromise && !made.isEmpty()) {
      bestPromise = promise;
      progress.lead(made);
    }
  }

  /** Notes the size of a search. The verdict gives the largest, or that of its proof. */
  public synchronized void count(long searched, long bytes) {
    states = finalCount ? states : Math.max(states, searched);
    mostBytes = Math.max(mostBytes, bytes);
    long now = System.nanoTime();
    if (now - lastReport > REPORT_NANOS) {
      lastReport = now;
      progress.report(states, lowerBound, bytes);
    }
  }

  public synchronized Verdict verdict(boolean needsProof, Deadline deadline) {
    progress.report(states, lowerBound, mostBytes);
    long turns = deadline.turnsPlayed();
    Route known = route;
    if (known != null && (!needsProof || isComplete())) {
      return new Verdict.Solved(known, lowerBound, states, turns, strategy, cost);
    }
    String refuted = refutation;
    if (refuted != null) {
      return new Verdict.Unsolvable(refuted, states, turns);
    }
    String reason = deadline.reason();
    if (!deadline.passed()) {
      String cause = doubt == null ? "every search gave up" : "nothing can be proved: " + doubt;
      reason = outOfMemory ? "memory limit" : cause;
    }
    return new Verdict.Unknown(reason, lowerBound, states, turns);
  }
}
