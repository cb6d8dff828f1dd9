package tug.content.sokoban.reachability;

import java.util.Arrays;
import tug.content.sokoban.board.Floor;
import tug.level.Dir;

/** Finds where one box can be taken while all others stay, and in how few pushes or pulls. */
public final class BoxReachability {
  public static final int NEVER = 1 << 20;

  /** How the box moves. Pulls from a square find the stances that can be pushed to it. */
  public enum Way {
    PUSH,
    PULL,
    EITHER
  }

  public final Passages passages;
  private final Floor floor;
  private final int[] distance;
  private final int[] previous;

  // One stance for each square and each group of joined sides, nearest first.
  private final int[] arrivals;
  private int count;

  public BoxReachability(Floor floor) {
    this.floor = floor;
    passages = new Passages(floor);
    distance = new int[(floor.size + 1) * Dir.COUNT];
    previous = new int[distance.length];
    arrivals = new int[distance.length];
  }

  /** Forgets all stances, but keeps the {@link #passages}, which must be mapped without the box. */
  public void clear() {
    Arrays.fill(distance, NEVER);
    count = 0;
  }

  public void startAt(int stance) {
    arrive(stance, 0, -1);
  }

  public void startOnAnySide(int square) {
    for (int side = 0; side < Dir.COUNT; side++) {
      if (passages.contains(square) && passages.part(square, side) >= 0) {
        startAt(square << 2 | side);
      }
    }
  }

  /** Finds all that the player can do with one of the boxes on a map. Arrival 0 is its start. */
  public void explore(boolean[] blocked, int box, int player, Way way) {
    blocked[box] = false;
    passages.map(blocked, player);
    blocked[box] = true;
    clear();
    startAt(passages.stance(box, player));
    spread(way);
  }

  /**
   * For each square, a mask of the goals to which a lone box can be pushed from it. Goals past the
   * 64th share bits.
   *
   * @param player his square, or -1 if he may be in any region
   */
  public long[] goalsFromEachSquare(boolean[] walls, int player) {
    long[] goalsFrom = new long[floor.size];
    boolean mapped = player >= 0;
    if (mapped) {
      passages.map(walls, player);
    }
    for (int i = 0; i < floor.goals.length; i++) {
      int goal = floor.goals[i];
      if (player < 0 && !(mapped && passages.contains(goal))) {
        passages.map(walls, goal);
        mapped = true;
      }
      clear();
      startOnAnySide(goal);
      spread(Way.PULL);
      goalsFrom[goal] |= 1L << i;
      for (int arrival = 0; arrival < count; arrival++) {
        goalsFrom[arrivals[arrival] >>> 2] |= 1L << i;
      }
    }
    return goalsFrom;
  }

  public void spread(Way way) {
    for (int i = 0; i < count; i++) {
      int from = arrivals[i];
      int square = from >>> 2;
      int part = passages.part(square, from & 3);
      for (int side = 0; side < Dir.COUNT; side++) {
        if (passages.part(square, side) != part) {
          continue;
        }
        int ahead = floor.next(square, Dir.opposite(side));
        if (way != Way.PULL && passages.contains(ahead)) {
          arrive(ahead << 2 | side, distance[from] + 1, from);
        }
        int behind = floor.next(square, side);
        if (way != Way.PUSH && passages.contains(floor.next(behind, side))) {
          arrive(behind << 2 | side, distance[from] + 1, from);
        }
      }
    }
  }

  private void arrive(int stance, int steps, int from) {
    if (distance[stance] != NEVER) {
      return;
    }
    arrivals[count++] = stance;
    previous[stance] = from;
    int square = stance >>> 2;
    int part = passages.part(square, stance & 3);
    for (int side = 0; side < Dir.COUNT; side++) {
      if (passages.part(square, side) == part) {
        distance[square << 2 | side] = steps;
      }
    }
  }

  public int count() {
    return count;
  }

  public int arrival(int index) {
    return arrivals[index];
  }

  /** The arrival that stands for a stance that was reached. */
  public int arrivalFor(int stance) {
    int square = stance >>> 2;
    int part = passages.part(square, stance & 3);
    int i = 0;
    while (arrivals[i] >>> 2 != square || passages.part(square, arrivals[i] & 3) != part) {
      i++;
    }
    return arrivals[i];
  }

  /** The arrival one step before this arrival, or -1 for a start. */
  public int previous(int arrival) {
    return previous[arrival];
  }

  public int distance(int stance) {
    return distance[stance];
  }

  /** A copy of the distance of every stance. */
  int[] distances() {
    return distance.clone();
  }
}
