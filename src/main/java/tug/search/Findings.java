package tug.search;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tug.engine.Game;
import tug.engine.Rulebook;
import tug.level.Route;
import tug.state.Ages;
import tug.state.Expander;
import tug.state.Position;
import tug.state.Puzzle;
import tug.state.Replay;

/**
 * What the searches of one level have found so far. It replays every route, and throws a {@link
 * Contradiction} if one belies a proof.
 */
final class Findings {
  private static final long REPORT_NANOS = 100_000_000;

  private final Puzzle puzzle;
  private final Request request;
  private volatile @Nullable Route route;
  private volatile @Nullable String refutation;
  private @Nullable String doubt;
  private boolean outOfMemory;
  private int lowerBound = 1;
  private long states = 1;
  private boolean finalCount;
  private long mostBytes;
  private long lastReport = System.nanoTime();

  Findings(Puzzle puzzle, Request request) {
    this.puzzle = puzzle;
    this.request = request;
    doubt = puzzle.doubt().orElse(null);
  }

  /** Findings for a side search, whose proofs and progress are not to count for the level. */
  Findings aside(Puzzle other) {
    return new Findings(other, request.withProgress(Progress.SILENT));
  }

  /** Takes a side search's route, and returns whether it is shorter than any before. */
  boolean take(Findings side) {
    Route found = side.route;
    return found != null && found.length() < routeLength() && offer(found);
  }

  Puzzle puzzle() {
    return puzzle;
  }

  /** An expander at the level's start that keeps to the request's constraints. */
  Expander newExpander(Ages ages) {
    return newExpander(puzzle.newPosition(ages));
  }

  Expander newExpander(Position position) {
    Constraints constraints = request.constraints();
    return new Expander(position, constraints.isEmpty() ? null : constraints::allows);
  }

  @Nullable Route route() {
    return route;
  }

  int routeLength() {
    Route known = route;
    return known == null ? Shard.NO_ROUTE : known.length();
  }

  /** Whether a route is known, or proved not to exist. */
  boolean isDecided() {
    return route != null || refutation != null;
  }

  /** Whether there is nothing left to find out. */
  synchronized boolean isComplete() {
    return refutation != null || lowerBound >= routeLength();
  }

  /** Replays a route, keeps it if it is the best so far, and returns whether it wins. */
  boolean offer(Route candidate) {
    Rulebook[] before = {Rulebook.EMPTY};
    boolean[] allowed = {true};
    Replay replay =
        Replay.of(
            puzzle,
            candidate,
            (Game game) -> {
              if (!request.constraints().isEmpty()) {
                allowed[0] &= request.constraints().allows(before[0], game.rules());
                before[0] = game.rules();
              }
            });
    if (!replay.won() || !allowed[0]) {
      return false;
    }
    synchronized (this) {
      if (replay.turns() < routeLength()) {
        route = candidate.prefix(replay.turns());
        // The first bound only supposes that the start is not won already.
        lowerBound = replay.turns() == 0 ? 0 : lowerBound;
        crossCheck();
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
      Contradiction.checkBound(known, lowerBound);
    }
  }

  /**
   * Holds the rule set's dead states and bounds to the best route, before a proof rests on them.
   */
  void checkForesight(Deadline deadline) {
    Route known = Objects.requireNonNull(route);
    Position position = puzzle.newPosition(Ages.KEPT);
    for (int played = 1; played < known.length() && !deadline.passed(); played++) {
      position.foresight().enter();
      int mark = position.board().mark();
      position.game().replay(known.moves().get(played - 1));
      if ((position.board().mark() != mark && position.foresight().isDead(mark))
          || position.foresight().movesLeft() > known.length() - played) {
        throw new Contradiction(known, "after move " + played + " it cannot win so soon");
      }
    }
  }

  /** Takes a bound from a search that has left nothing out up to it. */
  synchronized void proveAtLeast(int moves) {
    if (puzzle.doubt().isEmpty()) {
      lowerBound = Math.max(lowerBound, moves);
      crossCheck();
    }
  }

  synchronized void refute(String reason) {
    if (puzzle.doubt().isEmpty()) {
      refutation = reason;
      crossCheck();
    }
  }

  /** Takes the word of a search that has left nothing out and has nothing left to expand. */
  synchronized void exhausted(long searched) {
    states = Math.max(1, searched);
    finalCount = true;
    refute(
        searched <= 1
            ? "no move leads anywhere from which it could be won"
            : String.format(Locale.ROOT, "all %,d reachable states searched", searched));
  }

  /** Notes why a search that ran to its end has proved nothing. */
  synchronized void doubt(String reason) {
    doubt = reason;
  }

  synchronized void ranOutOfMemory() {
    outOfMemory = true;
  }

  /** Notes the size of a search. The verdict gives the largest, or that of its proof. */
  synchronized void count(long searched, long bytes) {
    states = finalCount ? states : Math.max(states, searched);
    mostBytes = Math.max(mostBytes, bytes);
    long now = System.nanoTime();
    if (now - lastReport > REPORT_NANOS) {
      lastReport = now;
      request.progress().report(states, lowerBound, bytes);
    }
  }

  synchronized Verdict verdict(boolean needsProof, Deadline deadline) {
    request.progress().report(states, lowerBound, mostBytes);
    Route known = route;
    if (known != null && (!needsProof || isComplete())) {
      return new Verdict.Solved(known, lowerBound, states);
    }
    String refuted = refutation;
    if (refuted != null) {
      return new Verdict.Unsolvable(refuted, states);
    }
    String reason = deadline.reason();
    if (!deadline.passed()) {
      reason = outOfMemory || doubt == null ? "memory limit" : "nothing can be proved: " + doubt;
    }
    return new Verdict.Unknown(reason, lowerBound, states);
  }
}
