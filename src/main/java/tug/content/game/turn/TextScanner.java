package tug.content.game.turn;

import static java.util.Objects.requireNonNull;
import static tug.content.game.turn.RuleReader.isWord;
import static tug.engine.Board.NONE;

import com.google.common.math.IntMath;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.RoundingMode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Word;
import tug.content.game.rules.RuleCache;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Shortcut;
import tug.engine.Board;
import tug.engine.Grid;
import tug.level.Role;

/**
 * Lists the runs of words on a board that could say something, as a key of the {@link RuleCache}.
 * It looks again only at the rows and columns in which some word is not where it last saw it.
 */
final class TextScanner {
  // What the words in a cell could be to a verb beside it.
  private static final int SUBJECT = 1;
  private static final int TARGET = 2;

  // A run is [its first word's age][down:1][its first cell:16], so that they sort in rule order.
  private static final int DOWN = 1 << 16;
  private static final int AGE_SHIFT = 17;

  // A set of lines has a bit for each row in its low half, and for each column in its high one.
  // Lines may share a bit.
  private static final long ROWS = 0xFFFFFFFFL;
  private static final long ALL_LINES = -1;

  /** Among more new objects than this, it is quicker to scan everything than to look for words. */
  private static final int MOST_NEW_OBJECTS = 48;

  private static final int UNSCANNED = -1;

  /** Each word on top of another at most doubles the rows that a run can be read as. */
  private static final int FEWEST_STACKED_FOR_EXCESS =
      IntMath.log2(RuleCache.MOST_ROWS, RoundingMode.CEILING);

  int[] key = new int[64];
  int keyLength;

  /** Whether the words of each cell are listed oldest first. */
  boolean keyIsByAge;

  private final Board board;
  private final int stride;
  private final boolean objectsCanBeWords;
  private final boolean remembers;
  private final Anchors verbs;
  private final Anchors allText;
  private byte[] uses;
  private final long[] linesThrough;

  // The words that the level began with, and their cells at the last scan, or 0.
  private final int[] startWords;
  private final int[] seenAt;

  /**
   * Those with a stack or a new word at the last scan, which may change with no such word moved.
   */
  private long unsettledLines = ALL_LINES;

  private long[] runs = new long[16];
  private int runCount;

  // Where each run's words begin and end in the last key.
  private int[] starts = new int[runs.length];
  private int[] ends = new int[runs.length];
  private int[] lastKey = new int[key.length];

  TextScanner(Scene scene) {
    Cast cast = scene.cast;
    board = scene.board;
    Grid grid = board.grid();
    stride = grid.stride();
    objectsCanBeWords = cast.vocabulary.has("WORD");
    boolean skipsText = scene.compiled.takes(Shortcut.SKIPPED_TEXT);
    remembers = skipsText && !objectsCanBeWords;
    allText = new Anchors(cast, false);
    verbs = skipsText ? new Anchors(cast, true) : allText;
    uses = verbs.uses;
    linesThrough = new long[grid.size()];
    for (int cell = 0; cell < linesThrough.length; cell++) {
      int row = cell / stride % Integer.SIZE;
      int column = cell % stride % Integer.SIZE;
      linesThrough[cell] = 1L << row | 1L << (Integer.SIZE + column);
    }
    IntArrayList words = new IntArrayList();
    for (int id = 0; id < board.startCount(); id++) {
      if (isWord(board, id)) {
        words.add(id);
      }
    }
    startWords = words.toIntArray();
    seenAt = new int[startWords.length];
  }

  /** The kinds from which runs are looked for, and what each kind could be to one of them. */
  private static final class Anchors {
    final int[] kinds;
    final byte[] uses;

    Anchors(Cast cast, boolean onlySpeaking) {
      uses = new byte[cast.kinds.count()];
      IntArrayList anchors = new IntArrayList();
      for (int kind = 0; kind < uses.length; kind++) {
        Word word = cast.word(kind);
        uses[kind] = (byte) (onlySpeaking ? usesOf(word, cast) : SUBJECT | TARGET);
        boolean speaks = word != null && (word.role() == Role.VERB || word.role() == Role.LETTER);
        if (onlySpeaking ? speaks : cast.isText(kind)) {
          anchors.add(kind);
        }
      }
      kinds = anchors.toIntArray();
    }
  }

  private static int usesOf(@Nullable Word word, Cast cast) {
    return switch (word == null ? Role.AND : word.role()) {
      case NOUN, LETTER -> SUBJECT | TARGET;
      case PROPERTY ->
          requireNonNull(word).direction() >= 0 || cast.vocabulary.has("FEELING")
              ? SUBJECT | TARGET
              : TARGET;
      case NOT -> TARGET;
      default -> 0;
    };
  }

  /**
   * Whether stacks could make a run too complex for the game, which it is even if it says nothing.
   */
  boolean isOverstacked() {
    return (objectsCanBeWords ? board.population() - board.occupiedCount() : board.onLikesCount())
        >= FEWEST_STACKED_FOR_EXCESS;
  }

