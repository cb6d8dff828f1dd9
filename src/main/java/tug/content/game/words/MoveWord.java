package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rules;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Motion;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Sweeps;

/** One step forward for each MOVE rule, turning round where it is blocked. */
final class MoveWord extends Declaration {
  MoveWord() {
    super(
        Semantics.of(
            "MOVE",
            "steps ahead, and turns round if blocked",
            Effect.MOVES_ITSELF,
            Effect.READS_FACING));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.Stage.MOVEMENT, new MovePass(scene, schedule.sweeps));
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
      return rules.gives(Property.MOVE);
    }

    @Override
    protected void run() {
      sweeps.begin();
      scene.list(Property.MOVE, listed);
      for (int i = 0; i < listed.size(); i++) {
        int id = listed.getInt(i);
        if (scene.mayMove(id, Motion.OWN_STEP, scene.board.facing(id))) {
          sweeps.movers.addStep(id, scene.readFacing(id));
        }
      }
      sweeps.play(Property.MOVE, true);
    }
  }
}
