package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Condition;
import tug.content.game.turn.ConditionTest;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Sight;
import tug.content.game.turn.Watcher;

/** It does not hold while the level loads. */
final class Idle extends Declaration {

  Idle() {
    super(
        Semantics.of("IDLE", "this turn's move is a wait", Effect.SEES_COUNTS, Effect.READS_MOVE));
  }

  @Override
  protected ConditionTest newTest(String word, Scene scene, Sight sight) {
    Idleness test = new Idleness(scene);
    scene.watch(test);
    return test;
  }

  private static final class Idleness implements ConditionTest, Watcher {
    private final Scene scene;
    private boolean idle;

    Idleness(Scene scene) {
      this.scene = scene;
    }

    @Override
    public void onTurnStart() {
      idle = scene.dir < 0;
    }

    @Override
    public boolean holds(Condition condition, int self, int cell) {
      return idle;
    }

    @Override
    public boolean holdsForRoom(Condition condition) {
      return idle;
    }
  }
}
