package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Death;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Ending;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.engine.Board;

/**
 * DONE objects vanish, without HAS, as does all in a room that is DONE. ALL IS DONE ends the main
 * game, and wins other levels.
 */
final class Done extends Declaration {
  Done() {
    super(
        Semantics.of(
            "DONE",
            "vanishes. ALL IS DONE [wins or ends the game](#endings-and-luck)",
            Effect.VANISHES));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.INTERACTION, new Vanishing(scene));
  }

  @Override
  public void actOnRoom(Scene scene, Rule rule) {
    for (int id = 0; id < scene.board.idCount(); id++) {
      scene.deaths.tryDestroy(id, Death.VANISHING);
    }
  }

  private static final class Vanishing extends Phase {

    private final IntArrayList listed = new IntArrayList();

    Vanishing(Scene scene) {
      super(scene);
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(Property.DONE);
    }

    @Override
    protected void run() {
      Board board = scene.board;

      int icons = board.count(Cast.LEVEL);
      boolean mayWin = scene.rules.saysAllDone && scene.compiled.goals.byAllDone;
      int needed = mayWin ? board.population() - icons - countText() : 0;
      scene.list(Property.DONE, listed);
      for (int i = 0; i < listed.size(); i++) {
        scene.deaths.tryDestroy(listed.getInt(i), Death.VANISHING);
      }

      if (mayWin) {
        // Each counts once for each rule. So do text and icons, but icons alone are not enough.
        if (listed.size() >= needed && anyButIcons()) {
          scene.win();
        }
      } else if (scene.rules.endsGame) {
        scene.end(Ending.GAME_OVER);
      }
    }

    private boolean anyButIcons() {
      for (int i = 0; i < listed.size(); i++) {
        if (scene.board.kind(listed.getInt(i)) != Cast.LEVEL) {
          return true;
        }
      }
      return false;
    }

    private int countText() {
      int count = 0;
      for (int kind = scene.cast.subjectCount; kind < scene.cast.kinds.count(); kind++) {
        count += scene.board.count(kind);
      }
      return count;
    }
  }
}
