package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Touch;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Interaction;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;

/** A YOU must survive the deadly touches, which come first. */
final class Win extends Declaration {
  private static final Touch.Declared TOUCH =
      new Touch.Declared("YOU", "WIN", Touch.Consequence.WINS);

  Win() {
    super(
        Semantics.of("WIN", "a YOU wins when it touches or is a WIN", Effect.ACTS_ON_TOUCH)
            .with(TOUCH));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.FINISH, new Interaction(scene, schedule.contacts, TOUCH));
  }
}
