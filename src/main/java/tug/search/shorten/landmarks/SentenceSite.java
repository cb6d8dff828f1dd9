package tug.search.shorten.landmarks;

import com.google.common.primitives.Ints;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import tug.engine.Board;
import tug.engine.Grid;
import tug.heuristic.model.NoveltyTable;
import tug.search.shorten.tracks.Maze;

/** Finds where some words are soonest laid out as a route has them, across or down. */
final class SentenceSite {
  /**
   * How freely the place is chosen.
   *
   * @param anywhere whether it may be another than the route's
   * @param noise each place costs up to this much more by chance, so that others get their turn
   */
  record Freedom(boolean anywhere, int noise, long seed) {}

  private static final int MOST_WORDS = 8;
  private static final int UNKNOWN = -1;

  // A site is [moves][whether rows and columns are swapped:1][the first word's cell:16].
  private static final int WAY_SHIFT = 16;
  private static final int MOVES_SHIFT = 17;

  private final Board board;
  private final Maze maze;
  private final Freedom freedom;
  private final Spot[] words;

  /** For each of the two ways, the steps from the first word to each. */
  private final int[][] offsets;

  private final int[] cells;
  private final byte[][] pushes;
  private final Long2IntOpenHashMap siteByCells = new Long2IntOpenHashMap();

  SentenceSite(List<Spot> sentence, Freedom freedom, Board board, Maze maze) {
    this.board = board;
    this.maze = maze;
    this.freedom = freedom;
    words =
        sentence.stream()
            .sorted(Comparator.comparingInt(Spot::cell))
            .limit(MOST_WORDS)
            .toArray(Spot[]::new);
    cells = new int[words.length];
    pushes = new byte[words.length][];
    offsets = new int[2][words.length];
    Grid grid = board.grid();
    for (int i = 0; i < words.length; i++) {
      int right = grid.x(words[i].cell()) - grid.x(words[0].cell());
      int down = grid.y(words[i].cell()) - grid.y(words[0].cell());
      offsets[0][i] = right + down * grid.stride();
      offsets[1][i] = down + right * grid.stride();
    }
    siteByCells.defaultReturnValue(UNKNOWN);
  }

  /** For the board as it stands. */
  void addTo(Chores chores) {
    long hash = 0;
    for (int i = 0; i < words.length; i++) {
      int id = words[i].findOn(board, maze);
      if (id == Board.NONE) {
        chores.moves += Chores.MISSING;
        return;
      }
      cells[i] = board.cell(id);
      hash = NoveltyTable.mix(hash, cells[i]);
    }
    int site = siteByCells.get(hash);
    if (site == UNKNOWN) {
      site = bestSite();
      siteByCells.put(hash, site);
    }
    int[] steps = offsets[site >>> WAY_SHIFT & 1];
    for (int i = 0; i < words.length; i++) {
      chores.addPush(cells[i], (site & Board.CELL_MASK) + steps[i]);
    }
    chores.moves += site >>> MOVES_SHIFT;
    chores.places = NoveltyTable.mix(chores.places, hash);
  }

  private int bestSite() {
    Arrays.setAll(pushes, i -> maze.pushesFrom(cells[i]));
    int best = words[0].cell();
    int least =
        movesFor(best, offsets[0], Integer.MAX_VALUE) + (freedom.anywhere ? freedom.noise : 0);
    byte[] ofFirst = pushes[0];
    for (int way = 0; way < offsets.length && freedom.anywhere; way++) {
      int end = ofFirst.length - Ints.max(offsets[way]);
      for (int cell = -Ints.min(offsets[way]); cell < end; cell++) {
        int moves = ofFirst[cell] < least ? movesFor(cell, offsets[way], least) : least;
        if (moves < least) {
          int place = way << WAY_SHIFT | cell;
          moves += Math.floorMod(HashCommon.mix(freedom.seed + place), freedom.noise + 1);
          best = moves < least ? place : best;
          least = Math.min(least, moves);
        }
      }
    }
    return least << MOVES_SHIFT | best;
  }

  /** It stops counting at some number. */
  private int movesFor(int first, int[] steps, int enough) {
    int moves = 0;
    for (int i = 0; i < steps.length && moves < enough; i++) {
      int ofWord = pushes[i][first + steps[i]];
      moves += ofWord == 0 ? 0 : ofWord + Chores.TAKING_UP;
    }
    return moves;
  }
}
