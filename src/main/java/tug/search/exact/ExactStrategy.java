package tug.search.exact;

import java.util.Locale;
import tug.puzzle.Puzzle;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.Strategy;
import tug.state.AgeFallback;
import tug.state.MemoryBudget;

/** The searches that prove a route shortest. They also settle small levels soonest. */
public enum ExactStrategy implements Strategy {
  BFS,
  ASTAR;

  @Override
  public int turnShare(Puzzle puzzle) {
    return 1;
  }

  @Override
  public int memoryShare() {
    return 1;
  }

  /** It looks only for routes shorter than any in the findings. */
  @Override
  public Search start(Findings findings, Limits limits) {
    AgeFallback<ExactSearch> search =
        new AgeFallback<>(ages -> new ExactSearch(findings, limits, this, ages));
    return deadline -> {
      boolean[] goesOn = {false};
      if (!MemoryBudget.suffices(
          () -> goesOn[0] = !search.run(s -> s.search(deadline)).isFinished())) {
        search.drop();
        findings.ranOutOfMemory();
      }
      return goesOn[0];
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Runs one search to its end or to the deadline, unless nothing is left to prove. */
  public void prove(Findings findings, Limits limits, Deadline deadline) {
    if (!findings.isComplete()) {
      start(findings, limits).resume(deadline);
    }
  }
}
