package tug.content.game.words;

import static tug.engine.Board.NONE;

import java.util.BitSet;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rules;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.engine.Board;
import tug.level.Pos;

/** Each map cursor steps in the move's direction if a path is there. Nothing blocks it. */
final class Cursor extends Declaration {
  Cursor() {
    super(
        Semantics.of(
            "CURSOR",
            "a kind of object, which also steps along a map's paths",
            Effect.FOLLOWS_PATHS));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.Stage.TRANSPORT, new Selecting(scene));
  }

  private static final class Selecting extends Phase {
    private final int kind;
    private final BitSet paths = new BitSet();

    Selecting(Scene scene) {
      super(scene);
      kind = scene.compiled.cursorKind;
      for (Pos path : scene.compiled.level.setting().paths()) {
        paths.set(scene.board.grid().cell(path.x(), path.y()));
      }
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return kind != NONE;
    }

    @Override
    protected void run() {
      Board board = scene.board;
      for (int id = board.firstOfKind(kind);
          id != NONE && scene.dir >= 0;
          id = board.nextOfKind(id)) {
        int ahead = board.cell(id) + board.grid().offset(scene.dir);
        if (paths.get(ahead)) {
          board.move(id, ahead);
        }
      }
    }
  }
}
