package tug.heuristic.geometry;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.function.IntPredicate;
import tug.engine.Board;
import tug.level.Dir;

/**
 * The weakest way from the player to some object. A kind with few objects counts as weak, so the
 * way leads through a door and not through the wall beside it.
 *
 * @param target the object at which it ends
 * @param kindsCrossed those of the barriers on the way or, with none, of the belts and what can be
 *     moved. The nearest to the player come first
 */
public record Breach(int target, IntList kindsCrossed) {
  /** What a barrier costs at least, where anything else in the way costs 1. */
  private static final int BARRIER = 8;

  /** There is a player, and the test holds for some object within the board's edge. */
  public static Breach find(Board board, BoardSurvey view, IntPredicate isTarget) {
    long barriers = view.roles.barriers();
    long hindrances = view.roles.movable() | view.roles.belts();
    int[] cameFrom = new int[board.grid().size()];
    // An entry is [cost:32][cell:32].
    LongHeapPriorityQueue open = new LongHeapPriorityQueue();
    for (int player : view.players) {
      cameFrom[board.cell(player)] = board.cell(player);
      open.enqueue(board.cell(player));
    }
    while (true) {
      long entry = open.dequeueLong();
      int cell = (int) entry;
      for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
        if (isTarget.test(id)) {
          IntList crossed = kindsBefore(id, barriers, cameFrom, board);
          return new Breach(
              id, crossed.isEmpty() ? kindsBefore(id, hindrances, cameFrom, board) : crossed);
        }
      }
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        int next = cell + board.grid().offset(dir);
        if (cameFrom[next] == 0 && board.kindsAt(next) >= 0) {
          int barrier = board.firstOf(barriers, next);
          long cost =
              barrier != NONE
                  ? BARRIER + board.count(board.kind(barrier))
                  : Long.signum(board.kindsAt(next) & hindrances);
          cameFrom[next] = cell;
          open.enqueue(((entry >>> Integer.SIZE) + cost) << Integer.SIZE | next);
        }
      }
    }
  }

  private static IntList kindsBefore(int target, long among, int[] cameFrom, Board board) {
    IntArrayList kinds = new IntArrayList();
    for (int cell = board.cell(target); cameFrom[cell] != cell; cell = cameFrom[cell]) {
      int id = board.firstOf(among, cell);
      if (id != NONE && id != target) {
        kinds.rem(board.kind(id));
        kinds.add(0, board.kind(id));
      }
    }
    return kinds;
  }
}
