package tug.content.game;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import tug.engine.Board;
import tug.engine.Grid;
import tug.engine.Kinds;

/** ON, NEAR, FACING and LONELY, tested on the board as it stands. Heights do not matter. */
final class Conditions {
  // In place of an id: the empty cell being tested, and the room.
  private static final int EMPTY_CELL = -2;
  private static final int ROOM = -3;

  private final Scene scene;
  private final Board board;
  private final Grid grid;

  // The subjects of the things that a condition can see, less those that it has used.
  private final IntArrayList sighted = new IntArrayList();

  private boolean orientingEmpty;

  Conditions(Scene scene) {
    this.scene = scene;
    board = scene.board;
    grid = board.grid();
  }

  boolean holdFor(Rule rule, int id) {
    return hold(rule, id, board.cell(id));
  }

  boolean holdForEmpty(Rule rule, int cell) {
    return hold(rule, EMPTY_CELL, cell);
  }

  boolean holdForRoom(Rule rule) {
    return hold(rule, ROOM, 0);
  }

  private boolean hold(Rule rule, int self, int cell) {
    for (Condition condition : rule.conditions) {
      if (test(condition, self, cell) == condition.negated) {
        return false;
      }
    }
    for (Rule veto : rule.vetoes) {
      if (hold(veto, self, cell)) {
        return false;
      }
    }
    return true;
  }

  private boolean test(Condition condition, int self, int cell) {
    sighted.clear();
    if (self == ROOM) {
      return testRoom(condition);
    }
    scene.ageMattered |= condition.goesByAge;
    return switch (condition.type) {
      case LONELY -> sight(cell, self).isEmpty();
      case ON -> findsAll(condition, sight(cell, self));
      case NEAR -> findsAll(condition, sightAround(cell, self));
      case FACING -> faces(condition, self, cell);
    };
  }

  private boolean faces(Condition condition, int self, int cell) {
    boolean empty = self == EMPTY_CELL || board.kind(self) == Cast.EMPTY;
    int facing = empty ? facingOfEmpty(cell) : scene.readFacing(self);
    return facing != NONE
        && (condition.facings & 1 << facing) != 0
        && findsAll(condition, sightOrEmpty(cell + grid.offset(facing), self));
  }

  /** An empty cell faces only where a direction word says so, and that cannot rest on FACING. */
  private int facingOfEmpty(int cell) {
    if (orientingEmpty) {
      return NONE;
    }
    orientingEmpty = true;
    boolean given = false;
    for (long rest = Directions.ALL; rest != 0; rest &= rest - 1) {
      given |= Empties.has(scene, cell, Long.numberOfTrailingZeros(rest));
    }
    int tag = Empties.heritage(scene, cell);
    orientingEmpty = false;
    sighted.clear();
    if (given && (tag & Scene.FACES_AT_RANDOM) != 0) {
      scene.end(Ending.RANDOM_FACING);
    }
    return given ? tag & Board.FACING_MASK : NONE;
  }

  /** The room is on and near everything in it, and has nothing around it to face. */
  private boolean testRoom(Condition condition) {
    return switch (condition.type) {
      case LONELY -> true;
      case ON, NEAR -> findsAll(condition, sightEverything(condition.wanted.length));
      case FACING ->
          condition.wanted.length == 0
              && (condition.facings & 1 << board.register(Scene.ROOM_FACING)) != 0;
    };
  }

  private IntArrayList sight(int cell, int self) {
    for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
      if (id != self && board.kind(id) != Cast.EMPTY) {
        sighted.add(scene.cast.subject(board.kind(id)));
      }
    }
    return sighted;
  }

  private IntArrayList sightOrEmpty(int cell, int self) {
    if (board.kindsAt(cell) != Kinds.EDGE && scene.isEmpty(cell)) {
      sighted.add(Cast.EMPTY);
    }
    return sight(cell, self);
  }

  private IntArrayList sightAround(int cell, int self) {
    for (int row = cell - grid.stride(); row <= cell + grid.stride(); row += grid.stride()) {
      for (int near = row - 1; near <= row + 1; near++) {
        if (near == cell) {
          sight(near, self);
        } else {
          sightOrEmpty(near, self);
        }
      }
    }
    return sighted;
  }

  /** Sights no more than so many of each kind. It goes by counts, since it is asked per object. */
  private IntArrayList sightEverything(int most) {
    int emptyCells = grid.width() * grid.height() - board.occupiedCount();
    for (int kind = 0; kind < board.kinds().count(); kind++) {
      int count = board.count(kind) + (kind == Cast.EMPTY ? emptyCells : 0);
      for (int i = Math.min(count, most); i > 0; i--) {
        sighted.add(scene.cast.subject(kind));
      }
    }
    return sighted;
  }

  private static boolean findsAll(Condition condition, IntArrayList subjects) {
    for (BitSet wanted : condition.wanted) {
      int at = 0;
      while (at < subjects.size() && !wanted.get(subjects.getInt(at))) {
        at++;
      }
      if (at == subjects.size()) {
        return false;
      }
      subjects.removeInt(at);
    }
    return true;
  }
}
