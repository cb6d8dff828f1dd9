package tug.heuristic.geometry;

import static tug.engine.Bitboards.has;

import java.util.ArrayList;
import java.util.List;
import tug.engine.Bitboards;
import tug.engine.Grid;
import tug.level.Dir;

/**
 * The part of a board that pushing does not change, with the region in which the player can walk.
 * Many boards share one, so what follows from it is worked out once, when it is first asked for.
 */
public final class AccessMap {
  /** Anything behind more barriers counts as behind this many. */
  public static final int DEEPEST = 4;

  /**
   * The cells to which a lone object can be brought.
   *
   * @param name the first of the cells from which all of it can still be reached
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  public record Range(long[] cells, int size, int name) {}

  public final long[] region;
  public final int regionSize;

  /** The region and the cells beside it. */
  public final long[] atHand;

  public final long hash;

  private final Grid grid;
  private final long[] edge;
  private final long[] open;
  private final long[] walls;
  private final int[] queue;
  private final List<Range> ranges = new ArrayList<>();

  // One more than the place of each cell's range among those, or 0.
  private final char[] rangeAt;

  // The cells behind no more than 0, 1, 2… barrier cells.
  private final long[][] layers = new long[DEEPEST][];
  private int layerCount = 1;

  /**
   * It keeps the bitboards.
   *
   * @param open the cells that are no barrier to the player
   * @param walls the cells in which no pushed object can lie
   * @param queue room for every cell, which maps share
   */
  AccessMap(
      Grid grid, long hash, long[] region, long[] edge, long[] open, long[] walls, int[] queue) {
    this.edge = edge;
    this.grid = grid;
    this.hash = hash;
    this.region = region;
    this.open = open;
    this.walls = walls;
    this.queue = queue;
    regionSize = Bitboards.count(region);
    atHand = widened(region);
    rangeAt = new char[grid.size()];
    layers[0] = region;
  }

  private long[] widened(long[] cells) {
    long[] wider = new long[cells.length];
    for (int word = 0; word < wider.length; word++) {
      wider[word] = (cells[word] | Bitboards.beside(cells, word, grid.stride())) & ~edge[word];
    }
    return wider;
  }

  /** The cells with no more than this many barrier cells between them and the player. */
  public long[] within(int barriers) {
    for (; layerCount <= barriers; layerCount++) {
      layers[layerCount] = widened(layers[layerCount - 1]);
      Bitboards.flood(layers[layerCount], open, grid.stride());
    }
    return layers[barriers];
  }

  /** The fewest barrier cells between the player and a cell. */
  public int depthOf(int cell) {
    int depth = 0;
    while (depth < DEEPEST && !has(within(depth), cell)) {
      depth++;
    }
    return depth;
  }

  /** Where pushes can bring an object from a cell, if nothing else that can be pushed is about. */
  public Range rangeFrom(int start) {
    if (rangeAt[start] == 0) {
      chart(start);
    }
    return ranges.get(rangeAt[start] - 1);
  }

  private void chart(int start) {
    long[] cells = new long[region.length];
    Bitboards.set(cells, start);
    queue[0] = start;
    int size = 1;
    for (int i = 0; i < size; i++) {
      int cell = queue[i];
      for (int dir = 0; dir < Dir.COUNT && has(region, cell); dir++) {
        int offset = grid.offset(dir);
        if (!has(cells, cell + offset)
            && has(region, cell - offset)
            && !has(walls, cell + offset)) {
          Bitboards.set(cells, cell + offset);
          queue[size++] = cell + offset;
        }
      }
    }
    ranges.add(new Range(cells, size, labelWaysBack(start, cells)));
  }

  /** Each cell from which the start can be reached again has its range. Returns the first. */
  private int labelWaysBack(int start, long[] cells) {
    char label = (char) (ranges.size() + 1);
    rangeAt[start] = label;
    int first = start;
    for (int i = 0, end = has(walls, start) ? 0 : 1; i < end; i++) {
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        int offset = grid.offset(dir);
        int from = queue[i] - offset;
        if (rangeAt[from] == 0
            && has(cells, from)
            && has(region, from)
            && has(region, from - offset)) {
          rangeAt[from] = label;
          queue[end++] = from;
          first = Math.min(first, from);
        }
      }
    }
    return first;
  }
}
