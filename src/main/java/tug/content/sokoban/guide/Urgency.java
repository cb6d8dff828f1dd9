package tug.content.sokoban.guide;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.BoxReachability;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.Regions;
import tug.level.Dir;

/**
 * PI-corral pruning. Take an unfinished corral whose boxes can only be pushed into it, and only by
 * pushes that the player can make now. One of those must be made some time, and making it first
 * hinders nothing outside, so no other box needs to be tried.
 */
final class Urgency {
  private static final int NOT_URGENT = Integer.MAX_VALUE;

  private final Floor floor;
  private final LoneBox lone;
  private final boolean[] inside;
  private final IntArrayList corral = new IntArrayList();
  private final IntArrayList chosen = new IntArrayList();

  Urgency(Floor floor, LoneBox lone) {
    this.floor = floor;
    this.lone = lone;
    inside = new boolean[floor.size + 1];
  }

  /** The boxes worth pushing. The list is overwritten by the next call. */
  IntArrayList boxesToTry(boolean[] blocked, Regions regions, int[] boxes) {
    chosen.clear();
    chosen.addElements(0, boxes);
    int fewest = NOT_URGENT;
    int lastRegion = Regions.PLAYERS;
    for (int square = 0; lastRegion < regions.count(); square++) {
      if (regions.of(square) <= lastRegion) {
        continue;
      }
      lastRegion++;
      int pushes = grow(blocked, regions, square);
      if (pushes < fewest) {
        fewest = pushes;
        chosen.clear();
        for (int box : boxes) {
          if (inside[box]) {
            chosen.add(box);
          }
        }
      }
    }
    return chosen;
  }

  /** Grows a corral until it is closed, and returns about how many pushes lead into it. */
  private int grow(boolean[] blocked, Regions regions, int start) {
    Arrays.fill(inside, false);
    inside[floor.size] = true;
    corral.clear();
    include(start);
    int pushes = 0;
    boolean unfinished = false;
    for (int i = 0; i < corral.size(); i++) {
      int square = corral.getInt(i);
      unfinished |= blocked[square] != floor.isGoal(square);
      for (int side = 0; side < Dir.COUNT; side++) {
        int from = floor.next(square, side);
        int to = floor.next(square, Dir.opposite(side));
        if (!blocked[square]) {
          include(from);
          continue;
        }
        if (inside[from]
            || (inside[to] && blocked[to])
            || lone.toNearestGoal(to << 2 | side) == BoxReachability.NEVER) {
          continue;
        }
        if (!regions.isReached(from)) {
          include(from);
        } else if (regions.isReached(to)) {
          return NOT_URGENT;
        } else {
          include(to);
          pushes += blocked[to] ? 0 : 1;
        }
      }
    }
    return unfinished ? pushes : NOT_URGENT;
  }

  private void include(int square) {
    if (!inside[square]) {
      inside[square] = true;
      corral.add(square);
    }
  }
}
