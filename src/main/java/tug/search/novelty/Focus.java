package tug.search.novelty;

import tug.engine.Grid;
import tug.level.Dir;
import tug.level.Move;
import tug.state.Bounds;

/** Narrows an expansion to the steps into a few cells, or directly away from them. */
final class Focus implements Bounds {
  private final Bounds wider;
  private final Grid grid;

  // The cells in focus hold the present stamp.
  private final int[] stamps;
  private int stamp;
  private boolean narrow;

  Focus(Bounds wider, Grid grid) {
    this.wider = wider;
    this.grid = grid;
    stamps = new int[grid.size()];
  }

  /** Allows every step, until a cell is added. */
  void clear() {
    stamp++;
    narrow = false;
  }

  void add(int cell) {
    stamps[cell] = stamp;
    narrow = true;
  }

  void addAround(int cell) {
    add(cell);
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      add(cell + grid.offset(dir));
    }
  }

  @Override
  public void enter() {
    wider.enter();
  }

  @Override
  public boolean isFutile(int from, Move move) {
    if (narrow && from != 0 && move.dir() >= 0) {
      int offset = grid.offset(move.dir());
      if (stamps[from + offset] != stamp && stamps[from - offset] != stamp) {
        return true;
      }
    }
    return wider.isFutile(from, move);
  }

  @Override
  public boolean isDead(int mark) {
    return wider.isDead(mark);
  }
}
