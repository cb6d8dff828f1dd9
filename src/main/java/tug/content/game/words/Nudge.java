package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rules;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Motion;
import tug.content.game.turn.Movers;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Sweeps;
import tug.level.Dir;

/** A pass for each direction. */
final class Nudge extends Declaration {

  Nudge() {
    super(
        Semantics.of(
            "NUDGERIGHT NUDGEUP NUDGELEFT NUDGEDOWN",
            "steps that way, and keeps its facing",
            Effect.MOVES_ITSELF));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      schedule.add(Schedule.TurnPart.MOVEMENT, new NudgePass(scene, schedule.sweeps, dir));
    }
  }

  private static final class NudgePass extends Phase {
    private final Sweeps sweeps;
    private final int dir;
    private final int nudge;
    private final IntArrayList listed = new IntArrayList();

    NudgePass(Scene scene, Sweeps sweeps, int dir) {
      super(scene);
      this.sweeps = sweeps;
      this.dir = dir;
      nudge = scene.property("NUDGE" + Dir.of(dir).name());
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(nudge);
    }

    @Override
    protected void run() {
      sweeps.begin();
      scene.list(nudge, listed);
      for (int i = 0; i < listed.size(); i++) {
        sweeps.enlist(listed.getInt(i), dir, Movers.Gait.SIDLING, Motion.OWN_STEP);
      }
      sweeps.play(nudge);
    }
  }
}
