package tug.content.keke;

import java.util.Arrays;
import tug.engine.Board;
import tug.engine.Grid;
import tug.level.Dir;

/**
 * For each cell, a rectangle that a word lying there can never leave. Words move only by being
 * pushed, which takes an open cell on either side. Immutable.
 *
 * <p>The edge is not open, and nor is a frozen word: one that is alone in its cell at the start
 * with something closed beside it on both axes. Nothing can enter its cell or hide it.
 */
final class WordReach {
  final int[] xOf;
  final int[] yOf;
  final int[] left;
  final int[] right;
  final int[] top;
  final int[] bottom;

  private final Grid grid;
  private final boolean[] closed;

  WordReach(Board start) {
    grid = start.grid();
    closed = new boolean[grid.size()];
    xOf = new int[grid.size()];
    yOf = new int[grid.size()];
    for (int cell = 0; cell < closed.length; cell++) {
      closed[cell] = grid.isEdge(cell);
      xOf[cell] = grid.x(cell);
      yOf[cell] = grid.y(cell);
    }
    left = Arrays.copyOf(xOf, xOf.length);
    right = Arrays.copyOf(xOf, xOf.length);
    top = Arrays.copyOf(yOf, yOf.length);
    bottom = Arrays.copyOf(yOf, yOf.length);
    freezeWords(start);
    spreadRectangles();
  }

  boolean isClosed(int cell) {
    return closed[cell];
  }

  private void freezeWords(Board start) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = 0; i < 2 * closed.length; i++) {
        int cell = thereAndBack(i);
        if (!closed[cell]
            && (start.kindsAt(cell) & KekeVocabulary.TEXT) != 0
            && !start.isCrowded(cell)
            && !slides(cell, 1)
            && !slides(cell, grid.stride())) {
          closed[cell] = true;
          changed = true;
        }
      }
    }
  }

  private void spreadRectangles() {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = 0; i < 2 * closed.length; i++) {
        int cell = thereAndBack(i);
        for (int dir = 0; dir < Dir.COUNT && !closed[cell]; dir++) {
          changed |= slides(cell, grid.offset(dir)) && widen(cell, cell + grid.offset(dir));
        }
      }
    }
  }

  /** Sweeping both ways carries a change across the board in one round. */
  private int thereAndBack(int i) {
    return i < closed.length ? i : 2 * closed.length - 1 - i;
  }

  private boolean slides(int cell, int offset) {
    return !closed[cell - offset] && !closed[cell + offset];
  }

  private boolean widen(int cell, int next) {
    int before = right[cell] - left[cell] + bottom[cell] - top[cell];
    left[cell] = Math.min(left[cell], left[next]);
    right[cell] = Math.max(right[cell], right[next]);
    top[cell] = Math.min(top[cell], top[next]);
    bottom[cell] = Math.max(bottom[cell], bottom[next]);
    return right[cell] - left[cell] + bottom[cell] - top[cell] != before;
  }
}
