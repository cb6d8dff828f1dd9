package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Motion;
import tug.content.game.turn.Movers;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Room;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Sweeps;
import tug.engine.Board;

/** Each YOU object turns to the move and tries one step. */
final class You extends Declaration {
  You() {
    super(Semantics.of("YOU", "follows the moves", Effect.STEERED));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.Stage.MOVEMENT, new YouPass(scene, schedule.sweeps));
  }

  private static final class YouPass extends Phase {

    private final Sweeps sweeps;
    private final IntArrayList listed = new IntArrayList();

    YouPass(Scene scene, Sweeps sweeps) {
      super(scene);
      this.sweeps = sweeps;
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(Property.YOU);
    }

    @Override
    protected boolean isSteered() {
      return true;
    }

    @Override
    protected void run() {
      if (scene.dir < 0) {
        return;
      }
      int alone = sweeps.shortensForOne ? loneYou() : Board.NONE;
      if (alone != Board.NONE) {
        scene.turn(alone, scene.dir);
        sweeps.playAlone(alone, scene.dir, Property.YOU);
      } else {
        moveAll();
      }
    }

    /** The usual case, which needs no list: one rule that makes one object YOU. */
    private int loneYou() {
      Rule[] rules = scene.rules.giving(Property.YOU);
      int subject = rules[0].subject;
      boolean lone =
          rules.length == 1
              && subject >= Cast.FIRST_MEMBER
              && scene.board.count(subject) == 1
              && (scene.rules.traits.always(subject) & 1L << Property.YOU) != 0
              && !scene.rules.givesAny(scene.restraints());
      return lone ? scene.board.firstOfKind(subject) : Board.NONE;
    }

    private void moveAll() {
      if (Room.has(scene, Property.YOU)) {
        Room.turn(scene, scene.dir);
      }
      sweeps.begin();
      scene.list(Property.YOU, listed);
      Movers movers = sweeps.movers;
      for (int i = 0; i < listed.size(); i++) {
        int id = listed.getInt(i);
        if (movers.find(id) < 0 && scene.mayMove(id, Motion.OWN_STEP, scene.dir)) {
          movers.addStep(id, scene.dir);
        }
      }
      for (int i = 0; i < movers.count; i++) {
        scene.turn(movers.ids[i], scene.dir);
      }
      sweeps.play(Property.YOU, false);
    }
  }
}
