package tug.content.game.turn;

import static tug.engine.Board.NONE;

import tug.content.game.lexicon.Property;
import tug.content.game.setup.Tags;
import tug.engine.Board;
import tug.level.Dir;

/** Where the direction words make a thing face. The direction given most often wins. */
public final class Orientation {
  private Orientation() {}

  public static void orient(Scene scene, int id) {
    if (scene.readsFacing(scene.board.kind(id))) {
      int tag = choose(scene, id, scene.board.cell(id), scene.heritage(id));
      scene.face(id, tag);
    }
  }

  /** The new facing of an object, or of an empty cell. A tie goes to the next one clockwise. */
  public static int choose(Scene scene, int id, int cell, int facing) {
    int chosen = facing;
    int most = 0;
    boolean tied = false;
    for (int turns = 1; turns <= Dir.COUNT; turns++) {
      int dir = facing - turns & Board.FACING_MASK;
      int property = Property.ofDirection(dir);
      int votes =
          id == NONE ? Empties.timesGiven(scene, cell, property) : scene.timesGiven(id, property);
      tied = votes == most ? most > 0 : tied && votes < most;
      if (votes > most) {
        most = votes;
        chosen = dir;
      }
    }
    return tied ? chosen | (facing & Tags.FACES_AT_RANDOM) : chosen;
  }
}
