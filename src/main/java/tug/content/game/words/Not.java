package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Ending;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;

/**
 * The {@code RuleCompiler} turns it into other subjects, or into a veto. X FEELING P IS NOT P and
 * GROUP IS NOT GROUP cancel nothing: they loop for ever if they are true of anything at a turn's
 * end.
 */
final class Not extends Declaration {
  Not() {
    super(Semantics.of("NOT", "negates", Effect.SHAPES_RULES));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.FINISH, new Looping(scene));
  }

  private static final class Looping extends Phase {
    private final IntArrayList listed = new IntArrayList();

    Looping(Scene scene) {
      super(scene);
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.paradoxes.length > 0;
    }

    @Override
    protected void run() {
      listed.clear();
      for (Rule paradox : scene.rules.paradoxes) {
        scene.append(paradox, listed);
      }
      if (!listed.isEmpty()) {
        scene.end(Ending.INFINITE_LOOP);
      }
    }
  }
}
