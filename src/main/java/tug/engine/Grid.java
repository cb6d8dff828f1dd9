package tug.engine;

import tug.level.Dir;
import tug.level.Pos;

/**
 * Numbers the cells of a board row by row, with edge cells all round it, so that any neighbour of a
 * playable cell is one addition away. One edge column serves both sides. Cell 0 is always an edge.
 */
public final class Grid {
  private final int width;
  private final int height;
  private final int margin;
  private final int stride;
  private final int[] offsets = new int[Dir.COUNT];
  private final long[] playable;

  public Grid(int width, int height) {
    this(width, height, 1);
  }

  /**
   * With a margin above 1, objects can stand in the edge cells, and each row has its own. Any level
   * has room for a margin of 2.
   */
  public static Grid withMarginUpTo(int width, int height, int margin) {
    Grid grid = new Grid(width, height, margin);
    return grid.size() <= Board.CELL_MASK ? grid : withMarginUpTo(width, height, margin - 1);
  }

  private Grid(int width, int height, int margin) {
    this.margin = margin;
    this.width = width;
    this.height = height;
    this.stride = width + (margin == 1 ? 1 : 2 * margin);
    for (Dir dir : Dir.values()) {
      offsets[dir.ordinal()] = dir.dx() + dir.dy() * stride;
    }
    playable = new long[words()];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        Bitboards.set(playable, cell(x, y));
      }
    }
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** How many rows of edge cells lie round the playable ones. */
  public int margin() {
    return margin;
  }

  public int stride() {
    return stride;
  }

  /** One more than the highest cell number, edges included. It always fits in 16 bits. */
  public int size() {
    return (height + 2 * margin) * stride + 1;
  }

  /** The length of a bitboard: a {@code long[]} with one bit a cell. */
  public int words() {
    return (size() + Long.SIZE - 1) / Long.SIZE;
  }

  /** What a step in this direction adds to a cell. */
  public int offset(int dir) {
    return offsets[dir];
  }

  public int cell(int x, int y) {
    return (y + margin) * stride + x + margin;
  }

  public int x(int cell) {
    return cell % stride - margin;
  }

  public int y(int cell) {
    return cell / stride - margin;
  }

  public Pos pos(int cell) {
    return new Pos(x(cell), y(cell));
  }

  /** One word of the bitboard of all but the edge cells. */
  public long playableCells(int word) {
    return playable[word];
  }

  public boolean isEdge(int cell) {
    return depthOutside(cell) > 0;
  }

  /** How many rows or columns a cell lies beyond the playable ones. */
  public int depthOutside(int cell) {
    int x = x(cell);
    int y = y(cell);
    return Math.max(0, Math.max(Math.max(-x, x + 1 - width), Math.max(-y, y + 1 - height)));
  }

  /** The number of steps between two cells on an open board. */
  public int distance(int from, int to) {
    return Math.abs(x(from) - x(to)) + Math.abs(y(from) - y(to));
  }
}
