package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Tags;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Ending;
import tug.content.game.turn.Motion;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Room;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;

/** Nothing is drawn: a turn in which anything would step so is undefined. */
final class Chill extends Declaration {

  Chill() {
    super(
        Semantics.of(
            "CHILL",
            "steps at random. Such a turn is an error in play, and is avoided in search",
            Effect.MOVES_ITSELF,
            Effect.DRAWS));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.MOVEMENT, new ChillPass(scene));
  }

  @Override
  public void actOnRoom(Scene scene, Rule rule) {
    Room.turn(scene, Tags.FACES_AT_RANDOM);
  }

  private static final class ChillPass extends Phase {
    private final IntArrayList listed = new IntArrayList();

    private final int chill;

    ChillPass(Scene scene) {
      super(scene);
      chill = scene.property("CHILL");
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(chill);
    }

    @Override
    protected void run() {
      for (Rule rule : scene.rules.giving(chill)) {
        if (rule.subject == Cast.EMPTY && scene.appliesToAnything(rule)) {
          scene.end(Ending.DRAW);
        }
      }
      scene.list(chill, listed);
      for (int i = 0; i < listed.size(); i++) {
        if (scene.mayMove(listed.getInt(i), Motion.STEERING, -1)) {
          scene.end(Ending.DRAW);
        }
      }
    }
  }
}
