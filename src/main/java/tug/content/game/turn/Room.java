package tug.content.game.turn;

import static tug.engine.Board.NONE;

import tug.content.game.lexicon.Property;
import tug.content.game.rules.Rule;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Registers;
import tug.engine.Board;
import tug.engine.Grid;

/** The level itself as a subject, which touches everything of its height. */
public final class Room {
  private Room() {}

  /** Sets the way in which LEVEL IS SHIFT carries things, if the level could ever tell. */
  public static void turn(Scene scene, int dir) {
    if (scene.facings.ofRoom) {
      scene.board.setRegister(Registers.ROOM_FACING, dir);
    }
  }

  /** A mover at the edge turns a room that it could push or pull. */
  public static void jostle(Scene scene, int mover, int dir) {
    Grid grid = scene.board.grid();
    int cell = scene.board.cell(mover);
    long ahead = grid.isEdge(cell + grid.offset(dir)) ? 1L << Property.PUSH : 0;
    long behind = grid.isEdge(cell - grid.offset(dir)) ? scene.responses.trailers : 0;
    for (long rest = ahead | behind; rest != 0; rest &= rest - 1) {
      if (has(scene, Long.numberOfTrailingZeros(rest))) {
        scene.ageMattered = true;
        turn(scene, dir);
      }
    }
  }

  public static boolean has(Scene scene, int property) {
    if ((scene.rules.traits.possible(Cast.LEVEL) & 1L << property) != 0) {
      for (Rule rule : scene.rules.giving(property)) {
        if (rule.subject == Cast.LEVEL && scene.conditions.holdForRoom(rule)) {
          return true;
        }
      }
    }
    return false;
  }

  public static boolean touches(Scene scene, int id) {
    return scene.heights.floats(id) == has(scene, Property.FLOAT);
  }

  public static boolean touchesAnything(Scene scene) {
    Board board = scene.board;
    for (int kind = 0; kind < board.kinds().count(); kind++) {
      for (int id = board.firstOfKind(kind); id != NONE; id = board.nextOfKind(id)) {
        if (touches(scene, id)) {
          return true;
        }
      }
    }
    return false;
  }
}
