package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Touch;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Interaction;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;

/** Collecting one is no win. It goes last, so one that is also WIN wins. */
final class Bonus extends Declaration {
  private static final Touch.Declared TOUCH =
      new Touch.Declared("BONUS", "YOU", Touch.Consequence.COLLECTED);

  Bonus() {
    super(
        Semantics.of("BONUS", "is collected by a YOU, which is no win", Effect.ACTS_ON_TOUCH)
            .with(TOUCH));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.FINISH, new Interaction(scene, schedule.contacts, TOUCH));
  }
}
