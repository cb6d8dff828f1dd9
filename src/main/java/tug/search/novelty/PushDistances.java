package tug.search.novelty;

import java.util.Arrays;
import tug.engine.Board;
import tug.engine.Kinds;
import tug.heuristic.DomainFeatures;
import tug.level.Dir;

/**
 * Rough distances on the board as it stood at the last {@link #survey}, as if nothing that can be
 * pushed were ever in the way.
 */
final class PushDistances {
  static final int FAR = 1000;

  private final Board board;
  private final DomainFeatures features;
  private final int[] offsets = new int[Dir.COUNT];
  private final int[] queue;
  private int queued;

  /** The player's steps to each cell. */
  final int[] steps;

  PushDistances(Board board, DomainFeatures features) {
    this.board = board;
    this.features = features;
    Arrays.setAll(offsets, board.grid()::offset);
    queue = new int[board.grid().size()];
    steps = new int[queue.length];
  }

  void survey() {
    begin(steps);
    long steered = features.steered();
    for (int word = 0; word < board.grid().words(); word++) {
      for (long cells = board.cellsWith(steered, word); cells != 0; cells &= cells - 1) {
        addSource(steps, word * Long.SIZE + Long.numberOfTrailingZeros(cells));
      }
    }
    spreadSteps(steps);
  }

  /** Whether the player can stand next to a cell. */
  boolean isAtHand(int cell) {
    for (int offset : offsets) {
      if (steps[cell + offset] < FAR) {
        return true;
      }
    }
    return false;
  }

  /** Empties a map, to which sources are then added. */
  void begin(int[] map) {
    Arrays.fill(map, FAR);
    queued = 0;
  }

  void addSource(int[] map, int cell) {
    if (map[cell] == FAR) {
      map[cell] = 0;
      queue[queued++] = cell;
    }
  }

  /** Fills in the player's steps between each cell and the nearest source. */
  void spreadSteps(int[] map) {
    long closed = features.barriers() | Kinds.EDGE;
    for (int i = 0; i < queued; i++) {
      int cell = queue[i];
      for (int offset : offsets) {
        if (map[cell + offset] == FAR && (board.kindsAt(cell + offset) & closed) == 0) {
          reach(map, cell + offset, map[cell]);
        }
      }
    }
  }

  /** Fills in the pushes that bring an object of this kind from the nearest source to each cell. */
  void spreadPushes(int[] map, int kind) {
    if ((features.pushables() & board.kinds().bit(kind)) == 0) {
      return;
    }
    long closed = features.barriersTo(kind) | Kinds.EDGE;
    for (int i = 0; i < queued; i++) {
      int cell = queue[i];
      for (int offset : offsets) {
        if (map[cell + offset] == FAR
            && steps[cell - offset] < FAR
            && (board.kindsAt(cell + offset) & closed) == 0) {
          reach(map, cell + offset, map[cell]);
        }
      }
    }
  }

  /** Fills in the pushes that bring an object of this kind from each cell to the nearest source. */
  void gatherPushes(int[] map, int kind) {
    long closed = features.barriersTo(kind) | Kinds.EDGE;
    for (int i = 0; i < queued; i++) {
      int cell = queue[i];
      for (int offset : offsets) {
        if (map[cell + offset] == FAR
            && (board.kindsAt(cell + offset) & closed) == 0
            && steps[cell + 2 * offset] < FAR) {
          reach(map, cell + offset, map[cell]);
        }
      }
    }
  }

  /** The number of cells that the last map reaches. */
  int reachedCount() {
    return queued;
  }

  /** One of those cells, nearest first. */
  int reached(int index) {
    return queue[index];
  }

  private void reach(int[] map, int cell, int before) {
    map[cell] = Math.min(before + 1, FAR - 1);
    queue[queued++] = cell;
  }
}
