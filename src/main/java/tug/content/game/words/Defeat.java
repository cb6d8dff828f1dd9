package tug.content.game.words;

import java.util.List;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Touch;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Interaction;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;

/** A WEAK one breaks instead. */
final class Defeat extends Declaration {
  private static final Touch.Declared TOUCH =
      new Touch.Declared("YOU", "DEFEAT", Touch.Consequence.DESTROYED, List.of("WEAK"));

  Defeat() {
    super(
        Semantics.of("DEFEAT", "destroys a YOU that touches it", Effect.ACTS_ON_TOUCH).with(TOUCH));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.INTERACTION, new Interaction(scene, schedule.contacts, TOUCH));
  }
}
