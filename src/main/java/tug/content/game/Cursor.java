package tug.content.game;

import static tug.engine.Board.NONE;

import java.util.BitSet;
import tug.engine.Board;
import tug.level.Pos;

/** Each map cursor steps in the move's direction if a path is there. Nothing blocks it. */
final class Cursor extends Phase {
  private final int kind;
  private final BitSet paths = new BitSet();

  Cursor(Scene scene) {
    super(scene);
    kind = scene.puzzle.cursorKind;
    for (Pos path : scene.puzzle.level().setting().paths()) {
      paths.set(scene.board.grid().cell(path.x(), path.y()));
    }
  }

  @Override
  boolean isAwake(Rules rules) {
    return kind != NONE;
  }

  @Override
  void run() {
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
