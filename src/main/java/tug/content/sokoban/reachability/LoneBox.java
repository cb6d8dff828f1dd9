package tug.content.sokoban.reachability;

import org.jspecify.annotations.Nullable;
import tug.content.sokoban.board.Floor;
import tug.level.Dir;

/**
 * How far a box would be from some targets, usually the goals, if it were the only one. Threads
 * share it.
 */
public final class LoneBox {
  /** Past these, a table for each goal costs more than its bound saves. */
  static final int MOST_MATCHED_BOXES = 128;

  // It also keeps any sum of real distances, four a square at most, below BoxReachability.NEVER.
  private static final int MOST_GOALS_TIMES_SQUARES = (BoxReachability.NEVER - 1) / Dir.COUNT;

  public final Floor floor;
  public final Rings rings;
  public final BoxReachability.Way way;
  public final int[] targets;

  /** By square, with the wall. */
  public final boolean[] isTarget;

  private final Passages passages;
  private final int[] nearest;
  private final byte[] deadSides;
  private int @Nullable [] byTarget;

  public LoneBox(Floor floor, boolean pulls) {
    this(
        new Rings(floor),
        new Passages(floor),
        pulls ? BoxReachability.Way.EITHER : BoxReachability.Way.PUSH,
        floor.goals);
  }

  private LoneBox(Rings rings, Passages passages, BoxReachability.Way way, int[] targets) {
    floor = rings.floor;
    this.rings = rings;
    this.passages = passages;
    this.way = way;
    this.targets = targets;
    isTarget = new boolean[floor.size + 1];
    BoxReachability haul = onEmptyFloor();
    for (int target : targets) {
      isTarget[target] = true;
      haul.startOnAnySide(target);
    }
    haul.spread(way.reversed());
    nearest = haul.distances();
    deadSides = new byte[floor.size + 1];
    for (int stance = 0; stance < nearest.length; stance++) {
      deadSides[stance >>> 2] |=
          (byte) (nearest[stance] == BoxReachability.NEVER ? 1 << (stance & 3) : 0);
    }
  }

  /** The same floor, with other targets to be reached the other way. */
  public LoneBox reversed(int[] otherTargets) {
    return new LoneBox(rings, passages, way.reversed(), otherTargets);
  }

  public BoxReachability onEmptyFloor() {
    return new BoxReachability(floor, new BoxMap(rings));
  }

  /** A haul that keeps off the stances from which no target can be reached. */
  public BoxReachability liveHaul(BoxMap map) {
    return new BoxReachability(floor, map, deadSides);
  }

  public int stance(int box, int player) {
    return passages.stance(box, player);
  }

  /** The fewest steps of the box to any target, or {@link BoxReachability#NEVER}. */
  public int toNearest(int stance) {
    return nearest[stance];
  }

  /** Whether a box on this square can reach no target, wherever the player is. */
  public boolean isDead(int square) {
    return deadSides[square] == (1 << Dir.COUNT) - 1;
  }

  /** A side from which the player can move a box of the map a step, and not to its loss; or -1. */
  public int sideToMove(int box, BoxMap map, Regions regions) {
    for (int rest = map.freeSides(box); rest != 0; rest &= rest - 1) {
      int side = Integer.numberOfTrailingZeros(rest);
      int stand = floor.next(box, side);
      boolean pushes = way == BoxReachability.Way.PUSH;
      int to = pushes ? floor.next(box, Dir.opposite(side)) : stand;
      if (regions.isReached(stand)
          && !map.blocked[pushes ? to : floor.next(stand, side)]
          && nearest[to << 2 | side] != BoxReachability.NEVER) {
        return side;
      }
    }
    return -1;
  }

  /** Whether all of a map's boxes are on targets. Pulls must also end where the player starts. */
  public boolean hasArrived(BoxMap map, Regions regions) {
    for (int box = map.first(); box != BoxMap.NONE; box = map.after(box)) {
      if (!isTarget[box]) {
        return false;
      }
    }
    return way != BoxReachability.Way.PULL || regions.isReached(0);
  }

  public boolean canMatch() {
    return targets.length == floor.starts.length
        && targets.length <= MOST_MATCHED_BOXES
        && targets.length * floor.size <= MOST_GOALS_TIMES_SQUARES;
  }

  /** The fewest steps to each, at {@code stance * targets + target}. Needs {@link #canMatch}. */
  public synchronized int[] toEachTarget() {
    if (byTarget == null) {
      int[] table = new int[nearest.length * targets.length];
      BoxReachability haul = onEmptyFloor();
      for (int target = 0; target < targets.length; target++) {
        haul.clear();
        haul.startOnAnySide(targets[target]);
        haul.spread(way.reversed());
        int[] distances = haul.distances();
        for (int stance = 0; stance < nearest.length; stance++) {
          table[stance * targets.length + target] = distances[stance];
        }
      }
      byTarget = table;
    }
    return byTarget;
  }
}
