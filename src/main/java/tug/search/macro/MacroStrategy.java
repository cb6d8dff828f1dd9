package tug.search.macro;

import com.google.common.primitives.Longs;
import org.jspecify.annotations.Nullable;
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
  private static final double GROWTH = 32;
  private static final long FIRST_TURNS_TIMES_PIECES = 200_000;
  private static final long FEWEST_FIRST_TURNS = 500;

  private final @Nullable HeadwayLog headway;

  public MacroStrategy() {
    headway = null;
  }

  /** One that notes how far it gets, for one level. */
  public MacroStrategy(HeadwayLog headway) {
    this.headway = headway;
  }

  @Override
  public boolean suits(Puzzle puzzle) {
    return puzzle.macroAdvice().isPresent();
  }

  @Override
  public int turnShare(Puzzle puzzle) {
    return 30;
  }

  /** Exact search seldom settles a level of many pieces at once, and this one often does. */
  @Override
  public long firstTurnsAShare(Puzzle puzzle) {
    return Longs.constrainToRange(
        FIRST_TURNS_TIMES_PIECES / Math.max(1, puzzle.level().pieces().size()),
        FEWEST_FIRST_TURNS,
        FIRST_TURNS_A_SHARE);
  }

  @Override
  public int memoryShare() {
    return 6;
  }

  @Override
  public Search start(Findings findings, Limits limits) {
    LatestRun latest = new LatestRun(limits);
    return new SideBySide(limits.threads(), member -> new GrowingRuns(findings, latest, member));
  }

  /** The turns are those of all the threads together. */
  private record Run(int number, long turns, MacroTree tree) {}

  /** The run that the threads share. The first thread to be done with it sets up the next. */
  private static final class LatestRun {
    final Limits limits;
    private @Nullable Run run;
    private int runs;

    LatestRun(Limits limits) {
      this.limits = limits;
    }

    synchronized Run from(int leastNumber) {
      if (run == null || run.number < leastNumber) {
        // The old tree may have filled the memory.
        run = null;
        long turns = (long) (TURNS_OF_THE_FIRST_RUN * StrictMath.pow(GROWTH, runs));
        run =
            new Run(
                runs++, turns, new MacroTree(limits.withTurns(Math.min(turns, limits.turns()))));
      }
      return run;
    }
  }

  private final class GrowingRuns extends Restarts {
    private final LatestRun latest;
    private final int member;
    private int nextRun;

    GrowingRuns(Findings findings, LatestRun latest, int member) {
      super(findings);
      this.latest = latest;
      this.member = member;
    }

    @Override
    protected Stint start(Deadline deadline) {
      Run run = latest.from(nextRun);
      nextRun = run.number + 1;
      int threads = latest.limits.threads();
      long seed = MacroSearch.seedOf(latest.limits, run.number * threads + member);
      MacroSearch search =
          new MacroSearch(
              findings, RouteBias.NONE, run.tree, member, seed, MacroSearch.Scoring.BY_WEIGHTS);
      if (headway != null) {
        search.noting(headway);
      }
      return new Stint(
          run.turns / threads,
          slice -> {
            search.runAndOffer(slice);
            findings.count(search.states(), run.tree.budget.usedBytes());
          });
    }

    @Override
    protected void onNoRoom() {
      findings.ranOutOfMemory();
    }
  }
}
