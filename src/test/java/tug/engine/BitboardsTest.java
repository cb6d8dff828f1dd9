package tug.engine;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;
import tug.level.Dir;

class BitboardsTest {
  @Test
  void aFloodReachesWhatStepsReach() {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      Grid grid = new Grid(1 + random.nextInt(140), 1 + random.nextInt(20));
      long[] open = new long[grid.words()];
      for (int cell = 0; cell < grid.size(); cell++) {
        if (!grid.isEdge(cell) && random.nextInt(3) > 0) {
          Bitboards.set(open, cell);
        }
      }
      int start = grid.cell(random.nextInt(grid.width()), random.nextInt(grid.height()));
      long[] flooded = new long[open.length];
      long[] walked = new long[open.length];
      Bitboards.set(flooded, start);
      Bitboards.flood(flooded, open, grid.stride());
      walk(grid, open, start, walked);
      assertArrayEquals(walked, flooded, "round " + round);
    }
  }

  @Test
  void aStepMayBeOfAnyLength() {
    long[] cells = new Random(1).longs(5).toArray();
    int size = cells.length * Long.SIZE;
    for (int step : new int[] {1, 34, 63, 64, 65, 128, 200}) {
      for (int cell = 0; cell < size; cell++) {
        assertEquals(
            cell + step < size && Bitboards.has(cells, cell + step),
            (Bitboards.before(cells, cell / Long.SIZE, step) & 1L << cell) != 0);
        assertEquals(
            cell >= step && Bitboards.has(cells, cell - step),
            (Bitboards.after(cells, cell / Long.SIZE, step) & 1L << cell) != 0);
      }
    }
  }

  private static void walk(Grid grid, long[] open, int cell, long[] reached) {
    Bitboards.set(reached, cell);
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      int next = cell + grid.offset(dir);
      if (Bitboards.has(open, next) && !Bitboards.has(reached, next)) {
        walk(grid, open, next, reached);
      }
    }
  }
}
