package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Motion;
import tug.content.game.turn.Scene;

/** It still turns, and is not solid for being held. */
final class Still extends Declaration {

  Still() {
    super(
        Semantics.of(
            "STILL", "is not moved by anything. If it is PUSH or PULL, it is solid", Effect.HOLDS));
  }

  @Override
  protected boolean restrains() {
    return true;
  }

  @Override
  protected boolean holds(Scene scene, int id, int property, Motion motion, int dir) {
    return motion != Motion.STEERING;
  }
}
