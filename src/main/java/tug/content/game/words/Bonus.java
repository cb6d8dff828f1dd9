package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Touch;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Interaction;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;

/** Collecting one is no win. */
final class Bonus extends Declaration {
  private static final Touch TOUCH =
      new Touch(Property.BONUS, Property.YOU, Touch.Consequence.COLLECTED);

  Bonus() {
    super(
        Semantics.of("BONUS", "is collected by a YOU, which is no win", Effect.ACTS_ON_TOUCH)
            .with(TOUCH));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.Stage.INTERACTION, new Interaction(scene, schedule.contacts, TOUCH));
  }
}
