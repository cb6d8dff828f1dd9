package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Condition;
import tug.content.game.turn.ConditionTest;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Ending;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Sight;

/** Nothing is drawn: a turn that asks is undefined. */
final class Often extends Declaration {

  Often() {
    super(
        Semantics.of(
            "OFTEN SELDOM",
            "holds by chance. A turn that asks is an error in play, and is avoided in search",
            Effect.SEES_COUNTS,
            Effect.DRAWS));
  }

  @Override
  protected ConditionTest newTest(String word, Scene scene, Sight sight) {
    return new ConditionTest() {
      @Override
      public boolean holds(Condition condition, int self, int cell) {
        return holdsForRoom(condition);
      }

      @Override
      public boolean holdsForRoom(Condition condition) {
        scene.end(Ending.DRAW);
        return false;
      }
    };
  }
}
