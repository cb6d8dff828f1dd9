package tug.search.shorten.landmarks;

import tug.engine.Board;
import tug.search.shorten.tracks.Maze;

/**
 * An object where a route has it.
 *
 * @param steered whether it has walked there, and not been pushed
 */
record Spot(int id, int kind, int cell, int facing, boolean steered) {
  private static final int MOST_LIKES = 16;

  static Spot of(Board board, int id, boolean steered) {
    return new Spot(id, board.kind(id), board.cell(id), board.facing(id), steered);
  }

  /** The same, if two like objects have each other's parts. */
  Spot swapping(int one, int other) {
    return new Spot(id == one ? other : id == other ? one : id, kind, cell, facing, steered);
  }

  /**
   * The object on another board, or {@link Board#NONE}. What was made along the way may have
   * another id there, so the nearest of its kind stands for it.
   */
  int findOn(Board board, Maze maze) {
    if (id < board.startCount() && board.exists(id)) {
      return id;
    }
    byte[] steps = maze.walksTo(cell);
    int nearest = Board.NONE;
    int like = board.firstOfKind(kind);
    for (int left = MOST_LIKES; like != Board.NONE && left > 0; left--) {
      nearest =
          nearest == Board.NONE || steps[board.cell(like)] < steps[board.cell(nearest)]
              ? like
              : nearest;
      like = board.nextOfKind(like);
    }
    return nearest;
  }
}
