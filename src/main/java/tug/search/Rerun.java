package tug.search;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import tug.level.Route;
import tug.state.Ages;
import tug.state.Budget;
import tug.state.Replay;

/**
 * Solves a solved level afresh, again and again, in haste and by the rules of its best route. A
 * vicinity cannot build a sentence somewhere else or leave out a whole detour, but a new route may.
 */
final class Rerun {
  /**
   * What a novelty search is told of a known route.
   *
   * @param rules the signatures of the sets of rules along it, which get most of the work
   * @param mostMoves no longer route is looked for
   * @param haste the rank that four moves cost
   */
  record Lead(LongSet rules, int mostMoves, int haste) {
    static final Lead NONE = new Lead(LongSet.of(), Integer.MAX_VALUE, 0);

    int rankOf(int moves) {
      return haste * moves / 4;
    }
  }

  private static final String NAME = "rerun";
  private static final int FIRST_TURNS = 100_000;

  private static final int MOST_TURNS = 1_000_000_000;
  private static final int BYTES_A_TURN = 256;

  /** A new route is worth shortening if it is no more than this many eighths of the best. */
  private static final int EIGHTHS = 10;

  private static final int[] HASTES = {4, 8, 16};

  private Rerun() {}

  /** Runs on all threads until the deadline. */
  static void run(Findings findings, Limits limits, Deadline deadline) {
    Limits each = limits.withMemoryBytes(limits.memoryBytes() / limits.threads());
    try (Crew crew = new Crew(limits.threads())) {
      crew.run(deadline, (member, own) -> repeat(findings, each, own, member));
    }
  }

  private static void repeat(Findings findings, Limits limits, Deadline deadline, int member) {
    long turns = FIRST_TURNS;
    for (int attempt = member;
        !deadline.passed() && !findings.isComplete();
        attempt += limits.threads()) {
      Findings own = findings.aside(findings.puzzle());
      // A short search needs only a small tally, which it would otherwise spend its time clearing.
      Limits brief =
          limits
              .withTurns(turns)
              .withMemoryBytes(Math.min(limits.memoryBytes(), turns * BYTES_A_TURN));
      find(own, leadOf(findings, attempt), attempt, brief, deadline.withinTurns(turns));
      if (own.route() != null) {
        Shortener.trim(own, limits.memoryBytes(), deadline);
        findings.take(own, NAME);
      } else if (turns < MOST_TURNS) {
        turns += turns / 2;
      } else {
        return;
      }
    }
  }

  private static Lead leadOf(Findings findings, int attempt) {
    Route best = findings.route();
    if (best == null) {
      return Lead.NONE;
    }
    LongSet rules = new LongOpenHashSet();
    Replay.of(findings.puzzle(), best, game -> rules.add(game.rules().signature()));
    return new Lead(rules, best.length() * EIGHTHS / 8, HASTES[attempt % HASTES.length]);
  }

  private static void find(Findings own, Lead lead, int attempt, Limits limits, Deadline deadline) {
    Budget.suffices(
        () -> {
          NoveltySearch search =
              new NoveltySearch(own, Taste.numbered(attempt), lead, Ages.MERGED, limits, ~attempt);
          if (search.run(Long.MAX_VALUE, deadline) == NoveltySearch.End.WON) {
            own.offer(search.route(), NAME);
          }
        });
  }
}
