package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Word;
import tug.content.game.rules.Condition;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Sentence;
import tug.content.game.turn.ConditionTest;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Ending;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Sight;
import tug.content.game.turn.Watcher;

/** X FEELING P IS NOT P cancels nothing, and loops for ever if an X is P when a turn ends. */
final class Feeling extends Declaration {

  Feeling() {
    super(
        Semantics.of(
            "FEELING",
            "some rule gives it that property. After it, NOT P is any other property",
            Effect.SEES_COUNTS,
            Effect.READS_PROPERTIES));
  }

  @Override
  protected ConditionTest newTest(String word, Scene scene, Sight sight) {
    Feelings test = new Feelings(scene);
    scene.watch(test);
    return test;
  }

  /** Whether some rule gives a thing this property, or with {@code other} any other one. */
  static boolean feels(Scene scene, int self, int cell, Word property, boolean other) {
    int subject = scene.conditions.subjectOf(self);
    for (Rule rule : scene.rules.acting) {
      if (rule.subject == subject
          && rule.action == Rule.Action.PROPERTY
          && !rule.isAlias()
          && rule.word.is(property.name()) != other
          && scene.conditions.hold(rule, self, cell)) {
        return true;
      }
    }
    return false;
  }

  private static final class Feelings implements ConditionTest, Watcher {
    private final Scene scene;
    private final IntArrayList listed = new IntArrayList();

    Feelings(Scene scene) {
      this.scene = scene;
    }

    @Override
    public boolean holds(Condition condition, int self, int cell) {
      for (int i = 0; i < condition.arguments.size(); i++) {
        Sentence.Term felt = condition.arguments.get(i);
        if (!feels(scene, self, cell, felt.word(), felt.negated())) {
          return false;
        }
      }
      return true;
    }

    @Override
    public boolean holdsForRoom(Condition condition) {
      return holds(condition, ROOM, 0);
    }

    @Override
    public void onTurnEnd() {
      for (Rule paradox : scene.rules.paradoxes) {
        listed.clear();
        scene.append(paradox, listed);
        if (!listed.isEmpty()) {
          scene.end(Ending.INFINITE_LOOP);
        }
      }
    }
  }
}
