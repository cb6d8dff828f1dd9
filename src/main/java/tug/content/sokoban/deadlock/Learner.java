package tug.content.sokoban.deadlock;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.BoxMap;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.Regions;
import tug.level.Dir;

/**
 * Finds corrals, areas that boxes fence off from the player, whose fence can never be cleared away
 * even with all other boxes gone. It keeps the fewest of those boxes that are lost as a pattern.
 */
public final class Learner {
  /** A longer fence is seldom shown lost soon, and its pattern seldom recurs. */
  private static final int MOST_BOXES = 8;

  private static final int STATES_FOR_A_FENCE = 50;
  private static final int STATES_FOR_A_PART = 100;
  private static final int MEMORY_BITS = 14;

  private final Floor floor;
  private final Deadlocks deadlocks;
  private final Clearance clearance;
  private final boolean[] visited;
  private final IntArrayList area = new IntArrayList();
  private final IntArrayList fence = new IntArrayList();

  /** The hashes of fences that were not shown lost. */
  private final long[] harmless = new long[1 << MEMORY_BITS];

  public Learner(LoneBox lone, Deadlocks deadlocks) {
    floor = lone.floor;
    this.deadlocks = deadlocks;
    clearance = new Clearance(lone, deadlocks);
    visited = floor.empty();
  }

  /** Its {@link Toil} so far. */
  public long toil() {
    return clearance.toil();
  }

  /**
   * Whether the box that has just come to a square has closed a corral that is lost.
   *
   * @param regions which know the player's
   */
  public boolean closesLostCorral(BoxMap map, Regions regions, int box) {
    for (int rest = map.freeSides(box) & ~regions.reachedSides(box); rest != 0; rest &= rest - 1) {
      if (isFenceLost(map, regions, floor.next(box, Integer.numberOfTrailingZeros(rest)), false)) {
        return true;
      }
    }
    return isFenceLost(map, regions, box, true);
  }

  private boolean isFenceLost(BoxMap map, Regions regions, int start, boolean throughBoxes) {
    long hash = gather(map, regions, start, throughBoxes) + area.size();
    int slot = (int) (hash >>> -MEMORY_BITS);
    if (area.size() < 2 || fence.size() > MOST_BOXES || harmless[slot] == hash) {
      return false;
    }
    if (!clearance.isLost(fence, regions.corner(), STATES_FOR_A_FENCE)) {
      harmless[slot] = hash;
      return false;
    }
    learn(regions.corner());
    return true;
  }

  /** Spreads over squares that the player cannot reach, and returns the hash of the boxes met. */
  private long gather(BoxMap map, Regions regions, int start, boolean throughBoxes) {
    for (int i = 0; i < area.size(); i++) {
      visited[area.getInt(i)] = false;
    }
    fence.clear();
    area.clear();
    area.add(start);
    visited[start] = true;
    long hash = 0;
    for (int i = 0; i < area.size(); i++) {
      int square = area.getInt(i);
      if (map.blocked[square]) {
        fence.add(square);
        hash ^= Floor.hash(square);
      }
      for (int dir = 0; dir < Dir.COUNT && (throughBoxes || !map.blocked[square]); dir++) {
        int next = floor.next(square, dir);
        if (!visited[next] && !regions.isReached(next)) {
          visited[next] = true;
          area.add(next);
        }
      }
    }
    return hash;
  }

  private void learn(int player) {
    clearance.leaveOutInnocent(fence, player, STATES_FOR_A_PART);
    int[] boxes = fence.toIntArray();
    clearance.map.set(boxes);
    clearance.regions.reach(clearance.map.blocked, player);
    BitSet players = new BitSet();
    for (int square = 0; square < floor.size; square++) {
      players.set(square, clearance.regions.isReached(square));
    }
    deadlocks.learn(new DeadPattern(boxes, DeadPattern.signatureOf(clearance.map), players));
  }
}
