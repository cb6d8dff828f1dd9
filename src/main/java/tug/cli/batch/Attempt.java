package tug.cli.batch;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import tug.level.Route;
import tug.report.Effort;
import tug.search.Aim;
import tug.search.Limits;
import tug.search.Progress;
import tug.search.Request;
import tug.search.Verdict;
import tug.search.core.Deadline;

/** One try at a level, with what it may spend. */
public final class Attempt implements Progress {
  private final Deadline deadline;
  private final Effort before;
  private final Progress progress;

  private volatile long states;
  private volatile int lowerBound;
  private volatile Consumer<Route> listener = route -> {};

  /** The limits are for the level as a whole, the effort of earlier attempts included. */
  public Attempt(Limits limits, Effort before, Progress progress) {
    this.before = before;
    this.progress = progress;
    Limits left =
        limits.withTime(Comparators.max(Duration.ZERO, limits.time().minus(before.time())));
    deadline =
        Deadline.of(
            left.limitsTurns() ? left.withTurns(Math.max(0, left.turns() - before.turns())) : left);
  }

  public Deadline deadline() {
    return deadline;
  }

  /** A request within this attempt's limits, whose progress it hears. */
  public Request request(Aim aim) {
    return new Request(aim, deadline.limits()).withProgress(this);
  }

  /** What the level has taken so far, in all its attempts. */
  public Effort spent() {
    return new Effort(
        before.time().plus(deadline.timeSpent()), before.turns() + deadline.turnsPlayed());
  }

  @Override
  public void report(long statesSoFar, int lowerBoundSoFar, long bytes) {
    states = statesSoFar;
    lowerBound = lowerBoundSoFar;
    progress.report(statesSoFar, lowerBoundSoFar, bytes);
  }

  /** What is known, from its progress, of a search that has not ended. */
  public Verdict.Unknown cancelled() {
    return new Verdict.Unknown("cancelled", lowerBound, states, deadline.turnsPlayed());
  }

  @Override
  public void lead(List<String> rulesMade) {
    progress.lead(rulesMade);
  }

  @Override
  public void improved(Route route) {
    progress.improved(route);
    listener.accept(route);
  }

  /** Has a listener hear each better route too. */
  public void onImprovement(Consumer<Route> told) {
    listener = told;
  }
}
