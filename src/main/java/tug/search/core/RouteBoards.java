package tug.search.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import tug.engine.Board;
import tug.heuristic.DomainFeatures;
import tug.level.Move;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.state.Ages;
import tug.state.Position;

/** The boards along a winning route, each as the sorted kinds and cells of its objects. */
public final class RouteBoards {
  private static final long MOST_BYTES = 16 << 20;

  public final List<int[]> boards = new ArrayList<>();

  /** The boards that differ from the one before by more than the player's steps, and the first. */
  public final BitSet eventful = new BitSet();

  private final int[] startCells;
  private final BitSet disturbed = new BitSet();

  public RouteBoards(Puzzle puzzle, Route route) {
    Position position = puzzle.newPosition(Ages.KEPT);
    DomainFeatures features = puzzle.newFeatures(position);
    Board board = position.board();
    startCells = new int[board.idCount()];
    Arrays.setAll(startCells, board::cell);
    eventful.set(0);
    boards.add(placings(board));
    for (Move move : route.moves()) {
      long steered = features.steered();
      board.forget();
      position.game().turn(move);
      for (int change = 0; change < board.mark(); change++) {
        int id = board.changedId(change);
        if (id >= 0) {
          disturbed.set(id);
          eventful.set(
              boards.size(), eventful.get(boards.size()) || (board.bit(id) & steered) == 0);
        }
      }
      boards.add(placings(board));
    }
  }

  /** Whether a route's boards take only a small part of this much memory, and so little time. */
  public static boolean fit(Puzzle puzzle, Route route, long memoryBytes) {
    long bytes = (route.length() + 1L) * (puzzle.level().pieces().size() + 8) * Integer.BYTES;
    return bytes <= Math.min(MOST_BYTES, memoryBytes / 4);
  }

  /** An object's kind and cell as one number, to which a step can be added. */
  public static int placing(Board board, int id) {
    return board.kind(id) << Board.TAG_SHIFT | board.cell(id);
  }

  /** Whether an object lies where it lay all along the route. */
  public boolean isScenery(Board board, int id) {
    return id < startCells.length && board.cell(id) == startCells[id] && !disturbed.get(id);
  }

  private static int[] placings(Board board) {
    int[] placings = new int[board.population()];
    for (int id = 0, count = 0; id < board.idCount(); id++) {
      if (board.exists(id)) {
        placings[count++] = placing(board, id);
      }
    }
    Arrays.sort(placings);
    return placings;
  }
}
