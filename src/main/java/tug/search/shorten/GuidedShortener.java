package tug.search.shorten;

import static java.util.Objects.requireNonNull;

import tug.heuristic.Guide;
import tug.heuristic.model.NoveltyTable;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.WorkerPool;
import tug.state.MemoryBudget;

/** Has a rule set's own {@link Guide}s shorten the best route, on all threads. */
final class GuidedShortener {
  private static final String NAME = "replan";

  // Spelling a route out and replaying it should take a small part of the time.
  private static final long LEAST_TURNS_AN_OFFER = 250_000;
  private static final long TURNS_AN_OFFERED_MOVE = 20;

  private GuidedShortener() {}

  /** It does nothing where the rule set has no guides. */
  static void run(Findings findings, Limits limits, Deadline deadline) {
    Puzzle puzzle = findings.puzzle();
    Route route = findings.route();
    if (puzzle.guides().isEmpty() || route == null || findings.isComplete() || deadline.passed()) {
      return;
    }
    Guide.Team team = puzzle.guides().get().teamToShorten(puzzle.newGame(), route, puzzle.metric());
    long seed = NoveltyTable.mix(limits.seed(), findings.cost());
    long bytes = limits.memoryBytes() / limits.threads();
    try (WorkerPool pool = new WorkerPool(limits.threads())) {
      pool.run(
          deadline,
          (member, own) -> {
            Guide guide = team.newGuide(member, seed, bytes);
            boolean unused = MemoryBudget.suffices(() -> work(guide, findings, own, member == 0));
            offer(guide, findings);
          });
    }
  }

  private static void work(Guide guide, Findings findings, Deadline deadline, boolean reports) {
    for (long unreported = 0; !findings.isComplete() && !deadline.passed(); ) {
      int turns = guide.advance();
      if (turns == 0) {
        return;
      }
      deadline.countTurns(Math.min(turns, deadline.turnsLeft()));
      unreported += reports ? turns : 0;
      if (unreported > LEAST_TURNS_AN_OFFER + TURNS_AN_OFFERED_MOVE * findings.routeLength()) {
        offer(guide, findings);
        unreported = 0;
      }
    }
  }

  private static void offer(Guide guide, Findings findings) {
    if (!findings.offer(requireNonNull(guide.route()), NAME)) {
      throw new IllegalStateException("a route that was planned afresh does not win");
    }
  }
}
