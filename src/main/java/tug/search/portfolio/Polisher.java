package tug.search.portfolio;

import org.jspecify.annotations.Nullable;
import tug.puzzle.Polishing;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.exact.ExactStrategy;
import tug.search.shorten.Shortener;

/** Makes the best route shorter and proves it shortest, by the steps of a {@link Polishing}. */
final class Polisher {
  // After a search it takes as long as the route took to find, but at least this share of the limit
  // or the usual ticks, whichever is less. It then goes on by that much for as long as it pays.
  private static final int SHARE_OF_LIMIT = 5;
  private static final long USUAL_TICKS = 6_000_000;
  private static final double NOTABLY_SHORTER = 0.99;
  private static final long CHEAP_PROOF_TICKS = 45_000;

  /** A short route among few pieces is soon as short as edits and reruns will make it. */
  private static final long TICKS_A_PIECE_AND_SQUARED_MOVE = 20;

  private final Findings findings;
  private final Polishing polishing;
  private final Limits limits;
  private final Shortener shortener;
  private @Nullable Prover prover;

  private Polisher(Findings findings, Polishing polishing, Limits all) {
    this.findings = findings;
    this.polishing = polishing;
    // A prover keeps its states while the other chores run.
    limits = polishing == Polishing.THRIFTY ? all.withMemoryBytes(all.memoryBytes() / 2) : all;
    shortener = new Shortener(findings, limits);
  }

  /** The findings have a route. Only a proof ends it early. */
  static void untilDeadline(Findings findings, Limits limits, Deadline until) {
    new Polisher(findings, findings.puzzle().polishing().inFull(), limits).takeSteps(until, 0);
  }

  /**
   * Takes a little more time than finding the route has, and only while that is likely to change
   * the answer.
   *
   * @param allTicks those of the whole solve
   */
  static void whileItPays(
      Findings findings, Limits limits, long allTicks, long ticksToFind, Deadline until) {
    Polisher polisher = new Polisher(findings, findings.puzzle().polishing(), limits);
    long usual = Math.min(allTicks / SHARE_OF_LIMIT, USUAL_TICKS);
    boolean gaining = polisher.takeSteps(until.within(Math.max(usual, ticksToFind)), ticksToFind);
    while (gaining && !findings.isComplete() && !until.passed()) {
      gaining = polisher.goOn(until.within(usual));
    }
  }

  /** Returns whether another round would be worth its time. */
  private boolean takeSteps(Deadline allowance, long ticksToFind) {
    boolean gaining = false;
    for (Polishing.Allotment step : polishing.steps) {
      if (findings.isComplete()) {
        return false;
      }
      Deadline own = allowance.share(step.share());
      switch (step.chore()) {
        case CHECK_BOUNDS -> findings.checkBounds(own);
        case PROBE_PROOF ->
            prover().probe(own.within(Math.max(CHEAP_PROOF_TICKS, ticksToFind / 10)));
        case PROVE_IF_IN_REACH -> prover().finishIfInReach(own);
        case PROVE_IF_CHEAP -> prove(own.within(CHEAP_PROOF_TICKS));
        case PROVE -> prove(own);
        case SHORTEN -> gaining = shorten(worthwhile(allowance, ticksToFind).share(step.share()));
        case RERUN -> gaining = rerun(worthwhile(allowance, ticksToFind).share(step.share()));
      }
    }
    return gaining;
  }

  /** One more round, which returns the same. */
  private boolean goOn(Deadline round) {
    boolean gaining =
        polishing == Polishing.THOROUGH_WITHOUT_RERUNS
            ? shorten(round)
            : rerun(worthwhile(round, 0));
    if (prover != null) {
      prover.finishIfInReach(round);
    }
    return gaining;
  }

  private Prover prover() {
    if (prover == null) {
      prover = new Prover(findings, limits);
    }
    return prover;
  }

  private Deadline worthwhile(Deadline allowance, long leastTicks) {
    long moves = findings.routeLength();
    int pieces = findings.puzzle().level().pieces().size();
    return polishing == Polishing.THRIFTY
        ? allowance.within(
            Math.max(leastTicks, TICKS_A_PIECE_AND_SQUARED_MOVE * pieces * moves * moves))
        : allowance;
  }

  private void prove(Deadline until) {
    ExactStrategy.ASTAR.prove(findings, limits, until);
  }

  /** Returns whether that has made the route notably shorter. */
  private boolean shorten(Deadline until) {
    int before = findings.cost();
    shortener.run(until);
    return findings.cost() < NOTABLY_SHORTER * before;
  }

  /** Likewise. */
  private boolean rerun(Deadline until) {
    int before = findings.routeLength();
    shortener.runWithReruns(until);
    return findings.routeLength() < NOTABLY_SHORTER * before;
  }
}
