package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Touch;
import tug.content.game.turn.Contacts;
import tug.content.game.turn.Death;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Interaction;
import tug.content.game.turn.Responses;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.engine.Answer;
import tug.engine.Cause;
import tug.engine.Planner;
import tug.engine.Response;

/** A WEAK object is destroyed by any touch, and where it cannot step. */
final class Weak extends Declaration {
  private static final Touch.Declared TOUCH =
      new Touch.Declared("WEAK", null, Touch.Consequence.DESTROYED);

  Weak() {
    super(
        Semantics.of(
                "WEAK",
                "is destroyed by a touch or a blocked step",
                Effect.ACTS_ON_TOUCH,
                Effect.BREAKS)
            .with(TOUCH));
  }

  @Override
  protected void addResponses(Scene scene, Responses.Listing responses) {
    responses.add(Precedence.BRITTLE, new Crush(scene));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.INTERACTION, new Shattering(scene, schedule.contacts));
  }

  private static final class Shattering extends Interaction {
    Shattering(Scene scene, Contacts contacts) {
      super(scene, contacts, TOUCH);
    }

    @Override
    protected void judge(int id) {
      if (!scene.isSheltered(id)) {
        super.judge(id);
      }
    }

    @Override
    protected void destroyVictims() {
      scene.deaths.shatterAll(victims);
    }
  }

  /** It stops nothing of its own height, and breaks where it cannot be pushed on. */
  private static final class Crush implements Response {
    private final Scene scene;

    Crush(Scene scene) {
      this.scene = scene;
    }

    @Override
    public long properties() {
      return 1L << Property.WEAK;
    }

    @Override
    public Answer meet(Planner planner, int stepper, int dir, int cause, int thing) {
      return planner.has(thing, Property.WEAK) && scene.level(stepper, thing)
          ? Answer.YIELD
          : Answer.PASS;
    }

    @Override
    public boolean giveWay(Planner planner, int thing, int cause) {
      return planner.has(thing, Property.WEAK)
          && scene.deaths.tryDestroy(thing, cause == Cause.DRAGGED ? Death.DRAG : Death.STEP);
    }
  }
}
