package tug.content.game.turn;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.content.game.rules.Condition;
import tug.content.game.rules.Rule;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Shortcut;
import tug.engine.Bitboards;
import tug.engine.Board;

/**
 * The cells near enough to what a rule's first condition names for the rule to hold there. So WALL
 * NEAR BABA IS PUSH costs a test for the walls beside him, and not for every wall.
 */
public final class Surroundings {
  /** Fewer objects are tested sooner than their cells are found. */
  private static final int FEWEST_SUBJECTS = 5;

  private final Scene scene;
  private final Board board;
  private final boolean skipsTests;
  private final long[] near;
  private final long[] inRow;

  Surroundings(Scene scene) {
    this.scene = scene;
    board = scene.board;
    skipsTests = scene.compiled.takes(Shortcut.SKIPPED_TESTS);
    near = new long[board.grid().words()];
    inRow = near.clone();
  }

  /** Appends, oldest first, the objects of a rule's subject, less any for which it cannot hold. */
  public void appendCandidates(Rule rule, IntArrayList into) {
    if (!pays(rule)) {
      scene.appendAll(rule.subject, into);
      return;
    }
    chart(rule.conditions[0]);
    appendAmong(near, rule.subject, into);
  }

  /** Appends, oldest first, the objects of a subject that lie in some cells. */
  public void appendAmong(long[] among, int subject, IntArrayList into) {
    int start = into.size();
    long kinds = scene.cast.kinds.bit(subject);
    for (int word = 0; word < among.length; word++) {
      for (long cells = among[word] & board.cellsWith(kinds, word);
          cells != 0;
          cells &= cells - 1) {
        int cell = word * Long.SIZE + Long.numberOfTrailingZeros(cells);
        for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
          if (scene.conditions.subjectOf(id) == subject) {
            into.add(id);
          }
        }
      }
    }
    Scene.sortFrom(start, into);
  }

  private boolean pays(Rule rule) {
    return isBounded(rule)
        && (rule.subject == Cast.TEXT || board.count(rule.subject) >= FEWEST_SUBJECTS);
  }

  /** Adds to a bitboard every cell in which a rule may hold. */
  public void addCells(Rule rule, long[] cells) {
    if (!isBounded(rule)) {
      Arrays.fill(cells, -1);
      return;
    }
    chart(rule.conditions[0]);
    for (int word = 0; word < cells.length; word++) {
      cells[word] |= near[word];
    }
  }

  /** A test that could leave the turn undefined is never skipped. */
  private boolean isBounded(Rule rule) {
    return skipsTests
        && rule.conditions.length > 0
        && rule.conditions[0].needsNeighbour
        && !scene.rules.mayFailToAnswer
        && !(scene.rules.asksFacing && (scene.facings.mayBeRandom || rule.subject == Cast.EMPTY));
  }

  /** Fills {@link #near}. */
  private void chart(Condition first) {
    for (int word = 0; word < near.length; word++) {
      near[word] =
          board.cellsWith(first.wantedKinds, word)
              & (first.seesOnlyItsCell ? board.crowdedCells(word) : -1);
    }
    if (!first.seesOnlyItsCell) {
      widen(near, 1, inRow);
      widen(inRow, board.grid().stride(), near);
    }
  }

  private static void widen(long[] cells, int step, long[] into) {
    for (int word = 0; word < cells.length; word++) {
      into[word] =
          cells[word] | Bitboards.before(cells, word, step) | Bitboards.after(cells, word, step);
    }
  }
}
