package tug.content.sokoban.optimiser;

import java.util.Arrays;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.BoxMap;
import tug.content.sokoban.reachability.Walks;
import tug.level.Dir;

/** Guesses the player's steps to, from and round one more box on a map, wherever it may lie. */
final class Detours {
  private static final int ROUND_A_CORNER = 2;

  /** Where the way round is not the ring of squares that touch the box. */
  private static final int THE_LONG_WAY = 10;

  /** By the mask of the sides that are joined to the next by a free corner, and two sides. */
  private static final int[] BY_THE_RING = new int[1 << 8];

  static {
    for (int entry = 0; entry < BY_THE_RING.length; entry++) {
      int side = entry >>> 2 & 3;
      int other = entry & 3;
      BY_THE_RING[entry] =
          Math.min(oneWayRound(entry >>> 4, side, other), oneWayRound(entry >>> 4, other, side));
    }
  }

  private final Floor floor;
  private final BoxMap map;
  private final Walks walks;

  // By stance and another side.
  private final int[] between;

  Detours(Floor floor, BoxMap map) {
    this.floor = floor;
    this.map = map;
    walks = new Walks(floor);
    between = new int[(floor.size + 1) << 4];
  }

  private static int oneWayRound(int corners, int from, int to) {
    int steps = 0;
    for (int side = from; side != to; side = (side + 1) & 3) {
      if ((corners >>> side & 1) == 0) {
        return Walks.FAR;
      }
      steps += ROUND_A_CORNER;
    }
    return steps;
  }

  /** Works out the ways round a box on a free square, for the map as it stands. */
  void survey(int square) {
    int free = map.freeSides(square);
    int corners = 0;
    for (int rest = free & (free >>> 1 | free << 3); rest != 0; rest &= rest - 1) {
      int side = Integer.numberOfTrailingZeros(rest);
      corners |= map.blocked[floor.next(floor.next(square, side), (side + 1) & 3)] ? 0 : 1 << side;
    }
    System.arraycopy(BY_THE_RING, corners << 4, between, square << 4, 1 << 4);
    for (int rest = map.arcs(square) > 1 ? free : 0; rest != 0; rest &= rest - 1) {
      int side = Integer.numberOfTrailingZeros(rest);
      for (int others = map.joinedSides(square, side) & rest; others != 0; others &= others - 1) {
        int other = Integer.numberOfTrailingZeros(others);
        if (between[square << 4 | side << 2 | other] == Walks.FAR) {
          between[square << 4 | side << 2 | other] = THE_LONG_WAY;
          between[square << 4 | other << 2 | side] = THE_LONG_WAY;
        }
      }
    }
  }

  /** The steps from a stance of a surveyed square to another side, or {@link Walks#FAR}. */
  int toSide(int stance, int side) {
    return between[stance << 2 | side];
  }

  /**
   * Writes the cost of the walk to each stance of a surveyed square.
   *
   * @param steps to each square from where the walk begins, with no box on this one
   */
  void priceWalksTo(int square, int[] steps, Prices prices, int[] byStance) {
    int stances = square << 2;
    Arrays.fill(byStance, stances, stances + Dir.COUNT, Prices.NEVER);
    for (int rest = steps[square] == 0 ? 0 : map.freeSides(square); rest != 0; rest &= rest - 1) {
      int side = Integer.numberOfTrailingZeros(rest);
      int stand = floor.next(square, side);
      if (steps[stand] < steps[square] || hasAnotherWayIn(stand, square, steps)) {
        for (int other = 0; other < Dir.COUNT; other++) {
          int cost = prices.ofSteps(steps[stand] + toSide(stances | side, other));
          byStance[stances | other] = Math.min(byStance[stances | other], cost);
        }
      }
    }
  }

  private boolean hasAnotherWayIn(int stand, int box, int[] steps) {
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      int next = floor.next(stand, dir);
      if (next != box && steps[next] < steps[stand]) {
        return true;
      }
    }
    return false;
  }

  /** Adds to each square what a box there would add to a walk, and returns the walk's own cost. */
  int addTolls(int from, int to, Prices prices, int[] tolls) {
    int[] path = walks.path(map.blocked, from, to);
    int square = from;
    for (int dir : path) {
      square = floor.next(square, dir);
      map.blocked[square] = true;
      int steps = walks.distance(map.blocked, from, to);
      map.blocked[square] = false;
      int toll = steps == Walks.FAR ? Prices.NEVER : prices.ofSteps(steps - path.length);
      tolls[square] = Math.min(Prices.NEVER, tolls[square] + toll);
    }
    return prices.ofSteps(path.length);
  }
}
