package tug.heuristic;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.random.RandomGenerator;
import tug.engine.Board;

/**
 * What a rule set sees in the board as it stands, by which a search for any route orders its
 * states. It need not be right, and no proof rests on it. Sets of kinds are masks.
 */
public interface DomainFeatures {
  /** The untidiness of an object that lies where it serves no purpose. */
  int LITTER = 4;

  /** The distance of a board with no goal on it. */
  int NO_GOAL = 40;

  /** The most pairs of a player and a goal that the default distance compares. */
  int MOST_PAIRS = 256;

  /** The kinds that the player steers. */
  long steered();

  /** The kinds that move with nothing pushing them: the player's, and self-movers. */
  default long agents() {
    return steered();
  }

  /** The kinds that can be pushed. */
  default long pushables() {
    return 0;
  }

  /** The kinds that count for how they are arranged, and not for where they are. */
  default long symbols() {
    return 0;
  }

  /** Whether moving this object by itself would leave the player with nothing to steer. */
  default boolean isVital(int id) {
    return false;
  }

  /** The kinds that win when the player reaches them. */
  default long goals() {
    return 0;
  }

  /** The kinds that keep the player out of their cells, and so divide the board. */
  default long barriers() {
    return 0;
  }

  /** The kinds that stop or destroy a pushed object of this kind. */
  default long barriersTo(int kind) {
    return barriers();
  }

  /** How little sense it makes to leave an object where it has been put, up to {@link #LITTER}. */
  default int untidiness(int id) {
    return 0;
  }

  /** A rough number of moves to a win. By default, the steps from the player to a goal. */
  default int distance(Board board) {
    int nearest = NO_GOAL;
    int pairsLeft = MOST_PAIRS;
    for (long players = steered(); players != 0; players &= players - 1) {
      int id = board.firstOfKind(Long.numberOfTrailingZeros(players));
      for (; id != Board.NONE && pairsLeft > 0; id = board.nextOfKind(id)) {
        for (long kinds = goals(); kinds != 0; kinds &= kinds - 1) {
          int goal = board.firstOfKind(Long.numberOfTrailingZeros(kinds));
          for (; goal != Board.NONE && pairsLeft-- > 0; goal = board.nextOfKind(goal)) {
            nearest = Math.min(nearest, board.grid().distance(board.cell(id), board.cell(goal)));
          }
        }
      }
    }
    return nearest;
  }

  /**
   * Thinks of kinds that would mean something if they lay in a row, rightwards or downwards.
   *
   * @param atHand the kinds that the player can get at
   * @param row is cleared, and left empty if nothing comes to mind
   */
  default void suggestRow(IntList atHand, RandomGenerator random, IntList row) {
    row.clear();
  }
}
