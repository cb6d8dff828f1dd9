package tug.content.game;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.Rule.Effect;
import tug.engine.Board;
import tug.engine.Grid;

/** LEVEL as the room itself, which touches everything of its height. Its rules act in order. */
final class Room extends Phase {
  private static final long IDLE = Lexicon.properties("STOP");
  private static final long PUSH = Lexicon.properties("PUSH");

  private final IntArrayList listed = new IntArrayList();

  Room(Scene scene) {
    super(scene);
  }

  /** Sets the way in which LEVEL IS SHIFT carries things, if the level could ever tell. */
  static void turn(Scene scene, int dir) {
    if (scene.facings.ofRoom) {
      scene.board.setRegister(Scene.ROOM_FACING, dir);
    }
  }

  /** A mover at the edge turns a room that it could push or pull. */
  static void jostle(Scene scene, int mover, int dir) {
    Grid grid = scene.board.grid();
    int cell = scene.board.cell(mover);
    long ahead = grid.isEdge(cell + grid.offset(dir)) ? PUSH : 0;
    long behind = grid.isEdge(cell - grid.offset(dir)) ? scene.responses.trailers : 0;
    for (long rest = ahead | behind; rest != 0; rest &= rest - 1) {
      if (has(scene, Long.numberOfTrailingZeros(rest))) {
        scene.ageMattered = true;
        turn(scene, dir);
      }
    }
  }

  static boolean has(Scene scene, int property) {
    if ((scene.rules.traits.possible(Cast.LEVEL) & 1L << property) != 0) {
      for (Rule rule : scene.rules.giving(property)) {
        if (rule.subject == Cast.LEVEL && scene.conditions.holdForRoom(rule)) {
          return true;
        }
      }
    }
    return false;
  }

  static boolean touches(Scene scene, int id) {
    return scene.heights.floats(id) == has(scene, Heights.FLOAT);
  }

  @Override
  boolean isAwake(Rules rules) {
    return (rules.traits.possible(Cast.LEVEL) & ~IDLE) != 0;
  }

  @Override
  void run() {
    for (Rule rule : scene.rules.acting) {
      if (rule.subject == Cast.LEVEL
          && rule.effect == Effect.PROPERTY
          && scene.conditions.holdForRoom(rule)) {
        // The order of the rules follows from the ages of their text.
        int mark = scene.board.mark();
        act(rule.target);
        scene.ageMattered |=
            scene.board.mark() != mark
                && Long.bitCount(scene.rules.traits.possible(Cast.LEVEL) & ~IDLE) > 1;
      }
    }
  }

  private void act(int property) {
    if (property == You.YOU) {
      endIf(meets(Defeat.DEFEAT), Ending.DESTROYED);
      destroyAll(Bonus.BONUS);
      endIf(meets(Finish.END), scene.puzzle.goals.byEnd);
      endIf(meets(Finish.WIN), Ending.WON);
    } else if (property == Finish.WIN) {
      endIf(meets(You.YOU), has(scene, Finish.END) ? scene.puzzle.goals.byEnd : Ending.WON);
    } else if (property == Finish.END) {
      endIf(meets(You.YOU), scene.puzzle.goals.byEnd);
    } else if (property == Bonus.BONUS) {
      endIf(meets(You.YOU), Ending.DESTROYED);
    } else if (property == Defeat.DEFEAT) {
      destroyAll(You.YOU);
    } else if (property == Melt.HOT) {
      destroyAll(Melt.MELT);
    } else if (property == Melt.MELT) {
      endIf(meets(Melt.HOT), Ending.DESTROYED);
    } else if (property == Locks.OPEN || property == Locks.SHUT) {
      endIf(meets(property == Locks.OPEN ? Locks.SHUT : Locks.OPEN), Ending.DESTROYED);
    } else if (property == Sink.SINK || property == Weak.WEAK) {
      endIf(touchesAnything(), Ending.DESTROYED);
    } else if (property == Tele.TELE) {
      endIf(touchesAnything(), Ending.RANDOM_TELE);
    } else if (property == Done.DONE) {
      scene.end(Ending.DESTROYED);
    } else if (Directions.givenBy(property) >= 0) {
      turn(scene, Directions.givenBy(property));
    }
  }

  private void endIf(boolean condition, Ending ending) {
    if (condition) {
      scene.end(ending);
    }
  }

  /** Whether the room has a property, or touches an object or an empty cell that has it. */
  private boolean meets(int property) {
    scene.list(property, listed);
    for (int i = 0; i < listed.size(); i++) {
      if (touches(scene, listed.getInt(i))) {
        return true;
      }
    }
    if ((scene.rules.traits.possible(Cast.EMPTY) & 1L << property) != 0) {
      for (int cell = 0; cell < scene.board.grid().size(); cell++) {
        if (Empties.has(scene, cell, property)
            && Empties.has(scene, cell, Heights.FLOAT) == has(scene, Heights.FLOAT)) {
          return true;
        }
      }
    }
    return has(scene, property);
  }

  private boolean touchesAnything() {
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

  private void destroyAll(int property) {
    scene.list(property, listed);
    for (int i = 0; i < listed.size(); i++) {
      if (touches(scene, listed.getInt(i))) {
        scene.destroy(listed.getInt(i));
      }
    }
    endIf(has(scene, property), Ending.DESTROYED);
  }
}
