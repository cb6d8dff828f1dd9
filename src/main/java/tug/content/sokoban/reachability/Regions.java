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
  private int count;
  private int room;
  private int corner;

  public Regions(Floor floor) {
    this.floor = floor;
    regionOf = new int[floor.size + 1];
    queue = new int[floor.size];
  }

  /** Finds the player's region alone. */
  public void reach(boolean[] blocked, int player) {
    Arrays.fill(regionOf, NONE);
    count = 0;
    room = fill(blocked, player);
    corner = 0;
    while (regionOf[corner] == NONE) {
      corner++;
    }
  }

  /** Finds the other regions, after {@link #reach}. */
  public void findOthers(boolean[] blocked) {
    for (int square = 0; square < floor.size; square++) {
      if (regionOf[square] == NONE && !blocked[square]) {
        fill(blocked, square);
      }
    }
  }

  private int fill(boolean[] blocked, int start) {
    int region = ++count;
    int end = 0;
    queue[end++] = start;
    regionOf[start] = region;
    for (int i = 0; i < end; i++) {
      int square = queue[i];
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        int next = floor.next(square, dir);
        if (regionOf[next] == NONE && !blocked[next]) {
          regionOf[next] = region;
          queue[end++] = next;
        }
      }
    }
    return end;
  }

  public int of(int square) {
    return regionOf[square];
  }

  public boolean isReached(int square) {
    return regionOf[square] == PLAYERS;
  }

  public int count() {
    return count;
  }

  /** The number of squares that the player can reach. */
  public int room() {
    return room;
  }

  /** The lowest of them, which stands for all. */
  public int corner() {
    return corner;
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
