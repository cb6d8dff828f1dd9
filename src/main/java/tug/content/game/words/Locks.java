package tug.content.game.words;

import static tug.engine.Board.NONE;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Touch;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.turn.Arrival;
import tug.content.game.turn.Contacts;
import tug.content.game.turn.Death;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Interaction;
import tug.content.game.turn.Responses;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.engine.Answer;
import tug.engine.Board;
import tug.engine.Planner;
import tug.engine.Response;

/** A key and a door destroy each other, on a step and at rest. */
final class Locks extends Declaration {
  private static final Touch.Declared TOUCH =
      new Touch.Declared("SHUT", "OPEN", Touch.Consequence.DESTROYED_WITH_PARTNER);

  Locks() {
    super(
        Semantics.of("OPEN SHUT", "destroy each other", Effect.ACTS_ON_TOUCH, Effect.UNLOCKS)
            .with(TOUCH));
  }

  @Override
  protected void addResponses(Scene scene, Responses.Listing responses) {
    responses.add(Precedence.CONSUMED, new LockResponse(scene));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.INTERACTION, new Unlocking(scene, schedule.contacts));
  }

  /** Each door goes with the oldest key that it touches or is, one for each OPEN rule. */
  private static final class Unlocking extends Interaction {
    Unlocking(Scene scene, Contacts contacts) {
      super(scene, contacts, TOUCH);
    }

    @Override
    protected void judge(int door) {
      Board board = scene.board;
      long here = board.kindsAt(board.cell(door));
      for (Rule open : scene.rules.giving(Property.OPEN)) {
        if ((here & board.kinds().bit(open.subject)) == 0) {
          continue;
        }
        int key = NONE;
        for (int id = board.firstAt(board.cell(door)); id != NONE; id = board.nextAt(id)) {
          if (scene.applies(open, id) && scene.level(id, door)) {
            scene.ageMattered |= key != NONE;
            key = key == NONE ? id : Math.min(key, id);
          }
        }
        if (key != NONE) {
          condemn(door);
          condemn(key);
        }
      }
    }
  }

  /** A lock is no obstacle, and is destroyed with what steps into it. */
  private static final class LockResponse implements Response, Arrival {
    private final Scene scene;
    private final Board board;

    LockResponse(Scene scene) {
      this.scene = scene;
      board = scene.board;
    }

    @Override
    public boolean isAwake(Rules rules) {
      return rules.gives(Property.OPEN) && rules.gives(Property.SHUT);
    }

    @Override
    public long properties() {
      return 1L << Property.OPEN | 1L << Property.SHUT;
    }

    @Override
    public Answer meet(Planner planner, int stepper, int dir, int cause, int thing) {
      return isLock(thing, stepper) ? Answer.YIELD : Answer.PASS;
    }

    private boolean isLock(int thing, int stepper) {
      boolean fits =
          scene.has(stepper, Property.OPEN)
              ? scene.has(thing, Property.SHUT)
              : scene.has(stepper, Property.SHUT) && scene.has(thing, Property.OPEN);
      return fits
          && board.exists(stepper)
          && scene.level(stepper, thing)
          && (mayDestroy(stepper) || mayDestroy(thing));
    }

    private boolean mayDestroy(int id) {
      return scene.deaths.mayDestroy(id, Death.STEP);
    }

    @Override
    public boolean claims(int stepper, int thing) {
      return isLock(thing, stepper);
    }

    /** The first lock in the cell takes the stepper. One that survives takes them all. */
    @Override
    public void consume(int stepper, int lock) {
      scene.deaths.tryDestroy(lock, Death.STEP);
      scene.deaths.tryDestroy(stepper, Death.STEP);
    }
  }
}
