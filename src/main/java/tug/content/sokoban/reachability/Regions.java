package tug.content.sokoban.reachability;

import java.util.Arrays;
import tug.content.sokoban.board.Floor;
import tug.level.Dir;

/** Numbers the regions into which boxes cut the floor. The player's is {@link #PLAYERS}. */
public final class Regions {
  static final int NONE = 0;
  public static final int PLAYERS = 1;

  private final Floor floor;
  private final int[] regionOf;
  private final int[] queue;
  private final int[] firstSquares;
  private int count;
  private int filled;

  private int corner;
  private long flooded;

  public Regions(Floor floor) {
    this.floor = floor;
    regionOf = new int[floor.size + 1];
    queue = new int[floor.size + 1];
    firstSquares = new int[floor.size + 1];
  }

  /** Finds the player's region alone. */
  public void reach(boolean[] blocked, int player) {
    Arrays.fill(regionOf, NONE);
    count = PLAYERS;
    filled = 0;
    widen(blocked, player);
  }

  /** Adds to the player's region all that a square beside it, which has come free, leads to. */
  public void widen(boolean[] blocked, int square) {
    fill(blocked, square, PLAYERS);
    corner = 0;
    while (regionOf[corner] == NONE) {
      corner++;
    }
  }

  /** Finds the other regions, after {@link #reach}. */
  public void findOthers(BoxMap map) {
    boolean[] blocked = map.blocked;
    for (int square = 0; filled + map.count() < floor.size; square++) {
      if (regionOf[square] == NONE && !blocked[square]) {
        fill(blocked, square, ++count);
      }
    }
  }

  private void fill(boolean[] blocked, int start, int region) {
    firstSquares[region] = start;
    int end = 0;
    queue[end++] = start;
    regionOf[start] = region;
    for (int i = 0; i < end; i++) {
      int square = queue[i];
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        int next = floor.next(square, dir);
        // Whether it is new is a toss-up, so this does without a branch.
        int old = regionOf[next];
        int isNew = ((old - 1) >>> 31) & (blocked[next] ? 0 : 1);
        regionOf[next] = old | (region & -isNew);
        queue[end] = next;
        end += isNew;
      }
    }
    filled += end;
    flooded += end;
  }

  /** The squares that it has ever flooded, as a measure of work. */
  public long flooded() {
    return flooded;
  }

  public int of(int square) {
    return regionOf[square];
  }

  public int firstSquare(int region) {
    return firstSquares[region];
  }

  /** A mask of the directions in which a square has the player's region beside it. */
  public int reachedSides(int square) {
    int sides = 0;
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      sides |= isReached(floor.next(square, dir)) ? 1 << dir : 0;
    }
    return sides;
  }

  public boolean isReached(int square) {
    return regionOf[square] == PLAYERS;
  }

  public int count() {
    return count;
  }

  /** The lowest square that the player can reach, which stands for all. */
  public int corner() {
    return corner;
  }

  /** A hash of the state: the boxes of a map, and the player's region on it. */
  public long hashWith(BoxMap map) {
    return map.hash() ^ Floor.hash(floor.size + corner);
  }

  /** The number of regions that touch a square. */
  public int around(int square) {
    int different = 0;
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      int region = regionOf[floor.next(square, dir)];
      boolean fresh = region != NONE;
      for (int earlier = 0; earlier < dir; earlier++) {
        fresh &= region != regionOf[floor.next(square, earlier)];
      }
      different += fresh ? 1 : 0;
    }
    return different;
  }
}
