package tug.content.sokoban.reachability;

import java.util.Arrays;
import java.util.function.IntPredicate;
import tug.content.sokoban.board.Floor;
import tug.level.Dir;

/**
 * Finds where one box can be taken while those of a {@link BoxMap} stay, and in how few pushes or
 * pulls. The box itself must not be on the map.
 *
 * <p>Its <em>arrivals</em> are numbered, nearest first. Each is a square with a group of sides
 * between which the player can walk.
 */
public final class BoxReachability {
  public static final int NEVER = 1 << 20;

  /** How the box moves. Pulls from a square find the stances that can be pushed to it. */
  public enum Way {
    PUSH,
    PULL,
    EITHER;

    public Way reversed() {
      return this == EITHER ? EITHER : this == PUSH ? PULL : PUSH;
    }
  }

  private final Floor floor;
  private final BoxMap map;

  // By square: the sides that have been reached or are not to be, and the latter alone.
  private final byte[] closed;
  private final byte[] shunned;

  private final int[] stances;
  private final byte[] sides;
  private final int[] previous;
  private int count;
  private int spreadFrom;
  private long earlierArrivals;

  public BoxReachability(Floor floor, BoxMap map) {
    this(floor, map, new byte[floor.size + 1]);
  }

  /** It keeps off the stances whose sides are in a square's mask. */
  public BoxReachability(Floor floor, BoxMap map, byte[] shunned) {
    this.floor = floor;
    this.map = map;
    this.shunned = shunned;
    closed = shunned.clone();
    stances = new int[floor.size * Dir.COUNT];
    sides = new byte[stances.length];
    previous = new int[stances.length];
  }

  public void clear() {
    for (int i = 0; i < count; i++) {
      closed[square(i)] = shunned[square(i)];
    }
    earlierArrivals += count;
    count = 0;
    spreadFrom = 0;
  }

  public void startAt(int stance) {
    arrive(stance >>> 2, stance & 3, -1);
  }

  public void startOnAnySide(int square) {
    for (int rest = map.freeSides(square); rest != 0; rest &= rest - 1) {
      arrive(square, Integer.numberOfTrailingZeros(rest), -1);
    }
  }

  /** Finds all that can be done from one stance, which is then arrival 0. */
  public void explore(int stance, Way way) {
    clear();
    startAt(stance);
    spread(way);
  }

  public void spread(Way way) {
    while (spreadFrom < count) {
      spreadOne(way);
    }
  }

  /** Whether the box can be taken from a stance to some other of these squares. */
  public boolean reaches(int stance, Way way, boolean[] wanted) {
    clear();
    startAt(stance);
    while (spreadFrom < count) {
      int square = square(spreadFrom);
      if (wanted[square] && square != stance >>> 2) {
        return true;
      }
      spreadOne(way);
    }
    return false;
  }

  private void spreadOne(Way way) {
    int from = spreadFrom++;
    int square = square(from);
    if (way != Way.PULL) {
      int free = map.freeSides(square);
      for (int rest = sides[from] & (free >>> 2 | free << 2); rest != 0; rest &= rest - 1) {
        int side = Integer.numberOfTrailingZeros(rest);
        arrive(floor.next(square, Dir.opposite(side)), side, from);
      }
    }
    if (way != Way.PUSH) {
      for (int rest = sides[from]; rest != 0; rest &= rest - 1) {
        int side = Integer.numberOfTrailingZeros(rest);
        int behind = floor.next(square, side);
        if (!map.blocked[floor.next(behind, side)]) {
          arrive(behind, side, from);
        }
      }
    }
  }

  private void arrive(int square, int side, int from) {
    if ((closed[square] >>> side & 1) == 0) {
      int joined = map.joinedSides(square, side);
      closed[square] |= (byte) joined;
      stances[count] = square << 2 | side;
      sides[count] = (byte) joined;
      previous[count++] = from;
    }
  }

  /** Those that it has ever found, as a measure of work. */
  public long allArrivals() {
    return earlierArrivals + count;
  }

  public int count() {
    return count;
  }

  /** The stance in which the box first got there. */
  public int stance(int arrival) {
    return stances[arrival];
  }

  public int square(int arrival) {
    return stances[arrival] >>> 2;
  }

  /** A mask of the sides that the player can then walk to. */
  public int sides(int arrival) {
    return sides[arrival];
  }

  /** The number of regions that then touch the box. */
  public int parts(int arrival) {
    int square = square(arrival);
    return sides[arrival] == map.freeSides(square) ? 1 : map.parts(square);
  }

  /** The arrival one step before, or -1 for a start. */
  public int previous(int arrival) {
    return previous[arrival];
  }

  /** The arrival on a square at which the player can walk to one of these sides, or -1. */
  public int find(int square, int anySide) {
    for (int arrival = 0; arrival < count; arrival++) {
      if (square(arrival) == square && (sides[arrival] & anySide) != 0) {
        return arrival;
      }
    }
    return -1;
  }

  /** The steps to every stance, or {@link #NEVER}. */
  public int[] distances() {
    int[] distances = new int[(floor.size + 1) * Dir.COUNT];
    Arrays.fill(distances, NEVER);
    for (int arrival = 0; arrival < count; arrival++) {
      int steps = previous[arrival] < 0 ? 0 : distances[stances[previous[arrival]]] + 1;
      for (int rest = sides[arrival]; rest != 0; rest &= rest - 1) {
        distances[square(arrival) << 2 | Integer.numberOfTrailingZeros(rest)] = steps;
      }
    }
    return distances;
  }

  /**
   * For each square, a mask of the targets from which a box can be taken to it. Those past the 64th
   * share bits.
   *
   * @param usable the targets on which a box can be moved at all
   */
  public long[] sourcesOfEachSquare(int[] targets, IntPredicate usable, Way way) {
    long[] sources = new long[floor.size];
    for (int i = 0; i < targets.length; i++) {
      sources[targets[i]] |= 1L << i;
      if (usable.test(targets[i])) {
        clear();
        startOnAnySide(targets[i]);
        spread(way);
        for (int arrival = 0; arrival < count; arrival++) {
          sources[square(arrival)] |= 1L << i;
        }
      }
    }
    return sources;
  }

  /** Lifts a box off its map and finds where it can go, unless it cannot be moved. */
  public boolean liftAndExplore(int box, LoneBox lone, BoxMap boxes, Regions playerRegions) {
    int side = lone.sideToMove(box, boxes, playerRegions);
    if (side >= 0) {
      boxes.lift(box);
      explore(box << 2 | side, lone.way);
    }
    return side >= 0;
  }
}
