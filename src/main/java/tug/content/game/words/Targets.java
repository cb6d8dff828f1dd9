package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import tug.engine.Board;
import tug.engine.Grid;

/** The objects with one subject, in the order of their cells, for finding the nearest. */
final class Targets {
  private final Grid grid;

  // Each is [cell:32][id:32].
  private final LongArrayList keys = new LongArrayList();

  Targets(Grid grid) {
    this.grid = grid;
  }

  void index(Board board, IntArrayList ids) {
    keys.clear();
    for (int i = 0; i < ids.size(); i++) {
      keys.add((long) board.cell(ids.getInt(i)) << Integer.SIZE | ids.getInt(i));
    }
    LongArrays.quickSort(keys.elements(), 0, keys.size());
  }

  /** The youngest in a cell, or NONE. */
  int youngestIn(int cell) {
    int at = firstFrom(cell + 1) - 1;
    return at >= 0 && cellAt(at) == cell ? (int) keys.getLong(at) : NONE;
  }

  /** The youngest of those nearest to a cell and outside it, or NONE. */
  int nearestTo(int cell) {
    if (keys.size() == 1) {
      return cellAt(0) == cell ? NONE : (int) keys.getLong(0);
    }
    int nearest = NONE;
    int least = Integer.MAX_VALUE;
    int x = grid.x(cell);
    for (int at = 0; at < keys.size(); ) {
      int row = grid.y(cellAt(at));
      int end = firstFrom(grid.cell(-grid.margin(), row + 1));
      // In each row only the closest cell on either side can be the nearest.
      int level = grid.cell(x, row);
      int right = firstFrom(level == cell ? level + 1 : level);
      int left = firstFrom(level) - 1;
      for (int side = 0; side < 2; side++) {
        int index = side == 0 ? left : right;
        if (index >= at && index < end) {
          int distance = grid.distance(cell, cellAt(index));
          int id = distance <= least ? youngestIn(cellAt(index)) : NONE;
          if (distance < least || id > nearest) {
            least = distance;
            nearest = id;
          }
        }
      }
      at = end;
    }
    return nearest;
  }

  private int cellAt(int index) {
    return (int) (keys.getLong(index) >>> Integer.SIZE);
  }

  private int firstFrom(int cell) {
    int found =
        LongArrays.binarySearch(keys.elements(), 0, keys.size(), (long) cell << Integer.SIZE);
    return found < 0 ? ~found : found;
  }
}
