package tug.content.keke;

import static tug.content.keke.KekeVocabulary.IS;
import static tug.content.keke.KekeVocabulary.NOUNS;
import static tug.content.keke.KekeVocabulary.WIN;
import static tug.content.keke.KekeVocabulary.YOU;
import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.engine.Board;

/**
 * Lower bounds on the turns that it takes to line up a sentence, from where the words now lie.
 *
 * <p>Shift each of three words back by its place in the sentence: they are lined up when the three
 * points meet. A word moves one cell a turn at most, and without MOVE all go the same way in a
 * turn, so the width plus the height of the points' bounding box shrinks by one at most.
 */
final class SpellingBound {
  static final int NEVER = Integer.MAX_VALUE;

  // With more triples of words than these, looking at them costs more time than it saves.
  private static final long MOST_TRIPLES_FOR_ONE_PROPERTY = 5_000;
  private static final long MOST_TRIPLES_FOR_ALL = 500;

  /** After {@link #weighAll}: for each noun, the turns until it can be said to be YOU. */
  final int[] turnsToYou = new int[NOUNS];

  final int[] turnsToWin = new int[NOUNS];

  /** The turns until another noun can be said to be this one. */
  final int[] turnsToMake = new int[NOUNS];

  private final Board board;
  private final WordReach reach;
  private final boolean anyMovers;
  private final boolean worthWeighing;

  // The words by index: nouns, then YOU, then WIN, then IS.
  private final int[] ids;
  private final int[] words;
  private final int[] cells;
  private final int[] xs;
  private final int[] ys;
  private final int firstYou;
  private final int firstWin;
  private final int firstIs;
  private final int[] nearNouns;

  // The tables hold until a word moves.
  private int weighedUpTo;

  SpellingBound(Board board, WordReach reach) {
    this.board = board;
    this.reach = reach;
    anyMovers = board.count(KekeVocabulary.textKind(KekeVocabulary.MOVE)) > 0;
    IntArrayList all = new IntArrayList();
    for (int noun = 0; noun < NOUNS; noun++) {
      addIds(noun, all);
    }
    firstYou = all.size();
    addIds(YOU, all);
    firstWin = all.size();
    addIds(WIN, all);
    firstIs = all.size();
    addIds(IS, all);
    ids = all.toIntArray();
    words = new int[ids.length];
    for (int i = 0; i < ids.length; i++) {
      words[i] = KekeVocabulary.word(board.kind(ids[i]));
    }
    cells = new int[ids.length];
    xs = new int[ids.length];
    ys = new int[ids.length];
    nearNouns = new int[firstYou];
    long triples = (long) firstYou * firstIs * (ids.length - firstIs);
    worthWeighing = !anyMovers && triples <= MOST_TRIPLES_FOR_ALL;
  }

  // Text is never made or destroyed, so its ids hold in every state.
  private void addIds(int word, IntArrayList into) {
    int kind = KekeVocabulary.textKind(word);
    for (int id = board.firstOfKind(kind); id != NONE; id = board.nextOfKind(id)) {
      into.add(id);
    }
  }

  /** Whether {@link #weighAll} pays. Where MOVE can be spelled its bounds are too weak. */
  boolean isWorthWeighing() {
    return worthWeighing;
  }

  /**
   * The turns until any noun can be said to be YOU, or WIN, or else {@link #NEVER}.
   *
   * @param enough stop at the first sentence that takes no more than this
   */
  int turnsToGive(int property, int enough) {
    int first = property == YOU ? firstYou : firstWin;
    int end = property == YOU ? firstWin : firstIs;
    if ((long) firstYou * (ids.length - firstIs) * (end - first) > MOST_TRIPLES_FOR_ONE_PROPERTY) {
      return 0;
    }
    locate();
    int best = NEVER;
    for (int target = first; target < end; target++) {
      for (int verb = firstIs; verb < ids.length; verb++) {
        for (int across = 0; across <= 1; across++) {
          for (int noun = 0; noun < firstYou && gap(verb, target, across) < best; noun++) {
            best = turns(noun, verb, target, across, best);
            if (best <= enough) {
              return best;
            }
          }
        }
      }
    }
    return best;
  }

