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
  private final long[] named;
  private final long[] beside;

  Surroundings(Scene scene) {
    this.scene = scene;
    board = scene.board;
    skipsTests = scene.compiled.takes(Shortcut.SKIPPED_TESTS);
    named = new long[board.grid().words()];
    beside = named.clone();
  }

  /** Appends, oldest first, the objects of a rule's subject, less any for which it cannot hold. */
  public void appendCandidates(Rule rule, IntArrayList into) {
    if (!pays(rule)) {
      scene.appendAll(rule.subject, into);
      return;
    }
    int start = into.size();
    Condition first = chart(rule);
    long kinds = scene.cast.kinds.bit(rule.subject);
    for (int word = 0; word < named.length; word++) {
      for (long cells = wordOf(first, word) & board.cellsWith(kinds, word);
          cells != 0;
          cells &= cells - 1) {
        int cell = word * Long.SIZE + Long.numberOfTrailingZeros(cells);
        for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
          if (scene.conditions.subjectOf(id) == rule.subject) {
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
    Condition first = chart(rule);
    for (int word = 0; word < cells.length; word++) {
      cells[word] |= wordOf(first, word);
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

  private Condition chart(Rule rule) {
    Condition first = rule.conditions[0];
    for (int word = 0; word < named.length; word++) {
      named[word] = board.cellsWith(first.wantedKinds, word);
    }
    for (int word = 0; word < named.length && !first.seesOnlyItsCell; word++) {
      beside[word] =
          named[word] | Bitboards.before(named, word, 1) | Bitboards.after(named, word, 1);
    }
    return first;
  }

  private long wordOf(Condition first, int word) {
    int stride = board.grid().stride();
    return first.seesOnlyItsCell
        ? named[word] & board.crowdedCells(word)
        : beside[word]
            | Bitboards.before(beside, word, stride)
            | Bitboards.after(beside, word, stride);
  }
}
