package tug.content.game.words;

import static tug.engine.Board.NONE;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Touch;
import tug.content.game.rules.Rule;
import tug.content.game.turn.Contacts;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Interaction;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.engine.Board;

/** A MELT object that touches a HOT one, or is HOT, is destroyed, once for each HOT rule. */
final class Melt extends Declaration {
  private static final Touch.Declared TOUCH =
      new Touch.Declared("MELT", "HOT", Touch.Consequence.DESTROYED);

  Melt() {
    super(Semantics.of("HOT MELT", "a HOT destroys a MELT", Effect.ACTS_ON_TOUCH).with(TOUCH));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.INTERACTION, new Melting(scene, schedule.contacts));
  }

  private static final class Melting extends Interaction {
    Melting(Scene scene, Contacts contacts) {
      super(scene, contacts, TOUCH);
    }

    @Override
    protected void judge(int melter) {
      Board board = scene.board;
      for (Rule hot : scene.rules.giving(Property.HOT)) {
        int id = board.firstAt(board.cell(melter));
        while (id != NONE && !(scene.applies(hot, id) && scene.level(id, melter))) {
          id = board.nextAt(id);
        }
        if (id != NONE) {
          condemn(melter);
        }
      }
    }

    @Override
    protected void destroyVictims() {
      scene.deaths.shatterAll(victims);
    }
  }
}
