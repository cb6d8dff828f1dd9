package tug.search.core;

import tug.puzzle.Puzzle;
import tug.search.Limits;

/**
 * One way to look for a route. The solver runs a list of them by turns, until one decides the
 * level. A strategy keeps no state of its own, so one serves any number of levels at once.
 */
public interface Strategy {

  /** Enough for exact search to settle a small level at once. */
  long FIRST_TURNS_A_SHARE = 8_000;

  /** A strategy at work on one level. */
  interface Search {
    /**
     * Goes on from where it last stopped, until the level is decided or the deadline has passed. It
     * must count its turns on the deadline.
     *
     * @return false if more turns would not help
     */
    boolean resume(Deadline deadline);
  }

  /** Whether it can do anything for this level. */
  default boolean suits(Puzzle puzzle) {
    return true;
  }

  /** Its share of the turns, against those of the other strategies that suit the level. */
  int turnShare(Puzzle puzzle);

  /** Likewise its share of the memory. */
  int memoryShare();

  /** The turns that a share is worth in the first round. The least of all the strategies' holds. */
  default long firstTurnsAShare(Puzzle puzzle) {
    return FIRST_TURNS_A_SHARE;
  }

  /**
   * Prepares a search, which reports all that it finds or proves to the findings.
   *
   * @param limits its own memory, the threads that it may use, and the seed of its choices
   */
  Search start(Findings findings, Limits limits);
}
