package tug.search.macro;

import tug.puzzle.Puzzle;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.Restarts;
import tug.search.core.RouteBias;
import tug.search.core.SideBySide;
import tug.search.core.Strategy;

/**
 * Runs searches by macro moves one after another, each far longer than the last. One long run wins
 * more often than several short ones, but its tables take longer to clear and to read.
 */
public final class MacroStrategy implements Strategy {
  /** The section of a rule set's weights. */
  public static final String WEIGHTS = "macroSearch";

  private static final long TURNS_OF_THE_FIRST_RUN = 2_000_000;
  private static final double GROWTH = 16;

  @Override
  public boolean suits(Puzzle puzzle) {
    return puzzle.macroAdvice().isPresent();
  }

  @Override
  public int turnShare(Puzzle puzzle) {
    return 30;
  }

  @Override
  public int memoryShare() {
    return 6;
  }

  @Override
  public Search start(Findings findings, Limits limits) {
    return new SideBySide(limits.threads(), member -> new GrowingRuns(findings, limits, member));
  }

  private static final class GrowingRuns extends Restarts {
    private final Limits limits;
    private final int member;
    private int runs;

    GrowingRuns(Findings findings, Limits limits, int member) {
      super(findings);
      this.limits = limits;
      this.member = member;
    }

    @Override
    protected Stint start(Deadline deadline) {
      long turns = (long) (TURNS_OF_THE_FIRST_RUN * StrictMath.pow(GROWTH, runs));
      Limits own =
          limits
              .withMemoryBytes(limits.memoryBytes() / limits.threads())
              .withTurns(Math.min(turns, limits.turns()));
      MacroSearch search =
          new MacroSearch(findings, RouteBias.NONE, own, runs++ * limits.threads() + member);
      return new Stint(
          turns,
          slice -> {
            search.runAndOffer(slice);
            findings.count(search.states(), search.budget.usedBytes());
          });
    }

    @Override
    protected void onNoRoom() {
      findings.ranOutOfMemory();
    }
  }
}
