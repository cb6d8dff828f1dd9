package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rules;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Motion;
import tug.content.game.turn.Movers;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Sweeps;

/** One step forward for each MOVE or AUTO rule. What is MOVE turns round where it is blocked. */
final class MoveWord extends Declaration {
  MoveWord() {
    super(
        Semantics.of(
            "MOVE AUTO",
            "steps ahead. A MOVE turns round if blocked. Under LEVEL IS AUTO a move is one tick of the clock",
            Effect.MOVES_ITSELF,
            Effect.READS_FACING));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.MOVEMENT, new MovePass(scene, schedule.sweeps));
  }

  private static final class MovePass extends Phase {

    private final Sweeps sweeps;
    private final IntArrayList listed = new IntArrayList();

    MovePass(Scene scene, Sweeps sweeps) {
      super(scene);
      this.sweeps = sweeps;
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(Property.MOVE) || rules.gives(Property.AUTO);
    }

    @Override
    protected void run() {
      sweeps.begin();
      enlist(Property.MOVE, Movers.Gait.BOUNCING);
      enlist(Property.AUTO, Movers.Gait.PLAIN);
      sweeps.play(Property.MOVE);
    }

    private void enlist(int property, Movers.Gait gait) {
      scene.list(property, listed);
      for (int i = 0; i < listed.size(); i++) {
        int id = listed.getInt(i);
        if (scene.mayMove(id, Motion.STEERING, -1)) {
          sweeps.enlist(id, scene.readFacing(id), gait, Motion.OWN_STEP);
        }
      }
    }
  }
}
