package tug.content.sokoban.pruning;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.BoxReachability;
import tug.content.sokoban.reachability.LoneBox;

/**
 * Boxes frozen on goals are walls. This finds out whether the other boxes can still each get a goal
 * of their own. Goals are bits of a mask, so it says nothing of a level with more than 64.
 */
public final class FrozenGoals {
  private static final int MOST_REMEMBERED_SQUARES = 1 << 19;

  private final Floor floor;
  private final Freeze freeze;
  private final BoxReachability haul;
  private final boolean[] frozen;
  private final long[] goalBit;

  // By the mask of frozen goals, the player's square and a box's square: the goals it can reach.
  private final Long2ObjectMap<long[][]> memory = new Long2ObjectOpenHashMap<>();
  private int rememberedSquares;

  private final int[] takerOf = new int[Long.SIZE];
  private long taken;
  private long tried;

  public FrozenGoals(Floor floor, LoneBox lone) {
    this.floor = floor;
    freeze = new Freeze(floor, lone);
    haul = new BoxReachability(floor);
    frozen = floor.empty();
    goalBit = new long[floor.size];
    for (int i = 0; i < floor.goals.length; i++) {
      goalBit[floor.goals[i]] = 1L << i;
    }
  }

  public boolean isLost(int[] boxes, int player) {
    if (floor.goals.length > Long.SIZE) {
      return false;
    }
    for (int box : boxes) {
      frozen[box] = true;
    }
    freeze.keepFrozen(frozen, boxes, boxes.length);
    long walls = 0;
    boolean lost = false;
    for (int box : boxes) {
      walls |= frozen[box] ? goalBit[box] : 0;
      lost |= frozen[box] && goalBit[box] == 0;
    }
    lost = lost || !canMatch(goalsFrom(walls, player), boxes);
    for (int box : boxes) {
      frozen[box] = false;
    }
    return lost;
  }

  private long[] goalsFrom(long walls, int player) {
    if (rememberedSquares > MOST_REMEMBERED_SQUARES) {
      memory.clear();
      rememberedSquares = 0;
    }
    long[][] byPlayer = memory.get(walls);
    if (byPlayer == null) {
      byPlayer = new long[floor.size][];
      memory.put(walls, byPlayer);
    }
    if (byPlayer[player] == null) {
      long[] goals = haul.goalsFromEachSquare(frozen, player);
      rememberedSquares += floor.size;
      for (int square = 0; square < floor.size; square++) {
        byPlayer[square] = haul.passages.contains(square) ? goals : byPlayer[square];
      }
    }
    return byPlayer[player];
  }

  private boolean canMatch(long[] goalsFrom, int[] boxes) {
    taken = 0;
    for (int box : boxes) {
      tried = 0;
      if (!findGoal(goalsFrom, box)) {
        return false;
      }
    }
    return true;
  }

  private boolean findGoal(long[] goalsFrom, int box) {
    long free = goalsFrom[box] & ~taken;
    if (free != 0) {
      taken |= Long.lowestOneBit(free);
      takerOf[Long.numberOfTrailingZeros(free)] = box;
      return true;
    }
    while ((goalsFrom[box] & ~tried) != 0) {
      int goal = Long.numberOfTrailingZeros(goalsFrom[box] & ~tried);
      tried |= 1L << goal;
      if (findGoal(goalsFrom, takerOf[goal])) {
        takerOf[goal] = box;
        return true;
      }
    }
    return false;
  }
}
