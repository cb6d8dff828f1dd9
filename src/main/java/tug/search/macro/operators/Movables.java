package tug.search.macro.operators;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import tug.engine.Board;
import tug.heuristic.DomainFeatures;
import tug.heuristic.MacroAdvice;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.model.Chances;
import tug.search.macro.play.MacroContext;

/** The objects that the player can move on the board being visited. */
final class Movables {
  private enum ObjectChoice {
    /** The object that was moved last is moved again. */
    SAME_OBJECT
  }

  /** No more objects of one kind are considered in a visit, on average. */
  private static final int MOST_OF_A_KIND = 5;

  private final Board board;
  private final BoardSurvey view;
  private final DomainFeatures domain;
  private final MacroAdvice advice;
  private final MacroDescriber describer;
  private final RandomGenerator random;
  private final Chances<ObjectChoice> chances;
  private final IntArrayList ids = new IntArrayList();

  /** Those without which nothing would be steered. */
  private final IntArrayList vitals = new IntArrayList();

  /** The cell of each object at the root. */
  private final int[] homes;

  private int focus;

  Movables(MacroContext context, MacroDescriber describer) {
    this.describer = describer;
    board = context.board();
    view = context.view();
    domain = context.domain();
    advice = context.advice();
    random = context.random();
    chances = new Chances<>(context.weights(), "macro", ObjectChoice.values());
    homes = new int[board.idCount()];
    Arrays.setAll(homes, board::cell);
  }

  /** The board has been surveyed. The focus is the cell of the object last moved, or 0. */
  void list(int focusCell) {
    focus = focusCell;
    ids.clear();
    vitals.clear();
    long kinds = view.roles.movable();
    for (int word = 0; word < board.grid().words(); word++) {
      for (long rest = board.cellsWith(kinds, word) & view.access.atHand[word];
          rest != 0;
          rest &= rest - 1) {
        int id = board.firstOf(kinds, word * Long.SIZE + Long.numberOfTrailingZeros(rest));
        int like = board.count(board.kind(id));
        if ((like <= MOST_OF_A_KIND
                || board.cell(id) == focus
                || random.nextInt(like) < MOST_OF_A_KIND)
            && view.canMove(id)) {
          ids.add(id);
          if (domain.isVital(id)) {
            vitals.add(id);
          }
        }
      }
    }
  }

  /** Whether nothing can be moved, or there is no player to move it. */
  boolean isEmpty() {
    return ids.isEmpty() || view.players.isEmpty();
  }

  /** Often the one that was moved last. */
  int draw() {
    int inFocus =
        focus == 0 || !chances.roll(ObjectChoice.SAME_OBJECT, random)
            ? NONE
            : board.firstOf(view.roles.movable(), focus);
    return inFocus != NONE && view.canMove(inFocus)
        ? inFocus
        : ids.getInt(random.nextInt(ids.size()));
  }

  void describeTaking(int id) {
    describe(id);
    advice.describeTaking(id);
  }

  /** Adds only the features that need no advice. */
  void describe(int id) {
    describer.features.flag(MacroDescriber.MacroFeature.SAME_OBJECT, board.cell(id) == focus);
    describer.features.flag(
        MacroDescriber.MacroFeature.TAKES_STRAY, id >= homes.length || homes[id] != board.cell(id));
  }

  /** Keeps a macro move from brushing against what is vital, unless it is meant to move that. */
  void spareVitals(Macro macro) {
    for (int i = 0; i < vitals.size(); i++) {
      if (macro.placements.uses(vitals.getInt(i))) {
        macro.spared.clear();
        return;
      }
      macro.spared.add(board.cell(vitals.getInt(i)));
    }
  }
}
