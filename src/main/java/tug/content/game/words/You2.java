package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Watcher;

/** It shares the pass of {@link You}. It counts as YOU wherever something wins or is defeated. */
final class You2 extends Declaration {
  You2() {
    super(
        Semantics.of(
            "YOU2",
            "follows [the second set of keys](#the-second-keys)",
            Effect.STEERED_OTHERWISE));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    if (!scene.cast.vocabulary.has("YOU")) {
      schedule.add(Schedule.TurnPart.MOVEMENT, new You.YouPass(scene, schedule));
    }
    if (scene.cast.vocabulary.has("AUTO")) {
      scene.watch(new BothKeys(scene));
    }
  }

  /** A tick of the clock takes a key of each set at once. */
  private record BothKeys(Scene scene) implements Watcher {
    @Override
    public void onTurnStart() {
      scene.doubt =
          scene.rules.givesTo(1L << Cast.LEVEL, Property.AUTO)
              ? "under LEVEL IS AUTO both sets of keys can be pressed at once, which no route does"
              : null;
    }
  }
}
