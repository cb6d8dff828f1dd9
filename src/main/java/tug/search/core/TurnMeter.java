package tug.search.core;

/**
 * Counts one search's turns against its deadlines, and reads the clock seldom while they are quick.
 */
public final class TurnMeter {
  private static final int MOST_TURNS_UNASKED = 64;
  private static final long SLOW_NANOS = 2_000_000;

  private int turnsUnasked;
  private int turnsUntilAsking;
  private long lastAsked;
  private long turns;

  /** Counts a turn that is about to be played, or returns false if the deadline has passed. */
  public boolean takeTurn(Deadline deadline) {
    if ((--turnsUntilAsking < 0 && hasPassed(deadline)) || !deadline.takeTurn()) {
      return false;
    }
    turns++;
    return true;
  }

  private boolean hasPassed(Deadline deadline) {
    long now = System.nanoTime();
    turnsUnasked =
        now - lastAsked > SLOW_NANOS ? 0 : Math.min(2 * turnsUnasked + 1, MOST_TURNS_UNASKED);
    turnsUntilAsking = turnsUnasked;
    lastAsked = now;
    return deadline.passed();
  }

  public long turns() {
    return turns;
  }
}
