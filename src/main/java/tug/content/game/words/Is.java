package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rule.Action;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.turn.ConditionTest;
import tug.content.game.turn.Death;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Empties;
import tug.content.game.turn.Ending;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.engine.Board;

/**
 * X IS Y, X IS ALL, BECOME, WRITE and {@link Revert}. All are decided on the same board, and are
 * then carried out object by object. None triggers HAS. The {@link Room} has its own.
 */
final class Is extends Declaration {
  Is() {
    super(
        Semantics.of(
            "IS WRITE BECOME",
            "gives a property, or transforms; transforms into a word; transforms, whatever X IS X says",
            Effect.SHAPES_RULES));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.TRANSFORMATION, new Transformation(scene));
  }

  private static final class Transformation extends Phase {
    // In place of the kind to make: one of each that the cell lacks, and the end of the source.
    private static final int EACH_LACKING = -2;
    private static final int REMOVAL = -3;

    private static final int KIND = 0;
    private static final int CELL = 1;
    private static final int TAG = 2;
    private static final int SOURCE = 3;
    private static final int FIELDS = 4;

    private final Board board;
    private final IntArrayList subjects = new IntArrayList();
    private final IntArrayList steps = new IntArrayList();
    private final long[] emptyCells;
    private int products;

    Transformation(Scene scene) {
      super(scene);
      board = scene.board;
      emptyCells = new long[board.grid().words()];
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.transforms.length > 0;
    }

    @Override
    protected void run() {
      steps.clear();
      products = 0;
      Rule[] rules = scene.rules.transforms;
      for (int first = 0, end = 1; first < rules.length; first = end++) {
        while (end < rules.length && rules[end].subject == rules[first].subject) {
          end++;
        }
        if (rules[first].subject == Cast.EMPTY) {
          planEmptyCells(rules, first, end);
        } else {
          planObjects(rules, first, end);
        }
      }
      carryOut();
    }

    private void planObjects(Rule[] rules, int first, int end) {
      subjects.clear();
      for (int i = first; i < end; i++) {
        scene.append(rules[i], subjects);
      }
      Scene.sortFrom(0, subjects);
      for (int i = 0; i < subjects.size(); i++) {
        int id = subjects.getInt(i);
        if (!scene.isNew(id) && (i == 0 || id != subjects.getInt(i - 1))) {
          planObject(id, rules, first, end);
        }
      }
    }

    private void planObject(int id, Rule[] rules, int first, int end) {
      int cell = board.cell(id);
      int firstKind = Revert.firstKind(scene, id);
      if (firstKind != board.kind(id) && scene.has(id, Property.REVERT)) {
        if (firstKind != Cast.EMPTY) {
          addProduct(firstKind, cell, id);
        }
        add(REMOVAL, cell, id);
        return;
      }
      boolean replaced = false;
      boolean stays = false;
      for (int at = first; at < end; at++) {
        if (scene.applies(rules[at], id)) {
          replaced |= plan(rules[at], id, cell);
          stays |= rules[at].action == Action.TRANSFORM_ALL && !scene.cast.isText(board.kind(id));
          // What the cell lacks depends on the objects and the rules that came first.
          scene.ageMattered |=
              rules[at].action == Action.TRANSFORM_ALL
                  && (board.isCrowded(cell) || end - first > 1 || scene.rules.conditional);
        }
      }
      if (replaced && !stays) {
        add(REMOVAL, cell, id);
      }
    }

    private void planEmptyCells(Rule[] rules, int first, int end) {
      Arrays.fill(emptyCells, 0);
      for (int at = first; at < end; at++) {
        scene.surroundings.addCells(rules[at], emptyCells);
      }
      Empties.listByColumns(scene, emptyCells, subjects);
      for (int i = 0; i < subjects.size(); i++) {
        for (int at = first; at < end; at++) {
          if (Empties.applies(scene, rules[at], subjects.getInt(i))) {
            plan(rules[at], NONE, subjects.getInt(i));
            scene.ageMattered |=
                rules[at].action == Action.TRANSFORM_ALL
                    && (end - first > 1 || scene.rules.conditional);
          }
        }
      }
    }

    /** Plans what a rule makes of an object, or of an empty cell. Returns whether it applies. */
    private boolean plan(Rule rule, int id, int cell) {
      if (rule.action == Action.PROPERTY) {
        return false;
      }
      if (rule.action == Action.TRANSFORM && rule.target == Cast.EMPTY) {
        return true;
      }
      int product =
          rule.action == Action.TRANSFORM_ALL
              ? EACH_LACKING
              : scene.product(rule.target, id == NONE ? Cast.EMPTY : board.kind(id));
      if (product != NONE) {
        addProduct(product, cell, id);
      }
      return product != NONE;
    }

    /** Past the limit, what is planned already makes the level too complex. */
    private void addProduct(int kind, int cell, int source) {
      if (kind == EACH_LACKING || products++ <= Scene.MOST_OBJECTS) {
        add(kind, cell, source);
      }
    }

    private void add(int kind, int cell, int source) {
      steps.add(kind);
      steps.add(cell);
      steps.add(source == NONE ? Empties.heritage(scene, cell) : scene.heritage(source));
      steps.add(source);
    }

    private void carryOut() {
      if (products > Scene.MOST_OBJECTS) {
        scene.end(Ending.TOO_COMPLEX);
      }
      int firstProduct = board.idCount();
      for (int at = 0; at < steps.size() && !scene.isHalted(); at += FIELDS) {
        int kind = steps.getInt(at + KIND);
        int source = steps.getInt(at + SOURCE);
        if (at > 0 && source != steps.getInt(at - FIELDS + SOURCE)) {
          firstProduct = board.idCount();
        }
        if (kind == REMOVAL) {
          scene.deaths.tryDestroy(source, Death.VANISHING);
          if (firstProduct < board.idCount()) {
            scene.noteHeir(source, firstProduct);
          }
        } else if (kind == EACH_LACKING) {
          makeEachLacking(source, steps.getInt(at + CELL), steps.getInt(at + TAG));
        } else {
          make(kind, steps.getInt(at + CELL), steps.getInt(at + TAG), source, source == NONE);
        }
      }
    }

    private void makeEachLacking(int source, int cell, int tag) {
      if (source != NONE) {
        scene.setNew(source, true);
      }
      for (int member : scene.rules.members) {
        if (scene.cast.canMake(member) && lacks(cell, member) && !refuses(source, cell, member)) {
          make(member, cell, tag, source, true);
        }
      }
    }

    private void make(int kind, int cell, int tag, int source, boolean shelteredFromWeak) {
      scene.noteTransformed(scene.make(kind, cell, tag, shelteredFromWeak), source);
    }

    private boolean lacks(int cell, int kind) {
      for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
        if (board.kind(id) == kind && !scene.broken.get(id)) {
          return false;
        }
      }
      return true;
    }

    private boolean refuses(int source, int cell, int kind) {
      int self = source == NONE ? ConditionTest.EMPTY_CELL : source;
      for (Rule refusal : scene.rules.refusals) {
        if (refusal.target == kind
            && refusal.subject == scene.conditions.subjectOf(self)
            && scene.conditions.hold(refusal, self, cell)) {
          return true;
        }
      }
      return false;
    }
  }
}
