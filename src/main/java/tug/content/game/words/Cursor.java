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
import tug.engine.Board;
import tug.level.Dir;

/** Whatever is SELECT steps in the move's direction if a path is there. Nothing blocks it. */
final class Cursor extends Declaration {

  Cursor() {
    super(
        Semantics.of(
            "CURSOR", "a kind of object, which is SELECT by a base rule", Effect.SHAPES_RULES));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    if (!scene.compiled.paths.isEmpty()) {
      schedule.add(Schedule.Stage.TRANSPORT, new Selecting(scene));
    }
  }

  private static final class Selecting extends Phase {
    private final IntArrayList listed = new IntArrayList();

    Selecting(Scene scene) {
      super(scene);
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(Property.SELECT);
    }

    @Override
    protected void run() {
      Board board = scene.board;
      scene.list(Property.SELECT, listed);
      Scene.sortFrom(0, listed);
      for (int i = 0; i < listed.size() && scene.dir >= 0; i++) {
        int id = listed.getInt(i);
        int dir = scene.isReversed(id) ? Dir.opposite(scene.dir) : scene.dir;
        int ahead = board.cell(id) + board.grid().offset(dir);
        if ((i == 0 || id != listed.getInt(i - 1))
            && scene.compiled.paths.get(ahead)
            && scene.mayMove(id, Motion.CARRIED, dir)) {
          scene.ageMattered |= listed.size() > 1 && scene.rules.conditional;
          board.move(id, ahead);
        }
      }
    }
  }
}
