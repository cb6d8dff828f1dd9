package tug.content.sokoban.reachability;

import java.util.Arrays;
import tug.content.sokoban.board.Floor;
import tug.level.Dir;

/**
 * Tells, for a box on any square of one region, between which of its sides the player can walk. Two
 * sides are joined if the steps to them lie in one biconnected block of the region.
 */
public final class Passages {
  private final Floor floor;

  // A depth-first tree of the region. Ranks count from 1, and 0 is outside the region.
  private final int[] rank;
  private final int[] byRank;
  private final int[] parent;
  private final int[] lowest;
  private final int[] subtree;
  private final byte[] nextDir;

  // For each square, the square that heads the block of the step from its parent.
  private final int[] block;
  private int count;

  Passages(Floor floor) {
    this.floor = floor;
    rank = new int[floor.size + 1];
    byRank = new int[floor.size + 1];
    parent = new int[floor.size];
    lowest = new int[floor.size];
    subtree = new int[floor.size];
    nextDir = new byte[floor.size];
    block = new int[floor.size];
  }

  /** Maps the region of free squares round a free square. */
  public void map(boolean[] blocked, int root) {
    Arrays.fill(rank, 0);
    count = 0;
    open(root, root);
    int square = root;
    while (square != root || nextDir[root] < Dir.COUNT) {
      if (nextDir[square] == Dir.COUNT) {
        subtree[square] = count - rank[square] + 1;
        int above = parent[square];
        lowest[above] = Math.min(lowest[above], lowest[square]);
        square = above;
        continue;
      }
      int next = floor.next(square, nextDir[square]++);
      if (rank[next] != 0) {
        lowest[square] = Math.min(lowest[square], rank[next]);
      } else if (!blocked[next]) {
        open(next, square);
        square = next;
      }
    }
    for (int i = 2; i <= count; i++) {
      int child = byRank[i];
      block[child] = lowest[child] >= rank[parent[child]] ? child : block[parent[child]];
    }
  }

  private void open(int square, int above) {
    rank[square] = ++count;
    byRank[count] = square;
    parent[square] = above;
    lowest[square] = count;
    nextDir[square] = 0;
  }

  public boolean contains(int square) {
    return rank[square] != 0;
  }

  /** A number that is the same for joined sides of a square, or -1 for a blocked side. */
  public int part(int square, int side) {
    int next = floor.next(square, side);
    return rank[next] == 0 ? -1 : block[rank[next] > rank[square] ? next : square];
  }

  /** The number of regions into which a box on this square cuts the region. */
  public int parts(int square) {
    int parts = rank[square] == 1 ? 0 : 1;
    for (int side = 0; side < Dir.COUNT; side++) {
      parts += headsBranch(square, floor.next(square, side)) ? 1 : 0;
    }
    return parts;
  }

  /** The number of squares left to the player in a stance. */
  public int room(int stance) {
    int square = stance >>> 2;
    int head = part(square, stance & 3);
    if (headsBranch(square, head)) {
      return subtree[head];
    }
    int room = count - 1;
    for (int side = 0; side < Dir.COUNT; side++) {
      int next = floor.next(square, side);
      room -= headsBranch(square, next) ? subtree[next] : 0;
    }
    return room;
  }

  /** The stance of a box for a player on another square of the region. */
  public int stance(int box, int player) {
    int up = 0;
    for (int side = 0; side < Dir.COUNT; side++) {
      int next = floor.next(box, side);
      if (next == parent[box]) {
        up = side;
      } else if (headsBranch(box, next)
          && rank[player] >= rank[next]
          && rank[player] < rank[next] + subtree[next]) {
        return box << 2 | side;
      }
    }
    return box << 2 | up;
  }

  /** Whether a box on the square cuts the other square and its subtree off from the root. */
  private boolean headsBranch(int square, int other) {
    return rank[other] > rank[square] && parent[other] == square && block[other] == other;
  }
}
