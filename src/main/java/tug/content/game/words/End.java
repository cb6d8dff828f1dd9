package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Touch;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Interaction;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;

/** It acts just before WIN. */
final class End extends Declaration {
  private static final Touch.Declared TOUCH =
      new Touch.Declared("YOU", "END", Touch.Consequence.ENDS);

  End() {
    super(
        Semantics.of(
                "END",
                "[wins or ends the game](#endings-and-luck) at a YOU's touch",
                Effect.ACTS_ON_TOUCH)
            .with(TOUCH));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.FINISH, new Interaction(scene, schedule.contacts, TOUCH));
  }
}
