package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;

/** They share the phase of {@link Fall}. Opposite rules cancel one for one. */
final class FallSideways extends Declaration {

  FallSideways() {
    super(
        Semantics.of(
            "FALLRIGHT FALLUP FALLLEFT", "drops that way as far as it can", Effect.DRIFTS));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    if (!scene.cast.vocabulary.has("FALL")) {
      schedule.add(Schedule.TurnPart.FALLING, new Fall.Falling(scene, schedule.standIns));
    }
  }
}
