package tug.search.shorten;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import tug.heuristic.model.NoveltyTable;
import tug.level.Route;
import tug.puzzle.Continuation;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.Restarts;
import tug.search.core.RouteBias;
import tug.search.core.WorkerPool;
import tug.search.macro.MacroSearch;
import tug.search.novelty.NoveltySearch;
import tug.search.novelty.Ordering;
import tug.state.Ages;

/**
 * Solves a solved level afresh, again and again, in haste and mostly by the rules of its best
 * route. A vicinity cannot build a sentence somewhere else or leave out a whole detour, but a new
 * route may.
 */
public final class Rerun extends Restarts {
  private static final String NAME = "rerun";
  private static final int FIRST_TURNS = 100_000;
  private static final int MOST_TURNS = 1_000_000_000;
  private static final int BYTES_A_TURN = 256;

  /** A new route is worth shortening if it is no more than this many eighths of the best. */
  private static final int EIGHTHS = 10;

  // Macro moves make routes with many detours, which editing takes out. They are allowed fewer
  // after each win, and more after each failure.
  private static final int FEWEST_EIGHTHS_BY_MACROS = 9;
  private static final int FIRST_EIGHTHS_BY_MACROS = 20;
  private static final int MOST_EIGHTHS_BY_MACROS = 24;

  /** Where macro moves suit, novelty search gets one attempt in this many. */
  private static final int NOVELTY_ONE_IN = 8;

  /**
   * The best route may go by needless rules, so one attempt by macros in this many ignores them.
   */
  private static final int FREE_ONE_IN = 3;

  private static final int[] HASTES = {4, 8, 16};
  private static final int LEAST_TIGHTENING_TICKS = 20_000;

  private final Limits limits;
  private final Deadline deadline;
  private final int member;
  private final boolean macrosSuit;
  private final SplittableRandom random;
  private long turns = FIRST_TURNS;
  private int eighthsByMacros = FIRST_EIGHTHS_BY_MACROS;
  private int rounds;

  // The last attempt: whether it has won, and what is to change if it has not.
  private boolean won;
  private Runnable onFailure = () -> {};

  private Rerun(Findings findings, Limits limits, Deadline deadline, int member) {
    super(findings);
    this.member = member;
    this.limits = limits;
    this.deadline = deadline;
    macrosSuit = findings.puzzle().macroAdvice().isPresent();
    random = new SplittableRandom(NoveltyTable.mix(limits.seed() + member, findings.routeLength()));
  }

  /** Runs on all threads until the deadline. */
  public static void run(Findings findings, Limits limits, Deadline deadline) {
    Limits each = limits.withMemoryBytes(limits.memoryBytes() / limits.threads());
    try (WorkerPool pool = new WorkerPool(limits.threads())) {
      pool.run(deadline, (member, own) -> new Rerun(findings, each, own, member).resume(own));
    }
  }

  @Override
  protected boolean isOver() {
    return findings.route() == null || findings.isComplete() || turns >= MOST_TURNS;
  }

  @Override
  protected Stint start(Deadline unused) {
    if (!won) {
      onFailure.run();
    }
    won = false;
    Route best = requireNonNull(findings.route());
    int attempt = rounds++ * limits.threads() + member;
    // A short search needs only a small table, which it would otherwise spend its time clearing.
    Limits brief =
        limits
            .withTurns(turns)
            .withMemoryBytes(Math.min(limits.memoryBytes(), turns * BYTES_A_TURN))
            .withSeed(random.nextLong());
    return macrosSuit && rounds % NOVELTY_ONE_IN != 0
        ? byMacros(best, attempt, brief)
        : byNovelty(best, attempt, brief);
  }

  /** Half of them keep the beginning of the route, as the rest of a hard level is far easier. */
  private Stint byMacros(Route best, int attempt, Limits brief) {
    Route kept = best.prefix(random.nextBoolean() ? random.nextInt(1 + best.length() * 3 / 4) : 0);
    Route rest = new Route(best.moves().subList(kept.length(), best.length()));
    Findings own = findings.aside(new Continuation(findings.puzzle(), kept));
    LongSet rules =
        random.nextInt(FREE_ONE_IN) == 0 ? LongSet.of() : rulesAlong(own.puzzle(), rest);
    int eighths = eighthsByMacros;
    eighthsByMacros = Math.max(FEWEST_EIGHTHS_BY_MACROS, eighths - 1);
    onFailure =
        () -> {
          eighthsByMacros = Math.min(MOST_EIGHTHS_BY_MACROS, eighths + 2);
          turns += kept.length() == 0 ? turns / 2 : 0;
        };
    return stintAfter(
        kept, new MacroSearch(own, biasOf(rules, rest, eighths, attempt), brief, ~attempt)::run);
  }

  private Stint byNovelty(Route best, int attempt, Limits brief) {
    Findings own = findings.aside(findings.puzzle());
    RouteBias bias = biasOf(rulesAlong(own.puzzle(), best), best, EIGHTHS, attempt);
    NoveltySearch search =
        new NoveltySearch(
            own, Ordering.numbered(own.puzzle(), attempt).with(bias), Ages.MERGED, brief, ~attempt);
    onFailure = () -> turns += macrosSuit ? 0 : turns / 2;
    return stintAfter(
        Route.EMPTY,
        slice ->
            search.run(Long.MAX_VALUE, slice) == NoveltySearch.Halt.WON ? search.route() : null);
  }

  private static LongSet rulesAlong(Puzzle puzzle, Route route) {
    LongSet rules = new LongOpenHashSet();
    Replay.of(puzzle, route, game -> rules.add(game.rules().signature()));
    return rules;
  }

  private static RouteBias biasOf(LongSet rules, Route route, int eighths, int attempt) {
    return new RouteBias(rules, route.length() * eighths / 8, HASTES[attempt % HASTES.length]);
  }

  private interface Finder {
    @Nullable Route find(Deadline deadline);
  }

  /** The finder looks for a way to go on from some moves and win. */
  private Stint stintAfter(Route kept, Finder finder) {
    long ticksBefore = deadline.ticksLeft();
    return new Stint(
        turns,
        slice -> {
          Route rest = won ? null : finder.find(slice);
          if (rest == null) {
            return;
          }
          Findings fresh = findings.aside(findings.puzzle());
          if (fresh.offer(kept.followedBy(rest), NAME)) {
            won = true;
            tighten(fresh, Math.max(LEAST_TIGHTENING_TICKS, ticksBefore - deadline.ticksLeft()));
            findings.take(fresh, NAME);
          }
        });
  }

  /**
   * Tightening a route in full takes many times as long as finding one. So its time doubles only
   * while twice its last gain would beat the best.
   */
  private void tighten(Findings fresh, long firstTicks) {
    for (long ticks = firstTicks; ; ticks *= 2) {
      int before = fresh.routeLength();
      Shortener.tighten(fresh, limits.withThreads(1), deadline.within(ticks));
      int gain = before - fresh.routeLength();
      if (gain == 0 || fresh.routeLength() - 2 * gain >= findings.routeLength()) {
        return;
      }
    }
  }
}