  /** Makes the key of the board as it stands. */
  void scan() {
    long lines = remembers ? changedLines() : ALL_LINES;
    Anchors anchors = verbs;
    if (isOverstacked()) {
      anchors = allText;
      lines = ALL_LINES;
      unsettledLines = ALL_LINES;
    }
    uses = anchors.uses;
    keepRunsOutside(lines);
    for (int kind : anchors.kinds) {
      for (int id = board.firstOfKind(kind); id != NONE; id = board.nextOfKind(id)) {
        long changed = linesThrough[board.cell(id)] & lines;
        if ((changed & ROWS) != 0) {
          findRun(id, 1);
        }
        if ((changed & ~ROWS) != 0) {
          findRun(id, stride);
        }
      }
    }
    int[] older = lastKey;
    lastKey = key;
    key = older;
    keyLength = 0;
    keyIsByAge = true;
    for (int i = 0; i < runCount; i++) {
      int start = keyLength;
      if (starts[i] == UNSCANNED) {
        appendRun((int) runs[i] & Board.CELL_MASK, (runs[i] & DOWN) == 0 ? 1 : stride);
      }
      for (int at = starts[i]; at < ends[i]; at++) {
        append(lastKey[at]);
      }
      starts[i] = start;
      ends[i] = keyLength;
    }
  }

  void append(int value) {
    if (keyLength == key.length) {
      key = Arrays.copyOf(key, keyLength * 2);
    }
    key[keyLength++] = value;
  }

  private long changedLines() {
    long lines = unsettledLines;
    for (int i = 0; i < startWords.length; i++) {
      int cell = board.exists(startWords[i]) ? board.cell(startWords[i]) : 0;
      if (cell != seenAt[i]) {
        lines |= linesThrough[cell] | linesThrough[seenAt[i]];
        seenAt[i] = cell;
      }
    }
    unsettledLines = board.idCount() - board.startCount() > MOST_NEW_OBJECTS ? ALL_LINES : 0;
    for (int id = board.startCount(); id < board.idCount() && unsettledLines != ALL_LINES; id++) {
      unsettledLines |= board.exists(id) && isWord(board, id) ? linesThrough[board.cell(id)] : 0;
    }
    return lines | unsettledLines;
  }

  private void keepRunsOutside(long lines) {
    int kept = 0;
    for (int i = 0; i < runCount; i++) {
      long line =
          linesThrough[(int) runs[i] & Board.CELL_MASK] & ((runs[i] & DOWN) == 0 ? ROWS : ~ROWS);
      if ((line & lines) == 0) {
        copyRun(i, kept++);
      }
    }
    runCount = kept;
  }

  private void copyRun(int from, int to) {
    runs[to] = runs[from];
    starts[to] = starts[from];
    ends[to] = ends[from];
  }

  /** Notes the run through a verb that has something to say, or through two letters. */
  private void findRun(int anchor, int step) {
    int cell = board.cell(anchor);
    boolean letter = uses[board.kind(anchor)] != 0;
    if ((usesAt(cell + step) & TARGET) == 0 || (!letter && (usesAt(cell - step) & SUBJECT) == 0)) {
      return;
    }
    while (firstWordAt(cell - step) != NONE) {
      cell -= step;
    }
    int first = firstWordAt(cell);
    long age = board.bit(first) == Cast.TEXT_BIT ? first + (1L << Integer.SIZE) : first;
    long run = age << AGE_SHIFT | (step == 1 ? 0 : DOWN) | cell;
    int at = runCount;
    while (at > 0 && runs[at - 1] > run) {
      at--;
    }
    if (at == 0 || runs[at - 1] != run) {
      insertRun(at, run);
    }
  }

  private void insertRun(int at, long run) {
    if (runCount == runs.length) {
      runs = Arrays.copyOf(runs, runCount * 2);
      starts = Arrays.copyOf(starts, runs.length);
      ends = Arrays.copyOf(ends, runs.length);
    }
    for (int i = runCount++; i > at; i--) {
      copyRun(i - 1, i);
    }
    runs[at] = run;
    starts[at] = UNSCANNED;
    ends[at] = UNSCANNED;
  }

  private int usesAt(int cell) {
    int all = 0;
    for (int id = firstWordAt(cell); id != NONE; id = nextWord(board.nextAt(id))) {
      all |= uses[board.kind(id)];
    }
    return all;
  }

  private int firstWordAt(int cell) {
    boolean mayHold = objectsCanBeWords || (board.kindsAt(cell) & Cast.TEXT_BIT) != 0;
    return mayHold ? nextWord(board.firstAt(cell)) : NONE;
  }

  private int nextWord(int from) {
    int id = from;
    while (id != NONE && !isWord(board, id)) {
      id = board.nextAt(id);
    }
    return id;
  }

  private void appendRun(int start, int step) {
    int flags = RuleCache.STARTS_RUN;
    for (int cell = start, id = firstWordAt(cell); id != NONE; id = firstWordAt(cell += step)) {
      flags |= RuleCache.STARTS_CELL;
      for (int before = NONE; id != NONE; before = id, id = nextWord(board.nextAt(id))) {
        keyIsByAge &= before < id;
        unsettledLines |= before == NONE ? 0 : linesThrough[cell];
        append(board.kind(id) << RuleCache.KIND_SHIFT | flags);
        flags = 0;
      }
    }
  }
}
