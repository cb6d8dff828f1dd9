package tug.content.sokoban.pruning;

import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.Regions;
import tug.state.Bounds;

/** The slower deadlock tests, which pay only in a search over whole plans. */
public final class Deadlocks {
  /** A question here takes about as long as expanding this many states in an exact search. */
  private static final int STATES_A_QUESTION = 4;

  private final SubsetBound subsets;
  private final FrozenGoals frozenGoals;
  private final Corrals corrals;

  public Deadlocks(Floor floor, LoneBox lone, SubsetTables tables) {
    subsets = new SubsetBound(tables);
    frozenGoals = new FrozenGoals(floor, lone);
    corrals = new Corrals(floor, lone);
  }

  /** Whether the state is lost, now that the box on this square has moved. */
  public boolean isLost(int[] boxes, boolean[] blocked, Regions reach, int moved) {
    subsets.countWork(STATES_A_QUESTION);
    return subsets.movesLeft(boxes, reach.corner()) == Bounds.DEAD
        || frozenGoals.isLost(boxes, reach.corner())
        || corrals.isLost(blocked, reach, moved);
  }
}
