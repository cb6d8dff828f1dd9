package tug.content.keke;

import static tug.content.keke.Marks.BEHIND;
import static tug.content.keke.Marks.GONE;
import static tug.content.keke.Marks.OFF_ROSTER;
import static tug.content.keke.Marks.UNLISTED;
import static tug.engine.Board.NONE;

import tug.engine.Board;

/**
 * Keeps track of each cell's front, the one object there that moving and reading see.
 *
 * <p>An object that could be a front is one unless it is marked {@link Marks#BEHIND}. So a lone
 * object with no mark is settled under any rules, and settling visits only the other cells.
 */
final class Fronts {
  private final KekeScene scene;
  private final Board board;

  // At least the cells that hold an object marked as behind. Undoing a turn leaves them in.
  private final long[] marked;
  private final long[] markedAtStart;

  Fronts(KekeScene scene) {
    this.scene = scene;
    board = scene.board;
    marked = new long[board.grid().words()];
    markedAtStart = new long[marked.length];
  }

  /** Notes that the board stands at the level's start. */
  void begin() {
    System.arraycopy(marked, 0, markedAtStart, 0, marked.length);
  }

  /** Finds the marks of a state that was unpacked over the start. */
  void resume() {
    System.arraycopy(markedAtStart, 0, marked, 0, marked.length);
    int all = 0;
    for (int change = 0, end = board.mark(); change < end; change++) {
      int id = board.changedId(change);
      if (id >= 0 && board.exists(id)) {
        all |= board.tag(id);
        if ((board.tag(id) & BEHIND) != 0) {
          note(board.cell(id));
        }
      }
    }
    scene.mayBeHaunted = (all & GONE) != 0;
  }

  /** One word of a bitboard with at least the cells in which something is marked as behind. */
  long markedCells(int word) {
    return marked[word];
  }

  boolean isFront(int id) {
    return (board.tag(id) & BEHIND) == 0 && couldBeFront(id);
  }

  private boolean couldBeFront(int id) {
    int tag = board.tag(id);
    return (tag & OFF_ROSTER) != 0
        || ((tag & UNLISTED) == 0 && (board.bit(id) & scene.ruling().solid) != 0);
  }

  /** The word that is a cell's front, or {@link Board#NONE}. */
  int wordAt(int cell) {
    if ((board.kindsAt(cell) & KekeVocabulary.TEXT) != 0) {
      for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
        if (KekeVocabulary.isText(board.kind(id)) && (board.tag(id) & BEHIND) == 0) {
          return KekeVocabulary.word(board.kind(id));
        }
      }
    }
    return NONE;
  }

  /** Leaves a cell with no front. */
  void clear(int cell) {
    for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
      if (isFront(id)) {
        putBehind(id);
        return;
      }
    }
  }

  /** Readies an object to leave its cell with no front, and to be the front of the next. */
  void leave(int id) {
    if ((board.tag(id) & BEHIND) != 0) {
      clear(board.cell(id));
      board.setTag(id, board.tag(id) & ~BEHIND);
    }
  }

  /** Marks an object as no front. Being one was all that kept a destroyed thing on the board. */
  void putBehind(int id) {
    int tag = board.tag(id);
    if ((tag & GONE) == GONE) {
      board.remove(id);
    } else {
      board.setTag(id, tag | BEHIND);
      note(board.cell(id));
    }
  }

  private void note(int cell) {
    marked[cell >>> 6] |= 1L << cell;
  }

  /** Chooses every cell's front afresh. */
  void settle() {
    for (int word = 0; word < marked.length; word++) {
      for (long rest = marked[word] | board.crowdedCells(word); rest != 0; rest &= rest - 1) {
        settle(word * Long.SIZE + Long.numberOfTrailingZeros(rest));
      }
    }
  }

  private void settle(int cell) {
    long text = board.kindsAt(cell) & KekeVocabulary.TEXT;
    int youngest = NONE;
    for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
      if (text != 0 ? KekeVocabulary.isText(board.kind(id)) : Marks.isOnRoster(board, id)) {
        youngest = Math.max(youngest, id);
      }
    }
    if (youngest == NONE) {
      return;
    }
    if (board.isCrowded(cell) && !scene.ageMattered) {
      scene.ageMattered = text != 0 ? Long.bitCount(text) > 1 : frontGoesByAge(cell);
    }
    for (int id = board.firstAt(cell), next; id != NONE; id = next) {
      next = board.nextAt(id);
      if (id != youngest && couldBeFront(id)) {
        putBehind(id);
      } else {
        board.setTag(id, board.tag(id) & ~BEHIND);
      }
    }
  }

  /**
   * Whether it matters which of a crowd of things is youngest. Nothing can step against a lone
   * stepper, so his own front tells only if he is struck as a bystander, which reports age too.
   */
  private boolean frontGoesByAge(int cell) {
    long solid = board.kindsAt(cell) & scene.ruling().solid;
    if (solid == 0) {
      return false;
    }
    int stepper = scene.loneStepper();
    return stepper == NONE || solid != board.bit(stepper);
  }
}
