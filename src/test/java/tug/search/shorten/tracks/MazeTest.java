package tug.search.shorten.tracks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.junit.jupiter.api.Test;
import tug.engine.Bitboards;
import tug.engine.Grid;
import tug.state.MemoryBudget;

class MazeTest {
  private static final Grid GRID = new Grid(5, 4);

  private static Maze mazeWithWallAt(int x, int y) {
    long[] wall = new long[GRID.words()];
    Bitboards.set(wall, GRID.cell(x, y));
    return new Maze(
        GRID, wall, wall, new long[GRID.words()], new MemoryBudget(1 << 20), new IntArrayList());
  }

  @Test
  void aWalkGoesRoundAWall() {
    assertEquals(4, mazeWithWallAt(2, 1).walksTo(GRID.cell(3, 1))[GRID.cell(1, 1)]);
  }

  @Test
  void aPushPaysForGoingRoundAndForLeavingTheEdge() {
    Maze maze = mazeWithWallAt(4, 3);
    byte[] fromInside = maze.pushesFrom(GRID.cell(1, 1));
    assertEquals(2, fromInside[GRID.cell(3, 1)]);
    assertEquals(4, fromInside[GRID.cell(2, 2)]);
    assertTrue(maze.pushesFrom(GRID.cell(1, 0))[GRID.cell(1, 1)] > 10);
    assertEquals(Maze.FAR, fromInside[0]);
  }
}
