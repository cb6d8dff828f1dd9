package tug.content.sokoban.pruning;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.BoxReachability;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.Regions;
import tug.level.Dir;

/**
 * Tries the pushes of a corral's fence, where a box that leaves the area vanishes. Each square of
 * the area is a bit, and all the floor outside it is one more.
 */
final class FenceSearch {
  private static final int MOST_STATES = 1000;
  private static final long OUTSIDE = 1;

  private final Floor floor;
  private final LoneBox lone;
  private final Freeze freeze;
  private final long[] bitOf;
  private final int[] squares = new int[Long.SIZE];
  private final long[] neighbours = new long[Long.SIZE];
  private long goals;

  // Pairs of the boxes and the player's region.
  private final LongArrayList pending = new LongArrayList();
  private final LongOpenHashSet seen = new LongOpenHashSet();

  FenceSearch(Floor floor, LoneBox lone) {
    this.floor = floor;
    this.lone = lone;
    freeze = new Freeze(floor, lone);
    bitOf = new long[floor.size + 1];
  }

  /**
   * Returns false only if the corral can never be opened or finished.
   *
   * @param fence the wall and the fence's boxes, which this moves about
   * @param outside the player's region on that map
   */
  boolean mayOpen(boolean[] fence, Regions outside) {
    int size = floor.size - outside.room() + 1;
    if (size > Long.SIZE) {
      return true;
    }
    long boxes = chart(fence, outside);
    long all = -1L >>> -size;
    long everReached = 0;
    seen.clear();
    pending.clear();
    pending.add(boxes);
    pending.add(OUTSIDE);
    for (int i = 0; i < pending.size(); i += 2) {
      for (long changed = boxes ^ pending.getLong(i); changed != 0; changed &= changed - 1) {
        fence[squares[Long.numberOfTrailingZeros(changed)]] ^= true;
      }
      boxes = pending.getLong(i);
      long reached = flood(pending.getLong(i + 1), boxes);
      if (seen.add(HashCommon.mix(boxes) + Long.numberOfTrailingZeros(reached))) {
        boolean open = (reached | boxes) == all;
        everReached |= reached | boxes;
        boolean finished = (boxes & ~goals) == 0 && (goals & ~everReached) == 0;
        if (open || finished || seen.size() > MOST_STATES) {
          return true;
        }
        for (long rest = boxes; rest != 0; rest &= rest - 1) {
          tryPushes(fence, boxes, reached, squares[Long.numberOfTrailingZeros(rest)]);
        }
      }
    }
    return false;
  }

  /** Gives out the bits, and returns those of the boxes. */
  private long chart(boolean[] fence, Regions outside) {
    int size = 1;
    long boxes = 0;
    goals = 0;
    for (int square = 0; square < floor.size; square++) {
      bitOf[square] = OUTSIDE;
      if (!outside.isReached(square)) {
        bitOf[square] = 1L << size;
        squares[size++] = square;
        boxes |= fence[square] ? bitOf[square] : 0;
        goals |= floor.isGoal(square) ? bitOf[square] : 0;
      }
    }
    neighbours[0] = 0;
    for (int i = 1; i < size; i++) {
      neighbours[i] = 0;
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        neighbours[i] |= bitOf[floor.next(squares[i], dir)];
      }
      neighbours[0] |= (neighbours[i] & OUTSIDE) << i;
    }
    return boxes;
  }

  private long flood(long start, long boxes) {
    long reached = start;
    for (long front = start; front != 0; ) {
      long fresh = neighbours[Long.numberOfTrailingZeros(front)] & ~boxes & ~reached;
      reached |= fresh;
      front = (front & (front - 1)) | fresh;
    }
    return reached;
  }

  private void tryPushes(boolean[] fence, long boxes, long reached, int box) {
    for (int side = 0; side < Dir.COUNT; side++) {
      int to = floor.next(box, Dir.opposite(side));
      if ((reached & bitOf[floor.next(box, side)]) == 0
          || fence[to]
          || lone.toNearestGoal(to << 2 | side) == BoxReachability.NEVER) {
        continue;
      }
      fence[box] = false;
      fence[to] = true;
      if (!freeze.loses(fence, to)) {
        pending.add((boxes ^ bitOf[box] ^ bitOf[to]) & ~OUTSIDE);
        pending.add(bitOf[box]);
      }
      fence[to] = false;
      fence[box] = true;
    }
  }
}
