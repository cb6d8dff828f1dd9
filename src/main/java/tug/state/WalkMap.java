package tug.state;

import java.util.Arrays;
import tug.engine.Grid;

/** A {@link Walking}'s answer. Cells that it does not mention can be walked through quietly. */
public final class WalkMap {
  long solidKinds;
  long loudKinds;
  long trailingKinds;
  final long[] loudCells;

  public WalkMap(Grid grid) {
    loudCells = new long[grid.words()];
  }

  /** A step into a cell with these kinds, unless the cell is also loud, changes nothing at all. */
  public void solid(long kinds) {
    solidKinds |= kinds;
  }

  /** A step into a cell with these kinds goes to the planner. */
  public void loud(long kinds) {
    loudKinds |= kinds;
  }

  /** So does a step into this cell. */
  public void loudCell(int cell) {
    loudCells[cell >>> 6] |= 1L << cell;
  }

  /**
   * A step directly away from these kinds goes to the planner. In a game that has pull moves, the
   * pull goes to the planner and the plain step stays quiet.
   */
  public void trailing(long kinds) {
    trailingKinds |= kinds;
  }

  public void clear() {
    solidKinds = 0;
    loudKinds = 0;
    trailingKinds = 0;
    Arrays.fill(loudCells, 0);
  }

  public boolean hasTrailing() {
    return trailingKinds != 0;
  }
}
