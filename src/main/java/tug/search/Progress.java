package tug.search;

import java.util.List;
import java.util.function.IntUnaryOperator;
import tug.level.Route;

/** Hears how a search is going, some times a second and at its end, from any of its threads. */
public interface Progress {
  Progress SILENT = (states, lowerBound, bytes) -> {};

  void report(long states, int lowerBound, long bytes);

  /** Hears the rules that were made on the way to the most promising board so far. */
  default void lead(List<String> rulesMade) {}

  /** Hears each route that is better than any before, from where the search began. */
  default void improved(Route route) {}

  /** One that passes all on to this, with each lower bound changed. */
  default Progress withBounds(IntUnaryOperator change) {
    Progress listener = this;
    return new Progress() {
      @Override
      public void report(long states, int lowerBound, long bytes) {
        listener.report(states, change.applyAsInt(lowerBound), bytes);
      }

      @Override
      public void lead(List<String> rulesMade) {
        listener.lead(rulesMade);
      }

      @Override
      public void improved(Route route) {
        listener.improved(route);
      }
    };
  }
}
