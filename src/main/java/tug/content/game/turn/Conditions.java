package tug.content.game.turn;

import java.util.List;
import tug.content.game.rules.Condition;
import tug.content.game.rules.Rule;

/** Tells whether a rule holds: all its conditions do, and no veto does. */
public final class Conditions {
  // In place of an id.
  private static final int ROOM = -3;

  private final Scene scene;
  private final ConditionTest[] tests;

  Conditions(Scene scene, List<Declaration> declarations) {
    this.scene = scene;
    List<String> words = scene.cast.dictionary.conditions();
    tests = new ConditionTest[words.size()];
    Sight sight = new Sight(scene);
    for (Declaration declaration : declarations) {
      for (String word : declaration.semantics.words()) {
        if (words.contains(word) && scene.cast.vocabulary.has(word)) {
          tests[words.indexOf(word)] = declaration.newTest(word, scene, sight);
        }
      }
    }
  }

  boolean holdFor(Rule rule, int id) {
    return hold(rule, id, scene.board.cell(id));
  }

  boolean holdForEmpty(Rule rule, int cell) {
    return hold(rule, ConditionTest.EMPTY_CELL, cell);
  }

  public boolean holdForRoom(Rule rule) {
    return hold(rule, ROOM, 0);
  }

  private boolean hold(Rule rule, int self, int cell) {
    for (Condition condition : rule.conditions) {
      if (test(condition, self, cell) == condition.negated) {
        return false;
      }
    }
    for (Rule veto : rule.vetoes) {
      if (hold(veto, self, cell)) {
        return false;
      }
    }
    return true;
  }

  private boolean test(Condition condition, int self, int cell) {
    ConditionTest test = tests[condition.number];
    if (self == ROOM) {
      return test.holdsForRoom(condition);
    }
    scene.ageMattered |= condition.goesByAge;
    return test.holds(condition, self, cell);
  }
}
