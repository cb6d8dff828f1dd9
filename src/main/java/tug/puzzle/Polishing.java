package tug.puzzle;

import java.util.List;

/** The steps by which a route is made shorter and proved shortest, in their order. */
public enum Polishing {
  /** Each step stops once it is unlikely to change the answer. The bound must rise steadily. */
  THRIFTY(
      Chore.CHECK_BOUNDS.taking(0.05),
      Chore.PROBE_PROOF.taking(0.1),
      Chore.PROVE_IF_IN_REACH.taking(0.1),
      Chore.SHORTEN.taking(0.15),
      Chore.PROVE_IF_IN_REACH.taking(0.25),
      Chore.RERUN.taking(0.9),
      Chore.PROVE_IF_IN_REACH.taking(1)),

  /** Only a proof ends it early. */
  THOROUGH(
      Chore.CHECK_BOUNDS.taking(0.05),
      Chore.PROVE_IF_CHEAP.taking(0.1),
      Chore.SHORTEN.taking(0.15),
      Chore.PROVE.taking(0.1),
      Chore.RERUN.taking(0.9),
      Chore.PROVE.taking(1)),

  /** The same, where the search for any route takes no heed of length. */
  THOROUGH_WITHOUT_RERUNS(
      Chore.CHECK_BOUNDS.taking(0.05),
      Chore.PROVE_IF_CHEAP.taking(0.1),
      Chore.SHORTEN.taking(0.75),
      Chore.PROVE.taking(1));

  public enum Chore {
    CHECK_BOUNDS,
    /** Runs A* briefly, to see how fast its bound rises. */
    PROBE_PROOF,
    PROVE_IF_IN_REACH,
    PROVE_IF_CHEAP,
    PROVE,
    SHORTEN,
    RERUN;

    private Allotment taking(double share) {
      return new Allotment(this, share);
    }
  }

  /** The share is of the time that is left when the chore begins. */
  public record Allotment(Chore chore, double share) {}

  @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
  public final List<Allotment> steps;

  Polishing(Allotment... steps) {
    this.steps = List.of(steps);
  }

  /** For a user who has asked for the shortest route that the time allows. */
  public Polishing inFull() {
    return this == THRIFTY ? THOROUGH : this;
  }
}
