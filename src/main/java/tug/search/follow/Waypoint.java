package tug.search.follow;

import static tug.engine.Board.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tug.engine.Board;
import tug.heuristic.MacroAdvice;
import tug.heuristic.geometry.KindRoles;
import tug.heuristic.model.NoveltyTable;
import tug.level.Move;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.state.Ages;
import tug.state.Position;

/**
 * A board of a known route.
 *
 * @param spots for each kind, a hash of the cells of its objects and all else of them that counts
 * @param counts the number of each kind
 * @param movers a mask of kinds, as are the players
 * @param playerCell that of a lone player on a board at rest, or 0
 * @param worth that of the moves before it
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Waypoint(
    long[] spots, int[] counts, long movers, long players, int playerCell, float worth) {
  // What a move is worth: one that changes a thing, or only a restless board, or less.
  static final float CHANGE = 12;
  private static final float RESTLESS_MOVE = 3;
  private static final float WALK = 0.3f;

  /** The board before each move. */
  static List<Waypoint> along(Puzzle puzzle, Route route) {
    Position position = puzzle.newPosition(Ages.KEPT);
    MacroAdvice advice = puzzle.macroAdvice().orElseThrow().onRoles(position);
    Board board = position.board();
    List<Waypoint> waypoints = new ArrayList<>();
    float worth = 0;
    for (Move move : route.moves()) {
      KindRoles roles = advice.roles();
      int walker = position.walking().walker();
      long[] spots = new long[board.kinds().count()];
      hashSpots(position, spots);
      int[] counts = new int[spots.length];
      Arrays.setAll(counts, board::count);
      waypoints.add(
          new Waypoint(
              spots,
              counts,
              roles.movers(),
              roles.steered(),
              walker == NONE ? 0 : board.cell(walker),
              worth));
      board.forget();
      position.game().turn(move);
      worth +=
          hasChangedAThing(board, roles.steered() | roles.movers())
              ? CHANGE
              : walker == NONE ? RESTLESS_MOVE : WALK;
    }
    return waypoints;
  }

  private static boolean hasChangedAThing(Board board, long agents) {
    return IntStream.range(0, board.mark())
        .map(board::changedId)
        .anyMatch(id -> id >= 0 && ((board.bit(id) & agents) == 0 || !board.exists(id)));
  }

  /** Fills in the {@link #spots} of the board as it stands. */
  static void hashSpots(Position position, long[] spots) {
    Board board = position.board();
    Arrays.fill(spots, 0);
    for (int id = 0; id < board.idCount(); id++) {
      spots[board.kind(id)] +=
          board.exists(id) ? NoveltyTable.mix(position.codec().spot(id), 1) : 0;
    }
  }
}
