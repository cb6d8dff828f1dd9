package tug.content.game;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.engine.Board;

/**
 * EMPTY at rest: an empty cell touches nothing, so only its own properties can meet. {@link
 * StandIns} is its part in movement.
 */
final class Empties extends Phase {
  private static final long MEETING = 1L << You.YOU | 1L << Melt.MELT | 1L << Locks.SHUT;

  private final IntArrayList destroyed = new IntArrayList();

  Empties(Scene scene) {
    super(scene);
  }

  /** Whether a cell is empty and a rule applies to it. */
  static boolean applies(Scene scene, Rule rule, int cell) {
    return rule.subject == Cast.EMPTY
        && scene.isEmpty(cell)
        && scene.conditions.holdForEmpty(rule, cell);
  }

  /** Whether a cell is empty and has a property. */
  static boolean has(Scene scene, int cell, int property) {
    return timesGiven(scene, cell, property) > 0;
  }

  static int timesGiven(Scene scene, int cell, int property) {
    int times = 0;
    for (Rule rule : scene.rules.giving(property)) {
      times += applies(scene, rule, cell) ? 1 : 0;
    }
    return times;
  }

  /** The tag of what comes from an empty cell. */
  static int heritage(Scene scene, int cell) {
    return Directions.choose(scene, NONE, cell, Scene.FACES_AT_RANDOM);
  }

  @Override
  boolean isAwake(Rules rules) {
    return (rules.traits.possible(Cast.EMPTY) & MEETING) != 0;
  }

  @Override
  void run() {
    Board board = scene.board;
    destroyed.clear();
    for (int cell = 0; cell < board.grid().size(); cell++) {
      if (hasBoth(cell, You.YOU, Defeat.DEFEAT)
          || hasBoth(cell, Melt.MELT, Melt.HOT)
          || hasBoth(cell, Locks.SHUT, Locks.OPEN)) {
        destroyed.add(cell);
      } else if (hasBoth(cell, You.YOU, Finish.END)) {
        scene.end(scene.puzzle.goals.byEnd);
      } else if (hasBoth(cell, You.YOU, Finish.WIN)) {
        scene.end(Ending.WON);
      }
    }
    for (int i = 0; i < destroyed.size() && scene.rules.has.length > 0; i++) {
      scene.destroy(scene.make(Cast.EMPTY, destroyed.getInt(i), Scene.FACES_AT_RANDOM, false));
    }
  }

  private boolean hasBoth(int cell, int property, int other) {
    return scene.board.kindsAt(cell) == 0 && has(scene, cell, property) && has(scene, cell, other);
  }
}
