package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Condition;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Sentence;
import tug.content.game.turn.ConditionTest;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Sight;
import tug.content.game.turn.Watcher;

/** Each property that it names needs a rule of its own. No rule is felt from its own test. */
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

  /** It is a watcher only so that the reading of WORD objects knows to be wary of it. */
  private static final class Feelings implements ConditionTest, Watcher {
    private final Scene scene;

    // The places of the rules that have been tried. The game skips them until that FEELING is over.
    private final IntArrayList tried = new IntArrayList();

    Feelings(Scene scene) {
      this.scene = scene;
    }

    @Override
    public boolean holds(Condition condition, int self, int cell) {
      int start = tried.size();
      boolean all =
          feelsEach(condition, false, self, cell) && feelsEach(condition, true, self, cell);
      tried.size(start);
      return all;
    }

    private boolean feelsEach(Condition condition, boolean negated, int self, int cell) {
      for (int i = 0; i < condition.arguments.size(); i++) {
        Sentence.Term term = condition.arguments.get(i);
        if (term.negated() == negated && !feels(term, self, cell)) {
          return false;
        }
      }
      return true;
    }

    private boolean feels(Sentence.Term term, int self, int cell) {
      Rule[] rules = scene.rules.acting;
      int subject = scene.conditions.subjectOf(self);
      for (int i = 0; i < rules.length && !scene.conditions.hasGivenUp(); i++) {
        Rule rule = rules[i];
        if (rule.subject == subject
            && rule.action == Rule.Action.PROPERTY
            && !rule.isAlias()
            && !rule.isUnderTest
            && rule.word.is(term.word().name()) != term.negated()
            && !tried.contains(i)) {
          tried.add(i);
          if (scene.conditions.hold(rule, self, cell)) {
            return true;
          }
        }
      }
      return false;
    }

    @Override
    public boolean holdsForRoom(Condition condition) {
      return holds(condition, ROOM, 0);
    }
  }
}
