package tug.content.sokoban.reachability;

import java.util.Arrays;
import tug.content.sokoban.board.Floor;
import tug.level.Dir;

/** Counts the player's steps among boxes that stay where they are. */
public final class Walks {
  private static final int FAR_BIT = 20;

  /** The steps to a square that he cannot reach. */
  public static final int FAR = 1 << FAR_BIT;

  private final Floor floor;
  private final int[] steps;
  private final int[] queue;
  private int reached;

  public Walks(Floor floor) {
    this.floor = floor;
    steps = new int[floor.size + 1];
    queue = new int[floor.size + 1];
    Arrays.fill(steps, FAR);
  }

  /** The steps to each square. The array holds them until the next question. */
  public int[] spread(boolean[] blocked, int from) {
    spreadUntil(blocked, from, floor.size);
    return steps;
  }

  public int distance(boolean[] blocked, int from, int to) {
    if (from == to) {
      return 0;
    }
    if (blocked[to]) {
      return FAR;
    }
    spreadUntil(blocked, from, to);
    return steps[to];
  }

  /** The directions of the steps of a shortest walk. There must be one. */
  public int[] path(boolean[] blocked, int from, int to) {
    int[] dirs = new int[distance(blocked, to, from)];
    for (int i = 0, square = from; i < dirs.length; square = floor.next(square, dirs[i++])) {
      while (steps[floor.next(square, dirs[i])] >= steps[square]) {
        dirs[i]++;
      }
    }
    return dirs;
  }

  private void spreadUntil(boolean[] blocked, int from, int to) {
    for (int i = 0; i < reached; i++) {
      steps[queue[i]] = FAR;
    }
    int end = 0;
    queue[end++] = from;
    steps[from] = 0;
    for (int i = 0; i < end && steps[to] == FAR; i++) {
      int square = queue[i];
      int change = FAR ^ (steps[square] + 1);
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        int next = floor.next(square, dir);
        // Whether it is new is a toss-up, so this does without a branch.
        int old = steps[next];
        int isNew = (old >>> FAR_BIT) & (blocked[next] ? 0 : 1);
        steps[next] = old ^ (change & -isNew);
        queue[end] = next;
        end += isNew;
      }
    }
    reached = end;
  }
}
