package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Condition;
import tug.content.game.turn.ConditionTest;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Sight;

/** It does not hold while the level loads. */
final class Idle extends Declaration {

  Idle() {
    super(
        Semantics.of("IDLE", "this turn's move is a wait", Effect.SEES_COUNTS, Effect.READS_MOVE));
  }

  @Override
  protected ConditionTest newTest(String word, Scene scene, Sight sight) {
    return new Idleness(scene);
  }

  private record Idleness(Scene scene) implements ConditionTest {
    @Override
    public boolean holds(Condition condition, int self, int cell) {
      return holdsForRoom(condition);
    }

    @Override
    public boolean holdsForRoom(Condition condition) {
      return scene.turnNumber > 0 && scene.dir < 0;
    }
  }
}
