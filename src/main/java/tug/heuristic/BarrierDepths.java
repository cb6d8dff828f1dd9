package tug.heuristic;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.engine.Board;
import tug.engine.Grid;
import tug.engine.Kinds;
import tug.level.Dir;

/** The fewest barrier cells between the player and each cell, as of the last {@link #measure}. */
public final class BarrierDepths {
  /** Anything deeper counts as this. */
  public static final int DEEPEST = 4;

  private final Board board;
  private final Grid grid;
  private final DomainFeatures features;
  private final int[] depths;
  private final IntArrayList[] cellsByDepth = new IntArrayList[DEEPEST + 1];
  private long closed;

  BarrierDepths(Board board, DomainFeatures features) {
    this.board = board;
    this.features = features;
    grid = board.grid();
    depths = new int[grid.size()];
    Arrays.setAll(cellsByDepth, depth -> new IntArrayList());
  }

  void measure() {
    closed = features.barriers() | Kinds.EDGE;
    Arrays.fill(depths, DEEPEST);
    for (IntArrayList cells : cellsByDepth) {
      cells.clear();
    }
    for (int word = 0; word < grid.words(); word++) {
      for (long cells = board.cellsWith(features.steered(), word); cells != 0; cells &= cells - 1) {
        reach(word * Long.SIZE + Long.numberOfTrailingZeros(cells), 0);
      }
    }
    for (int depth = 0; depth < DEEPEST; depth++) {
      IntArrayList cells = cellsByDepth[depth];
      for (int i = 0; i < cells.size(); i++) {
        for (int dir = 0; dir < Dir.COUNT; dir++) {
          int next = cells.getInt(i) + grid.offset(dir);
          if (depths[next] == DEEPEST && board.kindsAt(next) != Kinds.EDGE) {
            reach(next, isOpen(next) ? depth : depth + 1);
          }
        }
      }
    }
  }

  /** The cells with no barrier between them and the player. */
  IntArrayList reached() {
    return cellsByDepth[0];
  }

  /** The least depth of an object of this kind. */
  public int ofNearest(int kind) {
    int least = DEEPEST;
    for (int id = board.firstOfKind(kind); id != Board.NONE; id = board.nextOfKind(id)) {
      least = Math.min(least, depths[board.cell(id)]);
    }
    return least;
  }

  /** Whether the player can stand on one side of a cell with no barrier on the other. */
  public boolean canPush(int cell) {
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      if (depths[cell - grid.offset(dir)] == 0 && isOpen(cell + grid.offset(dir))) {
        return true;
      }
    }
    return false;
  }

  private void reach(int cell, int depth) {
    depths[cell] = depth;
    cellsByDepth[depth].add(cell);
  }

  private boolean isOpen(int cell) {
    return (board.kindsAt(cell) & closed) == 0;
  }
}
