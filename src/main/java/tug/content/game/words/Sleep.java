package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Motion;
import tug.content.game.turn.Scene;

/** Keeps an object out of every pass in which it would step by itself. */
final class Sleep extends Declaration {
  Sleep() {
    super(
        Semantics.of(
            "SLEEP",
            "takes no step of its own. Direction words and belts still turn it",
            Effect.SLEEPS));
  }

  @Override
  protected boolean restrains() {
    return true;
  }

  @Override
  protected boolean holds(Scene scene, int id, int property, Motion motion, int dir) {
    return motion == Motion.STEERING || motion == Motion.OWN_STEP;
  }
}
