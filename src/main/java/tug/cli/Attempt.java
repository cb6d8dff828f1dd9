package tug.cli;

import java.time.Duration;
import tug.search.Limits;
import tug.search.Progress;
import tug.search.Verdict;

/** One try at a level, with what it may spend. */
final class Attempt implements Progress {
  private final Limits limits;
  private final Duration spentBefore;
  private final Progress progress;
  private final long startNanos = System.nanoTime();
  private volatile long states;
  private volatile int lowerBound;

  /** The time in the limits is for the level as a whole, {@code spentBefore} included. */
  Attempt(Limits limits, Duration spentBefore, Progress progress) {
    this.limits = limits;
    this.spentBefore = spentBefore;
    this.progress = progress;
  }

  /** The limits from now on. */
  Limits limits() {
    Duration left = limits.time().minus(spent());
    return limits.withTime(left.isNegative() ? Duration.ZERO : left);
  }

  /** The time spent on the level so far, in all its attempts. */
  Duration spent() {
    return spentBefore.plusNanos(System.nanoTime() - startNanos);
  }

  @Override
  public void report(long statesSoFar, int lowerBoundSoFar, long bytes) {
    states = statesSoFar;
    lowerBound = lowerBoundSoFar;
    progress.report(statesSoFar, lowerBoundSoFar, bytes);
  }

  /** What is known, from its progress, of a search that has not ended. */
  Verdict.Unknown cancelled() {
    return new Verdict.Unknown("cancelled", lowerBound, states);
  }
}
