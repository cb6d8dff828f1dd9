package tug.content.game.turn;

import static tug.engine.Board.NONE;

import java.util.BitSet;
import tug.content.game.lexicon.Property;
import tug.content.game.rules.Rules;
import tug.engine.Board;
import tug.engine.Traits;

/** FLOAT. A height is stored: it is set twice a turn, and at once for a new object. */
public final class Heights {
  private static final int FLOAT = Property.FLOAT;

  private final Scene scene;
  private final Board board;

  // Most heights follow from the traits as they were. The others are kept object by object.
  private Traits traits;
  private int firstLaterId;
  private final BitSet stored = new BitSet();
  private boolean anyFloats;

  Heights(Scene scene) {
    this.scene = scene;
    board = scene.board;
    traits = scene.rules.traits;
  }

  void set() {
    Rules rules = scene.rules;
    if (traits != rules.traits) {
      traits = rules.traits;
    }
    firstLaterId = board.idCount();
    anyFloats = rules.gives(FLOAT);
    if (anyFloats && rules.conditional) {
      for (int kind = 0; kind < scene.cast.kinds.count(); kind++) {
        for (int id = isConditional(kind) ? board.firstOfKind(kind) : NONE;
            id != NONE;
            id = board.nextOfKind(id)) {
          stored.set(id, scene.has(id, FLOAT));
        }
      }
    }
  }

  void setNew(int id) {
    boolean floats = scene.has(id, FLOAT);
    anyFloats |= floats;
    // If FLOAT has come or gone since heights were set, it is no longer like others of its kind.
    scene.ageMattered |= floats != ((traits.always(board.kind(id)) & 1L << FLOAT) != 0);
    stored.set(id, floats);
  }

  public boolean floats(int id) {
    if (!anyFloats) {
      return false;
    }
    int kind = board.kind(id);
    return (id >= firstLaterId || isConditional(kind))
        ? stored.get(id)
        : (traits.always(kind) & 1L << FLOAT) != 0;
  }

  private boolean isConditional(int kind) {
    return (traits.possible(kind) & ~traits.always(kind) & 1L << FLOAT) != 0;
  }
}
