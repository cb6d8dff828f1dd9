package tug.content.game;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;
import tug.engine.Board;
import tug.level.Dir;

/** UP, DOWN, LEFT and RIGHT turn an object. The direction given most often wins. */
final class Directions extends Phase {
  static final int ANY = (1 << Dir.COUNT) - 1;
  static final long ALL = Lexicon.properties("RIGHT", "UP", "LEFT", "DOWN");

  private static final int[] PROPERTIES = new int[Dir.COUNT];

  static {
    for (Dir dir : Dir.values()) {
      PROPERTIES[dir.ordinal()] = Lexicon.property(dir.name());
    }
  }

  private final IntArrayList listed = new IntArrayList();

  Directions(Scene scene) {
    super(scene);
  }

  /** The direction that a word names, or -1. */
  static int named(@Nullable Word word) {
    return word == null ? -1 : givenBy(word.property());
  }

  /** The direction that a property gives, or -1. */
  static int givenBy(int property) {
    int dir = Dir.COUNT - 1;
    while (dir >= 0 && property != PROPERTIES[dir]) {
      dir--;
    }
    return dir;
  }

  static void orient(Scene scene, int id) {
    if (scene.readsFacing(scene.board.kind(id))) {
      int tag = choose(scene, id, scene.board.cell(id), scene.heritage(id));
      scene.board.setTag(id, (scene.board.tag(id) & Scene.IS_WORD) | tag);
    }
  }

  /** The new facing of an object, or of an empty cell. A tie goes to the next one clockwise. */
  static int choose(Scene scene, int id, int cell, int facing) {
    int chosen = facing;
    int most = 0;
    boolean tied = false;
    for (int turns = 1; turns <= Dir.COUNT; turns++) {
      int dir = facing - turns & Board.FACING_MASK;
      int property = PROPERTIES[dir];
      int votes =
          id == NONE ? Empties.timesGiven(scene, cell, property) : scene.timesGiven(id, property);
      tied = votes == most ? most > 0 : tied && votes < most;
      if (votes > most) {
        most = votes;
        chosen = dir;
      }
    }
    return tied ? chosen | (facing & Scene.FACES_AT_RANDOM) : chosen;
  }

  @Override
  boolean isAwake(Rules rules) {
    return rules.givesAny(ALL);
  }

  @Override
  void run() {
    listed.clear();
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      for (Rule rule : scene.rules.giving(PROPERTIES[dir])) {
        scene.append(rule, listed);
      }
    }
    Scene.sortFrom(0, listed);
    for (int i = 0; i < listed.size(); i++) {
      if (i == 0 || listed.getInt(i) != listed.getInt(i - 1)) {
        orient(scene, listed.getInt(i));
      }
    }
  }
}
