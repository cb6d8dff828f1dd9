package tug.content.game.turn;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.engine.Board;

/**
 * The order in which stacked words lay when the rules were last read.
 *
 * <p>Words are read as they arrived, and only then put in order of age. The rules keep that order
 * until a word moves again, so it is part of the state. It is one number: the Lehmer codes of the
 * stacks, cell by cell, in mixed radix.
 */
final class ReadingOrder {
  static final int BY_AGE = 0;

  /** It takes a dozen stacked words or more for the number not to fit. */
  static final int TOO_LONG = -1;

  private final Board board;
  private final IntArrayList words = new IntArrayList();

  ReadingOrder(Board board) {
    this.board = board;
  }

  /** The number of the order in which the words now lie. */
  int number() {
    long number = 0;
    long weight = 1;
    for (int cell = nextStack(0); cell != NONE; cell = nextStack(cell + 1)) {
      for (int i = 0; i < words.size(); i++) {
        for (int later = i + 1; later < words.size(); later++) {
          number += words.getInt(later) < words.getInt(i) ? weight : 0;
        }
        if (number > Integer.MAX_VALUE) {
          return TOO_LONG;
        }
        weight = Math.min(weight * (words.size() - i), 1L << Integer.SIZE);
      }
    }
    return (int) number;
  }

  /** Puts words that lie by age in the order with this number. */
  void arrange(int number) {
    int rest = number;
    for (int cell = nextStack(0); cell != NONE; cell = nextStack(cell + 1)) {
      for (int left = words.size(); left > 0; left--) {
        board.sendToBack(words.removeInt(rest % left));
        rest /= left;
      }
    }
  }

  void arrangeByAge() {
    for (int cell = nextStack(0); cell != NONE; cell = nextStack(cell + 1)) {
      board.sortCell(cell);
    }
  }

  /** The first cell from this one on that has several words, which it lists. */
  private int nextStack(int from) {
    for (int cell = from; cell < board.grid().size(); cell++) {
      if (board.isCrowded(cell)) {
        words.clear();
        for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
          if (RuleReader.isWord(board, id)) {
            words.add(id);
          }
        }
        if (words.size() > 1) {
          return cell;
        }
      }
    }
    return NONE;
  }
}
