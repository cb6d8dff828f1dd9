package tug.search.core;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tug.state.MemoryBudget;

/**
 * One thread's runs of a search, one after another, until it is over. A run that a deadline cuts
 * short is taken up again, and one that fills its memory gives way to the next.
 */
public abstract class Restarts implements Strategy.Search {
  /**
   * A run that has been set up.
   *
   * @param search goes on until a deadline. The run is over if it returns sooner
   */
  public record Stint(long turns, Consumer<Deadline> search) {}

  private static final long TURNS_A_SLICE = 20_000;

  protected final Findings findings;

  private @Nullable Stint stint;
  private long turnsLeft;

  protected Restarts(Findings findings) {
    this.findings = findings;
  }

  /** Sets up the next run. */
  protected abstract Stint start(Deadline deadline);

  /** Whether there is nothing left to look for. */
  protected boolean isOver() {
    return findings.isDecided() || findings.isSearchedOut();
  }

  /** Is told that there is too little memory even to set a run up. No more are tried. */
  protected void onNoRoom() {}

  @Override
  public final boolean resume(Deadline deadline) {
    while (!isOver() && !deadline.passed()) {
      if (!MemoryBudget.suffices(() -> runSlice(deadline))) {
        if (stint == null) {
          onNoRoom();
          return false;
        }
        turnsLeft = 0;
      }
      stint = turnsLeft > 0 ? stint : null;
    }
    return !findings.isSearchedOut();
  }

  private void runSlice(Deadline deadline) {
    if (stint == null) {
      stint = start(deadline);
      turnsLeft = stint.turns;
    }
    Deadline slice = deadline.withinTurns(Math.min(TURNS_A_SLICE, turnsLeft));
    stint.search.accept(slice);
    turnsLeft = slice.passed() ? turnsLeft - Math.max(1, slice.turnsPlayed()) : 0;
  }
}
