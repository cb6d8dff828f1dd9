package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rule.Action;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Death;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Empties;
import tug.content.game.turn.Ending;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.engine.Board;
import tug.engine.Grid;

/**
 * X IS Y, X IS ALL, WRITE and {@link Revert}. All are decided on the same board, and none triggers
 * HAS.
 */
final class Is extends Declaration {
  Is() {
    super(
        Semantics.of(
            "IS WRITE",
            "gives a property, or transforms; transforms into a word",
            Effect.SHAPES_RULES));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.Stage.TRANSFORMATION, new Transformation(scene));
  }

  private static final class Transformation extends Phase {
    private static final int KIND = 0;
    private static final int CELL = 1;
    private static final int TAG = 2;
    private static final int SOURCE = 3;
    private static final int FIELDS = 4;

    private final Board board;
    private final IntArrayList subjects = new IntArrayList();
    private final IntArrayList products = new IntArrayList();
    private final IntArrayList replaced = new IntArrayList();
    private boolean hasSeveralRules;

    Transformation(Scene scene) {
      super(scene);
      board = scene.board;
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.transforms.length > 0;
    }

    @Override
    protected void run() {
      products.clear();
      replaced.clear();
      Rule[] rules = scene.rules.transforms;
      for (int first = 0, end = 1; first < rules.length; first = end++) {
        while (end < rules.length && rules[end].subject == rules[first].subject) {
          end++;
        }
        planSubject(rules, first, end);
      }
      for (int i = 0; i < replaced.size(); i++) {
        scene.deaths.tryDestroy(replaced.getInt(i), Death.VANISHING);
      }
      for (int at = 0; at < products.size() && !scene.isOver(); at += FIELDS) {
        int source = products.getInt(at + SOURCE);
        int id =
            scene.make(
                products.getInt(at + KIND),
                products.getInt(at + CELL),
                products.getInt(at + TAG),
                source == NONE);
        scene.noteTransformed(id, source);
      }
    }

    private void planSubject(Rule[] rules, int first, int end) {
      int subject = rules[first].subject;
      hasSeveralRules = end - first > 1;
      if (subject == Cast.EMPTY) {
        planEmptyCells(rules, first, end);
        return;
      }
      subjects.clear();
      for (int i = first; i < end; i++) {
        scene.append(rules[i], subjects);
        if (subject == Cast.LEVEL && scene.conditions.holdForRoom(rules[i])) {
          transformRoom(rules[i]);
        }
      }
      Scene.sortFrom(0, subjects);
      for (int i = 0; i < subjects.size(); i++) {
        int id = subjects.getInt(i);
        if (id < scene.firstNewId && (i == 0 || id != subjects.getInt(i - 1))) {
          planObject(id, rules, first, end);
        }
      }
    }

    private void planObject(int id, Rule[] rules, int first, int end) {
      int firstKind = Revert.firstKind(scene, id);
      if (firstKind != board.kind(id) && scene.has(id, Property.REVERT)) {
        if (firstKind != Cast.EMPTY && !isFull()) {
          add(firstKind, board.cell(id), id);
        }
        replaced.add(id);
        return;
      }
      for (int at = first; at < end; at++) {
        if (scene.applies(rules[at], id) && plan(rules[at], id, board.cell(id))) {
          replaced.add(id);
        }
      }
    }

    private void planEmptyCells(Rule[] rules, int first, int end) {
      Grid grid = board.grid();
      for (int x = 0; x < grid.width(); x++) {
        for (int y = 0; y < grid.height(); y++) {
          for (int at = first; at < end; at++) {
            if (Empties.applies(scene, rules[at], grid.cell(x, y))) {
              plan(rules[at], NONE, grid.cell(x, y));
            }
          }
        }
      }
    }

    private void transformRoom(Rule rule) {
      if (rule.action == Action.BECOME && rule.target == Cast.EMPTY) {
        scene.end(Ending.DESTROYED);
      }
      scene.leaving = true;
    }

    /**
     * Plans what a rule makes of an object, or of an empty cell. Returns whether it is replaced.
     */
    private boolean plan(Rule rule, int id, int cell) {
      int kind = id == NONE ? Cast.EMPTY : board.kind(id);
      if (rule.action == Action.PROPERTY) {
        return false;
      }
      if (rule.action == Action.BECOME_ALL) {
        for (int member : scene.rules.members) {
          if (!isFull()
              && scene.cast.canMake(member)
              && lacks(cell, member)
              && !refuses(id, cell, member)) {
            add(member, cell, id);
          }
        }
        // What the cell lacks depends on the objects and the rules that came first.
        scene.ageMattered |= board.isCrowded(cell) || hasSeveralRules;
        return scene.cast.isText(kind);
      }
      if (rule.action == Action.BECOME && rule.target == Cast.EMPTY) {
        return true;
      }
      int product = scene.product(rule.target, kind);
      if (product != NONE && !isFull()) {
        add(product, cell, id);
      }
      return product != NONE;
    }

    /** Whether what is planned already makes the level too complex. */
    private boolean isFull() {
      return products.size() >= Scene.MOST_OBJECTS * FIELDS;
    }

    private boolean lacks(int cell, int kind) {
      // An object alone in its cell has had its products planned last.
      for (int at = products.size() - FIELDS; at >= 0; at -= FIELDS) {
        if (products.getInt(at + CELL) != cell && !board.isCrowded(cell)) {
          break;
        }
        if (products.getInt(at + CELL) == cell && products.getInt(at + KIND) == kind) {
          return false;
        }
      }
      return board.find(cell, kind) == NONE;
    }

    private boolean refuses(int id, int cell, int kind) {
      for (Rule refusal : scene.rules.refusals) {
        if (refusal.target == kind
            && (id == NONE ? Empties.applies(scene, refusal, cell) : scene.applies(refusal, id))) {
          return true;
        }
      }
      return false;
    }

    private void add(int kind, int cell, int source) {
      products.add(kind);
      products.add(cell);
      products.add(source == NONE ? Empties.heritage(scene, cell) : scene.heritage(source));
      products.add(source);
    }
  }
}
