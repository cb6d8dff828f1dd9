package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Touch;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Interaction;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;

/** It acts last in a turn, so a YOU must survive the other touches. */
final class Win extends Declaration {
  private static final Touch TOUCH = new Touch(Property.YOU, Property.WIN, Touch.Consequence.WINS);

  Win() {
    super(
        Semantics.of("WIN", "a YOU wins when it touches or is a WIN", Effect.ACTS_ON_TOUCH)
            .with(TOUCH));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.Stage.INTERACTION, new Interaction(scene, schedule.contacts, TOUCH));
  }
}
