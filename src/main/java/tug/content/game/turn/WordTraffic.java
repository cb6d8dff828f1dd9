package tug.content.game.turn;

import java.util.Arrays;
import tug.content.game.setup.Cast;
import tug.engine.Board;

/** Tells from the journal whether words have moved, and whether that could change what they say. */
final class WordTraffic {
  private final Board board;
  private final int stride;
  private final boolean objectsCanBeWords;

  // A cell that a word has entered holds the stamp, and one that a word was in holds one more.
  private final int[] stamps;
  private int stamp;

  WordTraffic(Board board, boolean objectsCanBeWords) {
    this.board = board;
    this.objectsCanBeWords = objectsCanBeWords;
    stride = board.grid().stride();
    stamps = new int[board.grid().size()];
  }

  boolean anyMovedSince(int mark) {
    for (int change = mark; change < board.mark(); change++) {
      if (movesAWord(change)) {
        return true;
      }
    }
    return false;
  }

  /** Whether, since a mark, text has left three words in a row or has come to lie among three. */
  boolean touchesARun(int mark) {
    if ((stamp += 2) < 0) {
      Arrays.fill(stamps, 0);
      stamp = 2;
    }
    int end = board.mark();
    for (int change = mark; change < end; change++) {
      if (movesAWord(change)) {
        int cell = board.cell(board.changedId(change));
        if (isInRun(cell, 1) || isInRun(cell, stride)) {
          return true;
        }
        stamps[cell] = Math.max(stamps[cell], stamp);
      }
      // A word that has come back to its cell is no newcomer there.
      if (changesAWord(change) && board.oldPlace(change) != Board.UNBORN) {
        stamps[cellBefore(change)] = stamp + 1;
      }
    }
    for (int change = mark; change < end; change++) {
      if (movesAWord(change)
          && (wasInRun(cellBefore(change), 1) || wasInRun(cellBefore(change), stride))) {
        return true;
      }
    }
    return false;
  }

  /** A word that only turns does not count, since search may not track its facing. */
  private boolean movesAWord(int change) {
    int id = board.changedId(change);
    return changesAWord(change)
        && (board.oldPlace(change) < 0
            || !board.exists(id)
            || cellBefore(change) != board.cell(id));
  }

  private boolean changesAWord(int change) {
    int id = board.changedId(change);
    return id >= 0
        && (board.bit(id) == Cast.TEXT_BIT || (objectsCanBeWords && RuleReader.isWord(board, id)));
  }

  private int cellBefore(int change) {
    int old = board.oldPlace(change);
    return old == Board.UNBORN ? board.cell(board.changedId(change)) : old & Board.CELL_MASK;
  }

  private boolean isInRun(int cell, int step) {
    boolean after = hasText(cell + step);
    return hasText(cell - step)
        ? after || hasText(cell - 2 * step)
        : after && hasText(cell + 2 * step);
  }

  private boolean wasInRun(int cell, int step) {
    boolean after = hadText(cell + step);
    return hadText(cell - step)
        ? after || hadText(cell - 2 * step)
        : after && hadText(cell + 2 * step);
  }

  private boolean hasText(int cell) {
    return (board.kindsAt(cell) & Cast.TEXT_BIT) != 0;
  }

  /** It errs towards yes where a word has arrived on something. */
  private boolean hadText(int cell) {
    return stamps[cell] > stamp
        || (hasText(cell) && (stamps[cell] < stamp || board.isCrowded(cell)));
  }
}
