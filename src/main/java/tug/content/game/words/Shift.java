package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Contacts;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Motion;
import tug.content.game.turn.Movers;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Room;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Sweeps;
import tug.engine.Board;

/** A belt carries what touches it, and after movement turns it its own way. */
final class Shift extends Declaration {
  Shift() {
    super(Semantics.of("SHIFT", "carries what touches it", Effect.CARRIES, Effect.READS_FACING));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(
        Schedule.TurnPart.MOVEMENT, new ShiftPass(scene, schedule.sweeps, schedule.contacts));
    schedule.add(Schedule.TurnPart.TRANSPORT, new ShiftTurn(scene, schedule.contacts));
  }

  /**
   * One step for each belt under the rider. The room lists each rider once more, in the same round.
   */
  private static final class ShiftPass extends Phase {

    private final Sweeps sweeps;
    private final Contacts contacts;
    private final IntArrayList belts = new IntArrayList();

    ShiftPass(Scene scene, Sweeps sweeps, Contacts contacts) {
      super(scene);
      this.sweeps = sweeps;
      this.contacts = contacts;
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(Property.SHIFT);
    }

    @Override
    protected boolean canAct(Rules rules, long crowdedKinds) {
      return rules.givesTo(crowdedKinds | 1L << Cast.LEVEL, Property.SHIFT);
    }

    @Override
    protected void run() {
      Board board = scene.board;
      contacts.listCrowded(Property.SHIFT, belts);
      boolean roomShifts = Room.has(scene, Property.SHIFT);
      if (belts.isEmpty() && !roomShifts) {
        return;
      }
      int objects = board.idCount();
      sweeps.begin();
      for (int i = 0; i < belts.size(); i++) {
        int belt = belts.getInt(i);
        for (int id = board.firstAt(board.cell(belt)); id != NONE; id = board.nextAt(id)) {
          if (id != belt && scene.level(id, belt)) {
            sweeps.enlist(id, scene.readFacing(belt), Movers.Gait.PLAIN, Motion.CARRIED);
            scene.ageMattered |= scene.mayHave(id, Property.SHIFT);
          }
        }
      }
      Movers riders = sweeps.movers;
      for (int i = 0; i < riders.count; i++) {
        int id = riders.ids[i];
        // A further step goes by the rider's facing. Else an unread one would unsettle the board.
        if (riders.stepsLeft[i] > 1 || scene.readsFacing(board.kind(id))) {
          scene.face(id, riders.dirs[i]);
        }
      }
      for (int id = 0; roomShifts && id < objects; id++) {
        if (board.exists(id) && Room.touches(scene, id)) {
          carryInRoom(id, Room.facing(scene));
        }
      }
      scene.planner.setAnyBookingClears(true);
      sweeps.play(Property.SHIFT);
      scene.planner.setAnyBookingClears(false);
    }

    /** Unlike a belt, the room carries no sleeper. */
    private void carryInRoom(int id, int dir) {
      int rider = sweeps.movers.find(id);
      if (scene.readsFacing(scene.board.kind(id))
          || (rider >= 0 && sweeps.movers.stepsLeft[rider] > 1)) {
        scene.face(id, dir);
      }
      if (scene.mayMove(id, Motion.STEERING, -1)) {
        sweeps.enlistAgain(id, dir, Motion.CARRIED);
      }
    }
  }

  /** A belt that is doomed turns nothing. */
  private static final class ShiftTurn extends Phase {
    private final Contacts contacts;
    private final IntArrayList belts = new IntArrayList();

    ShiftTurn(Scene scene, Contacts contacts) {
      super(scene);
      this.contacts = contacts;
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(Property.SHIFT);
    }

    @Override
    protected boolean canAct(Rules rules, long crowdedKinds) {
      return rules.givesTo(crowdedKinds, Property.SHIFT);
    }

    @Override
    protected void run() {
      Board board = scene.board;
      contacts.listCrowded(Property.SHIFT, belts);
      for (int i = 0; i < belts.size(); i++) {
        int belt = belts.getInt(i);
        if (contacts.isDoomed(belt)) {
          continue;
        }
        for (int id = board.firstAt(board.cell(belt)); id != NONE; id = board.nextAt(id)) {
          if (id != belt && scene.level(id, belt)) {
            scene.ageMattered |= scene.mayHave(id, Property.SHIFT);
            scene.turn(id, scene.readFacing(belt));
          }
        }
      }
    }
  }
}
