package tug.search.guided;

import tug.heuristic.Guide;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.SideBySide;
import tug.search.core.Strategy;
import tug.state.MemoryBudget;

/** Runs a rule set's {@link Guide} on each thread. */
public final class GuidedStrategy implements Strategy {
  private static final int PIECES_A_REPORT = 256;

  @Override
  public boolean suits(Puzzle puzzle) {
    return puzzle.guides().isPresent();
  }

  @Override
  public int turnShare(Puzzle puzzle) {
    return puzzle.guides().orElseThrow().turnShare();
  }

  @Override
  public int memoryShare() {
    return 3;
  }

  @Override
  public Search start(Findings findings, Limits limits) {
    Guide.Team team = findings.puzzle().guides().orElseThrow().teamFor(findings.puzzle().newGame());
    long bytes = limits.memoryBytes() / limits.threads();
    return new SideBySide(
        limits.threads(),
        member -> {
          Guide guide = team.newGuide(member, limits.seed(), bytes);
          return deadline -> resume(guide, findings, deadline);
        });
  }

  private static boolean resume(Guide guide, Findings findings, Deadline deadline) {
    boolean[] goesOn = {false};
    if (!MemoryBudget.suffices(() -> goesOn[0] = run(guide, findings, deadline))) {
      findings.ranOutOfMemory();
    }
    findings.count(guide.states(), guide.usedBytes());
    return goesOn[0];
  }

  private static boolean run(Guide guide, Findings findings, Deadline deadline) {
    for (int pieces = 1; !findings.isDecided() && !deadline.passed(); pieces++) {
      if (pieces % PIECES_A_REPORT == 0) {
        findings.count(guide.states(), guide.usedBytes());
      }
      int turns = guide.advance();
      deadline.countTurns(Math.min(turns, deadline.turnsLeft()));
      Route route = guide.route();
      if (route != null && !findings.offer(route, "fess")) {
        throw new IllegalStateException("a route found by a guide does not win");
      }
      if (turns == 0) {
        return false;
      }
    }
    return true;
  }
}
