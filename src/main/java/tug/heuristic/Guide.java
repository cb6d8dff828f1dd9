package tug.heuristic;

import java.util.function.Consumer;
import tug.level.Move;
import tug.state.Position;

/**
 * A rule set's advice to a search for any route. It reads one position's board and never changes
 * it. Nothing that it says needs to be sound, so no proof may rest on it.
 *
 * <p>It thinks in <em>plans</em>: runs of moves with one purpose, each known by an int that only
 * the guide can read.
 */
public interface Guide {
  /** The features of a state that is not worth searching. */
  long LOST = Long.MAX_VALUE;

  /** Ranks are below this. */
  long RANKS = 1L << 52;

  /** Makes guides, on any thread. */
  interface Source {
    /**
     * Variants count from 0. Each gives other advice, and the first are the likeliest to help.
     *
     * @param seed of whatever a variant leaves to chance
     */
    Guide newGuide(Position position, int variant, long seed);
  }

  /** Receives the plans that can be tried from a state. */
  interface Proposals {
    /**
     * Takes one plan.
     *
     * @param weight 0 for a plan that is advised, and a little more for one that is only possible
     * @param rank how good the state that it leads to looks, with 0 the best
     */
    void add(int plan, int weight, long rank);
  }

  /**
   * Reads the board, and returns a spot that stands for all that the walker can reach from his own.
   * Each of those must have the same plans.
   */
  int read();

  /** A few measures of progress in the state last read, as one number. Lower is better. */
  long features();

  /** Lists the plans for the state last read, which must not be {@link #LOST}. */
  void propose(Proposals proposals);

  /** Spells out a plan that was proposed for the state on the board. The receiver may play. */
  void spell(int plan, Consumer<Move> receiver);
}
