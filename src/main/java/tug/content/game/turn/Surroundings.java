package tug.content.game.turn;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tug.content.game.rules.Condition;
import tug.content.game.rules.Rule;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Shortcut;
import tug.engine.Bitboards;
import tug.engine.Board;

/**
 * The cells near enough to what a rule's condition names for the rule to hold there. So WALL NEAR
 * BABA IS PUSH costs a test for the walls beside him, and not for every wall.
 */
public final class Surroundings {
  /** Fewer objects are tested sooner than their cells are found. */
  private static final int FEWEST_SUBJECTS = 5;

  private final Scene scene;
  private final Board board;
  private final boolean skipsTests;
  private final long[] near;
  private final long[] inRow;

  // What is charted, and for which board. ALL NEAR BABA gives many rules with one condition.
  private @Nullable Condition charted;
  private long chartedIn;
  private int chartedAt;
  private int chartedAfterRewinds;

  Surroundings(Scene scene) {
    this.scene = scene;
    board = scene.board;
    skipsTests = scene.compiled.takes(Shortcut.SKIPPED_TESTS);
    near = new long[board.grid().words()];
    inRow = near.clone();
  }

  /** Appends, oldest first, the objects of a rule's subject, less any for which it cannot hold. */
  public void appendCandidates(Rule rule, IntArrayList into) {
    boolean areMany = rule.subject == Cast.TEXT || board.count(rule.subject) >= FEWEST_SUBJECTS;
    Condition bound = areMany ? boundOf(rule) : null;
    if (bound == null) {
      scene.appendAll(rule.subject, into);
      return;
    }
    chart(bound);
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

  /** Adds to a bitboard every cell in which a rule may hold. */
  public void addCells(Rule rule, long[] cells) {
    Condition bound = boundOf(rule);
    if (bound == null) {
      Arrays.fill(cells, -1);
      return;
    }
    chart(bound);
    for (int word = 0; word < cells.length; word++) {
      cells[word] |= near[word];
    }
  }

  /**
   * The first condition that needs a neighbour. A test that could leave the turn undefined is never
   * skipped.
   */
  private @Nullable Condition boundOf(Rule rule) {
    if (!skipsTests
        || scene.conditions.isWithinATest()
        || (rule.isBreakable && rule.subject == Cast.EMPTY)) {
      return null;
    }
    for (Condition condition : rule.conditions) {
      if (condition.mayFailToAnswer
          || (condition.asksFacing && (scene.facings.mayBeRandom || rule.subject == Cast.EMPTY))) {
        return null;
      }
      if (condition.needsNeighbour) {
        return condition;
      }
    }
    return null;
  }

  /** Fills {@link #near}. */
  private void chart(Condition bound) {
    if (charted == bound
        && chartedIn == scene.turnNumber
        && chartedAt == board.mark()
        && chartedAfterRewinds == board.rewinds()) {
      return;
    }
    charted = bound;
    chartedIn = scene.turnNumber;
    chartedAt = board.mark();
    chartedAfterRewinds = board.rewinds();
    for (int word = 0; word < near.length; word++) {
      near[word] =
          board.cellsWith(bound.wantedKinds, word)
              & (bound.seesOnlyItsCell ? board.crowdedCells(word) : -1);
    }
    if (!bound.seesOnlyItsCell) {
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
