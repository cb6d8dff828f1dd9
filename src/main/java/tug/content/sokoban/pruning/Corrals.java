package tug.content.sokoban.pruning;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.Regions;
import tug.level.Dir;

/**
 * Finds corrals, areas that boxes fence off from the player, which he can never open, even with all
 * other boxes taken away. Answers are remembered by hash alone, so they must not go into a proof.
 */
final class Corrals {
  private static final int MEMORY_BITS = 16;

  private final Floor floor;
  private final FenceSearch search;
  private final Regions regions;
  private final boolean[] fenced;
  private final boolean[] visited;
  private final IntArrayList found = new IntArrayList();

  // A hash whose lowest bit is the answer.
  private final long[] memory = new long[1 << MEMORY_BITS];

  Corrals(Floor floor, LoneBox lone) {
    this.floor = floor;
    search = new FenceSearch(floor, lone);
    regions = new Regions(floor);
    fenced = floor.empty();
    visited = new boolean[floor.size + 1];
  }

  /**
   * Whether a box belongs to the fence of a corral that is lost.
   *
   * @param whole the player's region among all the boxes
   */
  boolean isLost(boolean[] blocked, Regions whole, int box) {
    if (gather(blocked, whole, box, true) && isFenceLost(whole.corner())) {
      return true;
    }
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      int next = floor.next(box, dir);
      if (!blocked[next]
          && !whole.isReached(next)
          && gather(blocked, whole, next, false)
          && isFenceLost(whole.corner())) {
        return true;
      }
    }
    return false;
  }

  /**
   * Spreads over squares that the player cannot reach, and puts the boxes met into the fence.
   * Returns whether it met a free square.
   */
  private boolean gather(boolean[] blocked, Regions whole, int start, boolean throughBoxes) {
    Arrays.fill(fenced, 0, floor.size, false);
    Arrays.fill(visited, false);
    visited[floor.size] = true;
    visited[start] = true;
    found.clear();
    found.add(start);
    boolean anyFree = false;
    for (int i = 0; i < found.size(); i++) {
      int square = found.getInt(i);
      fenced[square] = blocked[square];
      anyFree |= !blocked[square];
      for (int dir = 0; dir < Dir.COUNT && (throughBoxes || !blocked[square]); dir++) {
        int next = floor.next(square, dir);
        if (!visited[next] && !whole.isReached(next)) {
          visited[next] = true;
          found.add(next);
        }
      }
    }
    return anyFree;
  }

  private boolean isFenceLost(int player) {
    regions.reach(fenced, player);
    long hash = Floor.hash(floor.size + regions.corner());
    for (int i = 0; i < found.size(); i++) {
      hash ^= fenced[found.getInt(i)] ? Floor.hash(found.getInt(i)) : 0;
    }
    int slot = (int) (hash >>> -MEMORY_BITS);
    if ((memory[slot] | 1) != (hash | 1)) {
      memory[slot] = (hash & ~1L) | (search.mayOpen(fenced, regions) ? 0 : 1);
    }
    return (memory[slot] & 1) != 0;
  }
}
