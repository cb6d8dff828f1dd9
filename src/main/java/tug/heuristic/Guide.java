package tug.heuristic;

import org.jspecify.annotations.Nullable;
import tug.engine.Game;
import tug.level.Metric;
import tug.level.Route;

/**
 * A rule set's own search for any route or for a shorter one, on one thread. Nothing in it needs to
 * be sound, so no proof may rest on it.
 */
public interface Guide {
  interface Source {
    /**
     * The turns that guides deserve for each one of exact search, which may settle a small level.
     */
    int turnShare();

    /** For a search from this game of the level, which need not be at the level's start. */
    Team teamFor(Game start);

    /** For ever better routes than one that wins from that game. The game is used up. */
    Team teamToShorten(Game start, Route route, Metric metric);
  }

  /** Makes the guides of one search, which share what they learn. Any thread may ask. */
  interface Team {
    /**
     * Members count from 0, and each makes other choices.
     *
     * @param seed of whatever it leaves to chance
     */
    Guide newGuide(int member, long seed, long memoryBytes);
  }

  /**
   * Does a small piece of work, and returns the turns that it is worth, or 0 if it has nothing left
   * to try.
   *
   * @throws tug.state.MemoryBudget.Exhausted if its memory is too little even to begin
   */
  int advance();

  /** The best route that it believes to win, once it has one. */
  @Nullable Route route();

  /** The most that it has held at once. */
  long states();

  long usedBytes();
}
