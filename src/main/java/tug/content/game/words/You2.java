package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Watcher;

/** It counts as YOU wherever something wins or is defeated, but no route can move it. */
final class You2 extends Declaration {
  private static final int YOU2 = Property.named("YOU2");

  You2() {
    super(
        Semantics.of(
            "YOU2",
            "obeys a second set of keys, which routes lack. Once anything is YOU2, no route is proved shortest and no level unsolvable",
            Effect.STEERED_OTHERWISE));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    scene.watch(
        new Watcher() {
          @Override
          public void onTurnStart() {
            scene.doubt = null;
            look();
          }

          @Override
          public void onTurnEnd() {
            if (!scene.isOver()) {
              look();
            }
          }

          private void look() {
            if (scene.anyMayHave(1L << YOU2)
                || scene.rules.givesTo(Cast.EMPTY_BIT | 1L << Cast.LEVEL, YOU2)) {
              scene.doubt = "something is YOU2, whose keys no route has";
            }
          }
        });
  }
}
