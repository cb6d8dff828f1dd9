package tug.content.game.words;

import static tug.engine.Board.NONE;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Touch;
import tug.content.game.turn.Contacts;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Interaction;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.engine.Board;

/** A SINK object that touches anything is destroyed, with everything that touches it. */
final class Sink extends Declaration {
  private static final Touch.Declared TOUCH =
      new Touch.Declared("SINK", null, Touch.Consequence.DESTROYED_WITH_PARTNER);

  Sink() {
    super(
        Semantics.of("SINK", "is destroyed with all that touches it", Effect.ACTS_ON_TOUCH)
            .with(TOUCH));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.INTERACTION, new Sinking(scene, schedule.contacts));
  }

  private static final class Sinking extends Interaction {
    Sinking(Scene scene, Contacts contacts) {
      super(scene, contacts, TOUCH);
    }

    @Override
    protected void judge(int sinker) {
      Board board = scene.board;
      boolean touches = false;
      for (int id = board.firstAt(board.cell(sinker)); id != NONE; id = board.nextAt(id)) {
        if (id != sinker && scene.level(id, sinker)) {
          touches = true;
          condemn(id);
        }
      }
      if (touches) {
        condemn(sinker);
      }
    }
  }
}
