package tug.search.shorten;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import org.jspecify.annotations.Nullable;
import tug.level.Route;
import tug.puzzle.Replay;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.RouteBias;
import tug.search.core.WorkerPool;
import tug.search.macro.MacroSearch;
import tug.search.novelty.NoveltySearch;
import tug.search.novelty.Ordering;
import tug.state.Ages;
import tug.state.MemoryBudget;

/**
 * Solves a solved level afresh, again and again, in haste and by the rules of its best route. A
 * vicinity cannot build a sentence somewhere else or leave out a whole detour, but a new route may.
 */
public final class Rerun {
  private static final String NAME = "rerun";
  private static final int FIRST_TURNS = 100_000;

  private static final int MOST_TURNS = 1_000_000_000;
  private static final int BYTES_A_TURN = 256;

  /** A new route is worth shortening if it is no more than this many eighths of the best. */
  private static final int EIGHTHS = 10;

  /** Macro moves make routes with many detours, which editing takes out. */
  private static final int EIGHTHS_BY_MACROS = 20;

  /** Where macro moves suit, novelty search gets one attempt in this many. */
  private static final int NOVELTY_ONE_IN = 4;

  private static final int[] HASTES = {4, 8, 16};

  private Rerun() {}

  /** Runs on all threads until the deadline. */
  public static void run(Findings findings, Limits limits, Deadline deadline) {
    Limits each = limits.withMemoryBytes(limits.memoryBytes() / limits.threads());
    try (WorkerPool pool = new WorkerPool(limits.threads())) {
      pool.run(deadline, (member, own) -> repeat(findings, each, own, member));
    }
  }

  private static void repeat(Findings findings, Limits limits, Deadline deadline, int member) {
    long turns = FIRST_TURNS;
    for (int attempt = member;
        !deadline.passed() && !findings.isComplete();
        attempt += limits.threads()) {
      Findings own = findings.aside(findings.puzzle());
      // A short search needs only a small table, which it would otherwise spend its time clearing.
      Limits brief =
          limits
              .withTurns(turns)
              .withMemoryBytes(Math.min(limits.memoryBytes(), turns * BYTES_A_TURN));
      boolean byMacros =
          findings.puzzle().macroAdvice().isPresent()
              && (attempt / limits.threads() + 1) % NOVELTY_ONE_IN != 0;
      RouteBias bias = biasOf(findings, attempt, byMacros ? EIGHTHS_BY_MACROS : EIGHTHS);
      find(own, bias, byMacros, attempt, brief, deadline.withinTurns(turns));
      if (own.route() != null) {
        Shortener.tighten(own, limits.withThreads(1), deadline);
        findings.take(own, NAME);
      } else if (turns < MOST_TURNS) {
        turns += turns / 2;
      } else {
        return;
      }
    }
  }

  private static RouteBias biasOf(Findings findings, int attempt, int eighths) {
    Route best = findings.route();
    if (best == null) {
      return RouteBias.NONE;
    }
    LongSet rules = new LongOpenHashSet();
    Replay.of(findings.puzzle(), best, game -> rules.add(game.rules().signature()));
    return new RouteBias(rules, best.length() * eighths / 8, HASTES[attempt % HASTES.length]);
  }

  private static void find(
      Findings own,
      RouteBias bias,
      boolean byMacros,
      int attempt,
      Limits limits,
      Deadline deadline) {
    MemoryBudget.suffices(
        () -> {
          Route route =
              byMacros
                  ? new MacroSearch(own, bias, limits, ~attempt).run(deadline)
                  : findByNovelty(own, bias, attempt, limits, deadline);
          if (route != null) {
            own.offer(route, NAME);
          }
        });
  }

  private static @Nullable Route findByNovelty(
      Findings own, RouteBias bias, int attempt, Limits limits, Deadline deadline) {
    Ordering ordering = Ordering.numbered(own.puzzle(), attempt).with(bias);
    NoveltySearch search = new NoveltySearch(own, ordering, Ages.MERGED, limits, ~attempt);
    return search.run(Long.MAX_VALUE, deadline) == NoveltySearch.Halt.WON ? search.route() : null;
  }
}
