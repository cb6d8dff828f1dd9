package tug.content.sokoban.board;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.engine.Board;
import tug.engine.Grid;
import tug.level.Dir;
import tug.level.Level;
import tug.level.Pos;

/**
 * The squares that the player could walk on were there no boxes, numbered from 0, where he starts.
 * Every other cell is the one square {@link #size}, which is its own neighbour. Immutable.
 */
public final class Floor {
  public final Grid grid;
  public final int size;

  /** The squares of the boxes at the start and of the goals, less those off the floor. */
  public final int[] starts;

  public final int[] goals;

  /** The cells off the floor that hold a box with no goal, or a goal with no box. */
  public final int[] strandedCells;

  private final byte[] kindsAtStart;
  private final int[] cells;
  private final int[] squares;
  private final int[] neighbours;
  private final boolean[] isGoal;

  public Floor(Level level) {
    grid = new Grid(level.width(), level.height());
    kindsAtStart = Pieces.chart(level, grid);
    cells = walkableCells();
    size = cells.length;
    squares = new int[grid.size()];
    Arrays.fill(squares, size);
    for (int square = 0; square < size; square++) {
      squares[cells[square]] = square;
    }
    neighbours = new int[(size + 1) * Dir.COUNT];
    Arrays.fill(neighbours, size);
    isGoal = new boolean[size + 1];
    for (int square = 0; square < size; square++) {
      isGoal[square] = startsWith(cells[square], Pieces.GOALS);
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        neighbours[square << 2 | dir] = squares[cells[square] + grid.offset(dir)];
      }
    }
    starts = squaresWith(Pieces.BOXES);
    goals = squaresWith(Pieces.GOALS);
    IntArrayList stranded = new IntArrayList();
    for (int cell = 0; cell < squares.length; cell++) {
      if (squares[cell] == size
          && startsWith(cell, Pieces.BOXES) != startsWith(cell, Pieces.GOALS)) {
        stranded.add(cell);
      }
    }
    strandedCells = stranded.toIntArray();
  }

  private int[] walkableCells() {
    int start = 0;
    while (!startsWith(start, 1L << Pieces.PLAYER)) {
      start++;
    }
    IntArrayList found = IntArrayList.of(start);
    boolean[] seen = new boolean[grid.size()];
    seen[start] = true;
    for (int i = 0; i < found.size(); i++) {
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        int cell = found.getInt(i) + grid.offset(dir);
        if (!seen[cell] && !grid.isEdge(cell) && !startsWith(cell, Pieces.WALLS)) {
          seen[cell] = true;
          found.add(cell);
        }
      }
    }
    return found.toIntArray();
  }

  private int[] squaresWith(long kinds) {
    IntArrayList found = new IntArrayList();
    for (int square = 0; square < size; square++) {
      if (startsWith(cells[square], kinds)) {
        found.add(square);
      }
    }
    return found.toIntArray();
  }

  public boolean startsWith(int cell, long kinds) {
    return (kindsAtStart[cell] & kinds) != 0;
  }

  public int cell(int square) {
    return cells[square];
  }

  public int square(int cell) {
    return squares[cell];
  }

  public Pos pos(int square) {
    return grid.pos(cells[square]);
  }

  public int next(int square, int dir) {
    return neighbours[square << 2 | dir];
  }

  /** The player's square in a stance. */
  public int stand(int stance) {
    return neighbours[stance];
  }

  /** The square to which a push from a stance takes the box. */
  public int ahead(int stance) {
    return next(stance >>> 2, Dir.opposite(stance & 3));
  }

  /** The square that comes next on the way from one square through its neighbour. */
  public int beyond(int square, int neighbour) {
    return squares[2 * cells[neighbour] - cells[square]];
  }

  public boolean isGoal(int square) {
    return isGoal[square];
  }

  /** A random-looking number for a square, or any other int. A set's is the XOR of its members'. */
  public static long hash(int square) {
    return HashCommon.murmurHash3(square + 1L);
  }

  /** A new map of blocked squares, with only the wall on it. */
  public boolean[] empty() {
    boolean[] blocked = new boolean[size + 1];
    blocked[size] = true;
    return blocked;
  }

  /** The ids of a board's boxes that are on the floor. No other can ever move. */
  public int[] boxIds(Board board) {
    IntArrayList ids = new IntArrayList();
    for (int id = board.firstOfKind(Pieces.BOX); id != Board.NONE; id = board.nextOfKind(id)) {
      if (squares[board.cell(id)] != size) {
        ids.add(id);
      }
    }
    return ids.toIntArray();
  }
}
