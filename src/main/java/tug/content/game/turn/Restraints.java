package tug.content.game.turn;

import java.util.List;

/** The one place that grants the right to move. */
final class Restraints {
  /** The mask of the properties that can take it away. */
  final long properties;

  private final Scene scene;

  Restraints(Scene scene, List<Declaration> declarations) {
    this.scene = scene;
    long mask = 0;
    for (Declaration declaration : declarations) {
      mask |= declaration.restrains() ? scene.propertiesOf(declaration) : 0;
    }
    properties = mask;
  }

  boolean allow(int id, Motion motion, int dir) {
    long rest = scene.rules.traits.possible(scene.board.kind(id)) & properties;
    for (; rest != 0; rest &= rest - 1) {
      int property = Long.numberOfTrailingZeros(rest);
      if (scene.declarationOf(property).holds(scene, id, property, motion, dir)
          && scene.has(id, property)) {
        return false;
      }
    }
    return true;
  }
}
