package tug.search.shorten.landmarks;

import tug.search.shorten.tracks.Maze;

/** What must still be moved, on one board, to reach a landmark. */
final class Chores {
  /** Those beyond this many cost their pushes, but no walk. */
  private static final int MOST = 16;

  /** What it costs to begin on one more thing. */
  static final int TAKING_UP = 2;

  /** What it costs if there is no such thing on the board. */
  static final int MISSING = 20;

  /** The moves that it all takes, without the walks between. */
  int moves;

  /** A hash of where the things lie that the landmark is about. */
  long places;

  private final int[] froms = new int[MOST];
  private final int[] tos = new int[MOST];
  private int count;

  void clear() {
    moves = 0;
    places = 0;
    count = 0;
  }

  boolean hasPushes() {
    return count > 0;
  }

  void addPush(int from, int to) {
    if (from != to && count < MOST) {
      froms[count] = from;
      tos[count++] = to;
    }
  }

  int stepsToNearest(int player, Maze maze) {
    return count == 0 ? Maze.FAR : maze.walksTo(froms[nearestTo(player, maze)])[player];
  }

  /** The steps of a player who always fetches the nearest thing next. It uses the pushes up. */
  int walkRound(int player, Maze maze) {
    int steps = 0;
    for (int at = player; count > 0; ) {
      int next = nearestTo(at, maze);
      steps += Math.max(0, maze.walksTo(froms[next])[at] - 1);
      at = tos[next];
      count--;
      froms[next] = froms[count];
      tos[next] = tos[count];
    }
    return steps;
  }

  private int nearestTo(int cell, Maze maze) {
    int nearest = 0;
    for (int i = 1; i < count; i++) {
      nearest = maze.walksTo(froms[i])[cell] < maze.walksTo(froms[nearest])[cell] ? i : nearest;
    }
    return nearest;
  }
}
