package tug.content.sokoban.reachability;

import org.jspecify.annotations.Nullable;
import tug.content.sokoban.board.Floor;
import tug.level.Dir;

/** How far a box would be from the goals if it were the only one. Threads share it. */
public final class LoneBox {
  /** Past these, a table for each goal costs more than its bound saves. */
  private static final int MOST_MATCHED_BOXES = 128;

  // It also keeps any sum of real distances, four a square at most, below BoxReachability.NEVER.
  private static final int MOST_GOALS_TIMES_SQUARES = (BoxReachability.NEVER - 1) / Dir.COUNT;

  private final Floor floor;
  private final BoxReachability.Way way;
  private final Passages passages;
  private final int[] nearest;
  private final boolean[] dead;
  private int @Nullable [] byGoal;

  public LoneBox(Floor floor, boolean pulls) {
    this.floor = floor;
    way = pulls ? BoxReachability.Way.EITHER : BoxReachability.Way.PULL;
    BoxReachability haul = onEmptyFloor();
    passages = haul.passages;
    for (int goal : floor.goals) {
      haul.startOnAnySide(goal);
    }
    haul.spread(way);
    nearest = haul.distances();
    dead = new boolean[floor.size + 1];
    for (int square = 0; square <= floor.size; square++) {
      dead[square] = true;
      for (int side = 0; side < Dir.COUNT; side++) {
        dead[square] &= nearest[square << 2 | side] == BoxReachability.NEVER;
      }
    }
  }

  /** A haul that is ready for its starts. */
  public BoxReachability onEmptyFloor() {
    BoxReachability haul = new BoxReachability(floor);
    haul.passages.map(floor.empty(), 0);
    haul.clear();
    return haul;
  }

  public int stance(int box, int player) {
    return passages.stance(box, player);
  }

  /** The fewest steps of the box to any goal, or {@link BoxReachability#NEVER}. */
  public int toNearestGoal(int stance) {
    return nearest[stance];
  }

  /** Whether a box on this square can reach no goal, wherever the player is. */
  public boolean isDead(int square) {
    return dead[square];
  }

  public boolean canMatch() {
    return floor.goals.length == floor.starts.length
        && floor.goals.length <= MOST_MATCHED_BOXES
        && floor.goals.length * floor.size <= MOST_GOALS_TIMES_SQUARES;
  }

  /** The fewest steps to each goal, at {@code stance * goals + goal}. Needs {@link #canMatch}. */
  public synchronized int[] toEachGoal() {
    if (byGoal == null) {
      int goals = floor.goals.length;
      int[] table = new int[nearest.length * goals];
      BoxReachability haul = onEmptyFloor();
      for (int goal = 0; goal < goals; goal++) {
        haul.clear();
        haul.startOnAnySide(floor.goals[goal]);
        haul.spread(way);
        for (int stance = 0; stance < nearest.length; stance++) {
          table[stance * goals + goal] = haul.distance(stance);
        }
      }
      byGoal = table;
    }
    return byGoal;
  }
}