  /** Fills the three tables. What takes the limit or longer is given as the limit or more. */
  void weighAll(int limit) {
    locate();
    if (weighedUpTo < limit) {
      weighedUpTo = limit;
      Arrays.fill(turnsToYou, limit);
      Arrays.fill(turnsToWin, limit);
      Arrays.fill(turnsToMake, limit);
      for (int verb = firstIs; verb < ids.length; verb++) {
        weighRound(verb, 0, limit);
        weighRound(verb, 1, limit);
      }
    }
  }

  private void weighRound(int verb, int across, int limit) {
    int near = 0;
    for (int noun = 0; noun < firstYou; noun++) {
      nearNouns[near] = noun;
      near += gap(noun, verb, across) < limit ? 1 : 0;
    }
    for (int target = 0; target < firstIs && near > 0; target++) {
      if (gap(verb, target, across) < limit) {
        int[] table = target < firstYou ? turnsToMake : target < firstWin ? turnsToYou : turnsToWin;
        for (int i = 0; i < near; i++) {
          int noun = nearNouns[i];
          int row = words[target < firstYou ? target : noun];
          if (words[noun] != words[target]) {
            table[row] = turns(noun, verb, target, across, table[row]);
          }
        }
      }
    }
  }

  private void locate() {
    for (int i = 0; i < ids.length; i++) {
      int cell = board.cell(ids[i]);
      if (cell != cells[i]) {
        cells[i] = cell;
        xs[i] = reach.xOf[cell];
        ys[i] = reach.yOf[cell];
        weighedUpTo = 0;
      }
    }
  }

  /** The turns until one word follows another, across if 1 and down if 0. */
  private int gap(int word, int next, int across) {
    return turnsToClose(
        Math.abs(xs[next] - across - xs[word]), Math.abs(ys[next] - 1 + across - ys[word]));
  }

  /** The turns to line up three words, or the limit if that is less. */
  private int turns(int a, int b, int c, int across, int limit) {
    int down = 1 - across;
    int x0 = lowest(xs, a, b, c, across);
    int x1 = highest(xs, a, b, c, across);
    int y0 = lowest(ys, a, b, c, down);
    int y1 = highest(ys, a, b, c, down);
    if (turnsToClose(x1 - x0, y1 - y0) >= limit) {
      return limit;
    }
    // The rectangle in which the sentence can begin.
    int first = cells[a];
    int second = cells[b];
    int third = cells[c];
    int left = highest(reach.left, first, second, third, across);
    int right = lowest(reach.right, first, second, third, across);
    int top = highest(reach.top, first, second, third, down);
    int bottom = lowest(reach.bottom, first, second, third, down);
    if (left > right || top > bottom) {
      return limit;
    }
    if (left == right
        && top == bottom
        && (isTaken(left, top, first)
            || isTaken(left + across, top + down, second)
            || isTaken(left + 2 * across, top + 2 * down, third))) {
      return limit;
    }
    int width = Math.max(x1, left) - Math.min(x0, right);
    int height = Math.max(y1, top) - Math.min(y0, bottom);
    return Math.min(limit, turnsToClose(width, height));
  }

  private boolean isTaken(int x, int y, int wordCell) {
    int cell = board.grid().cell(x, y);
    return cell != wordCell && reach.isClosed(cell);
  }

  /** With movers, each side shrinks by two a turn at most, and their sum by three. */
  private int turnsToClose(int width, int height) {
    return anyMovers
        ? Math.max((Math.max(width, height) + 1) >> 1, (width + height + 2) / 3)
        : width + height;
  }

  private static int highest(int[] values, int a, int b, int c, int step) {
    return Math.max(values[a], Math.max(values[b] - step, values[c] - 2 * step));
  }

  private static int lowest(int[] values, int a, int b, int c, int step) {
    return Math.min(values[a], Math.min(values[b] - step, values[c] - 2 * step));
  }
}
