package tug.heuristic.geometry;

import static tug.engine.Board.NONE;

import tug.engine.Bitboards;
import tug.engine.Board;
import tug.engine.Kinds;

/**
 * A belt is a passage that leads only one way, since it moves the player on in the turn that he
 * steps onto it.
 */
public final class Belts {
  private final Board board;
  private final int stride;
  private final long[] floor;
  private final long[] unridden;

  Belts(Board board) {
    this.board = board;
    stride = board.grid().stride();
    floor = new long[board.grid().words()];
    unridden = floor.clone();
  }

  /** The way that the belt in a cell carries, or NONE if it has none. */
  public static int wayOf(Board board, KindRoles roles, int cell) {
    return (board.kindsAt(cell) & roles.belts()) == 0
        ? NONE
        : board.facing(board.firstOf(roles.belts(), cell));
  }

  /** The cell in which a step into this one ends. */
  public static int landing(Board board, KindRoles roles, int cell) {
    int way = wayOf(board, roles, cell);
    if (way == NONE) {
      return cell;
    }
    int next = cell + board.grid().offset(way);
    return (board.kindsAt(next) & (roles.solid() | Kinds.EDGE)) == 0 ? next : cell;
  }

  /**
   * Spreads a region over the open cells that steps and rides lead to, and over the belts that it
   * touches.
   */
  void flood(long[] region, long[] open, KindRoles roles) {
    for (int word = 0; word < region.length; word++) {
      unridden[word] = board.cellsWith(roles.belts(), word) & open[word];
      floor[word] = open[word] & ~unridden[word];
    }
    do {
      Bitboards.flood(region, floor, stride);
    } while (ride(region, open, roles));
    for (int word = 0; word < region.length; word++) {
      region[word] |= open[word] & ~floor[word] & ~unridden[word];
    }
  }

  /** Adds the cells to which the belts beside a region lead, and returns whether any is new. */
  private boolean ride(long[] region, long[] open, KindRoles roles) {
    boolean grew = false;
    for (int word = 0; word < region.length; word++) {
      long cells = unridden[word] & Bitboards.beside(region, word, stride);
      unridden[word] &= ~cells;
      for (; cells != 0; cells &= cells - 1) {
        int landing = landing(board, roles, word * Long.SIZE + Long.numberOfTrailingZeros(cells));
        if (Bitboards.has(open, landing) && !Bitboards.has(region, landing)) {
          Bitboards.set(region, landing);
          grew = true;
        }
      }
    }
    return grew;
  }
}
