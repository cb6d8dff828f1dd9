package tug.state;

import java.util.Arrays;
import tug.engine.Board;
import tug.engine.Grid;
import tug.level.Dir;

/**
 * Spreads a walker over the quiet cells of one world, a step at a time, on bitboards.
 *
 * <p>Rivals are the spots from which the same world was flooded before. Their wave runs beside the
 * walker's, and a cell that it reaches as early is not reached again.
 */
public final class Flood {
  // What a step leaves: no front, a front with no turn to try, or one with some.
  private static final int SPENT = 0;
  private static final int CALM = 1;
  private static final int RESTLESS = 2;

  private final Board board;
  private final int words;
  private final int[] offsets = new int[Dir.COUNT];

  // Bitboards have `pad` empty words at each end, so that a shift by a row needs no range check.
  private final int pad;
  private final int rowWords;
  private final int rowBits;

  private final long[] inside;
  private final long[] quiet;
  private final long[] loud;
  private final long[] trailing;
  private final long[] restless;
  private final long[] seen;
  private final long[] ownSeen;
  private long[] front;
  private long[] rivalFront;
  private long[] spare;

  // Where steps away from trailing things are loud: the cells that can be left quietly, each way.
  private final long[][] exits = new long[Dir.COUNT][];
  private boolean oneWay;

  private int[] rivalCells = new int[8];
  private int[] rivalTimes = new int[8];
  private int rivalCount;
  private boolean rivalsMoving;
  private int nextRival;
  private int time;

  public Flood(Board board) {
    this.board = board;
    Grid grid = board.grid();
    words = grid.words();
    rowWords = grid.stride() / Long.SIZE;
    rowBits = grid.stride() % Long.SIZE;
    pad = rowWords + 1;
    inside = bitboard();
    quiet = bitboard();
    loud = bitboard();
    trailing = bitboard();
    restless = bitboard();
    seen = bitboard();
    ownSeen = bitboard();
    front = bitboard();
    rivalFront = bitboard();
    spare = bitboard();
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      offsets[dir] = grid.offset(dir);
      exits[dir] = bitboard();
    }
    for (int word = 0; word < words; word++) {
      inside[pad + word] = grid.playableCells(word);
    }
  }

  private long[] bitboard() {
    return new long[words + 2 * pad];
  }

  /** Draws the map of a world. */
  public void chart(WalkMap survey, boolean trailingStepsAreLoud) {
    for (int word = 0; word < words; word++) {
      long noisy = board.cellsWith(survey.loudKinds, word) | survey.loudCells[word];
      loud[pad + word] = noisy;
      quiet[pad + word] = inside[pad + word] & ~noisy & ~board.cellsWith(survey.solidKinds, word);
      trailing[pad + word] = board.cellsWith(survey.trailingKinds, word);
      spare[pad + word] = noisy | trailing[pad + word];
    }
    for (int at = pad; at < pad + words; at++) {
      restless[at] = neighbours(spare, at);
    }
    oneWay = trailingStepsAreLoud && survey.trailingKinds != 0;
    for (int dir = 0; oneWay && dir < Dir.COUNT; dir++) {
      for (int at = pad; at < pad + words; at++) {
        exits[dir][at] = ~shifted(trailing, trailing, at, dir);
      }
    }
  }

  public boolean isQuiet(int cell) {
    return has(quiet, cell);
  }

  public boolean isLoud(int cell) {
    return has(loud, cell);
  }

  public boolean isTrailing(int cell) {
    return has(trailing, cell);
  }

  /** Whether a step from a quiet cell is quiet too. */
  public boolean isQuietStep(int cell, int dir) {
    return isQuiet(cell + offsets[dir]) && !(oneWay && isTrailing(cell - offsets[dir]));
  }

  public void clearRivals() {
    rivalCount = 0;
  }

  /** A rival's time is how many moves later than the walker it set out. It may be negative. */
  public void addRival(int cell, int delay) {
    if (rivalCount == rivalCells.length) {
      rivalCells = Arrays.copyOf(rivalCells, rivalCount * 2);
      rivalTimes = Arrays.copyOf(rivalTimes, rivalCount * 2);
    }
    rivalCells[rivalCount] = cell;
    rivalTimes[rivalCount++] = delay;
  }

  /** Starts at a quiet cell. Returns false if a rival gets there first. */
  public boolean start(int cell) {
    for (int at = pad; at < pad + words; at++) {
      seen[at] = 0;
      ownSeen[at] = 0;
      front[at] = 0;
      rivalFront[at] = 0;
    }
    rivalsMoving = false;
    nextRival = nextRivalTime(Integer.MIN_VALUE);
    while (nextRival <= 0 || (rivalsMoving && time < 0)) {
      time = rivalsMoving ? time : nextRival - 1;
      step();
      if (has(seen, cell)) {
        return false;
      }
    }
    time = 0;
    set(front, cell);
    set(seen, cell);
    set(ownSeen, cell);
    return true;
  }

  /** The number of steps from the start to the front. */
  public int time() {
    return time;
  }

  /** Moves the front on until some of it is restless. Returns false once it has nowhere to go. */
  public boolean advance() {
    int found;
    do {
      found = step();
    } while (found == CALM);
    return found == RESTLESS;
  }

  private int step() {
    time++;
    if (rowWords == 0 && !oneWay && time != nextRival) {
      return stepBothWaves();
    }
    advanceRivals();
    long[] next = spare;
    long any = 0;
    long anyRestless = 0;
    for (int at = pad; at < pad + words; at++) {
      long reached = reach(front, at);
      next[at] = reached;
      seen[at] |= reached;
      ownSeen[at] |= reached;
      any |= reached;
      anyRestless |= reached & restless[at];
    }
    spare = front;
    front = next;
    return anyRestless != 0 ? RESTLESS : any != 0 ? CALM : SPENT;
  }

  /** The usual step, in one pass and in place: a word's neighbours are in the words beside it. */
  private int stepBothWaves() {
    long ownBefore = 0;
    long rivalBefore = 0;
    long own = front[1];
    long rival = rivalFront[1];
    long any = 0;
    long anyRival = 0;
    long anyRestless = 0;
    for (int at = 1; at <= words; at++) {
      long ownAfter = front[at + 1];
      long rivalAfter = rivalFront[at + 1];
      long open = quiet[at] & ~seen[at];
      long taken = neighbours(rivalBefore, rival, rivalAfter) & open;
      long reached = neighbours(ownBefore, own, ownAfter) & open & ~taken;
      rivalFront[at] = taken;
      front[at] = reached;
      seen[at] |= taken | reached;
      ownSeen[at] |= reached;
      any |= reached;
      anyRival |= taken;
      anyRestless |= reached & restless[at];
      ownBefore = own;
      own = ownAfter;
      rivalBefore = rival;
      rival = rivalAfter;
    }
    rivalsMoving = anyRival != 0;
    return anyRestless != 0 ? RESTLESS : any != 0 ? CALM : SPENT;
  }

  private long neighbours(long before, long here, long after) {
    return here << 1
        | before >>> 63
        | here >>> 1
        | after << 63
        | here << rowBits
        | before >>> -rowBits
        | here >>> rowBits
        | after << -rowBits;
  }

  /** One word of the front's cells that lie next to something loud or trailing. */
  public long restlessFront(int word) {
    return front[pad + word] & restless[pad + word];
  }

  /** After the flood: the number of cells that it reached and that no rival can. */
  public int newCells() {
    if (rivalCount > 0) {
      for (int at = pad; at < pad + words; at++) {
        spare[at] = seen[at] & ~ownSeen[at];
      }
      for (int i = 0; i < rivalCount; i++) {
        if (isQuiet(rivalCells[i])) {
          set(spare, rivalCells[i]);
        }
      }
      if (oneWay) {
        return cellsBeyondRivals();
      }
      // Where every step can be walked back, a rival in the same room has covered all of it.
      for (int at = pad; at < pad + words; at++) {
        if (((spare[at] | neighbours(spare, at)) & ownSeen[at]) != 0) {
          return 0;
        }
      }
    }
    int cells = 0;
    for (int at = pad; at < pad + words; at++) {
      cells += Long.bitCount(ownSeen[at]);
    }
    return cells;
  }

  private int cellsBeyondRivals() {
    System.arraycopy(spare, 0, seen, 0, seen.length);
    for (long any = 1; any != 0; ) {
      any = 0;
      for (int at = pad; at < pad + words; at++) {
        long reached = reach(seen, at);
        seen[at] |= reached;
        any |= reached;
      }
    }
    int cells = 0;
    for (int at = pad; at < pad + words; at++) {
      cells += Long.bitCount(ownSeen[at] & ~seen[at]);
    }
    return cells;
  }

  private int nextRivalTime(int after) {
    int next = Integer.MAX_VALUE;
    for (int i = 0; i < rivalCount; i++) {
      next = rivalTimes[i] > after ? Math.min(next, rivalTimes[i]) : next;
    }
    return next;
  }

  private void advanceRivals() {
    if (rivalsMoving) {
      long[] next = spare;
      long any = 0;
      for (int at = pad; at < pad + words; at++) {
        long reached = reach(rivalFront, at);
        next[at] = reached;
        seen[at] |= reached;
        any |= reached;
      }
      spare = rivalFront;
      rivalFront = next;
      rivalsMoving = any != 0;
    }
    if (time != nextRival) {
      return;
    }
    nextRival = nextRivalTime(time);
    for (int i = 0; i < rivalCount; i++) {
      int cell = rivalCells[i];
      if (rivalTimes[i] == time && isQuiet(cell) && !has(seen, cell)) {
        set(rivalFront, cell);
        set(seen, cell);
        rivalsMoving = true;
      }
    }
  }

  /** One word of the unseen cells that are a quiet step from these. */
  private long reach(long[] cells, int at) {
    long next = 0;
    if (oneWay) {
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        next |= shifted(cells, exits[dir], at, dir);
      }
    } else {
      next = neighbours(cells, at);
    }
    return next & quiet[at] & ~seen[at];
  }

  private long neighbours(long[] cells, int at) {
    long here = cells[at];
    return here << 1
        | cells[at - 1] >>> 63
        | here >>> 1
        | cells[at + 1] << 63
        | cells[at - rowWords] << rowBits
        | cells[at - rowWords - 1] >>> 1 >>> (63 - rowBits)
        | cells[at + rowWords] >>> rowBits
        | cells[at + rowWords + 1] << 1 << (63 - rowBits);
  }

  /** One word of the cells that are in both bitboards, after a step in one direction. */
  private long shifted(long[] cells, long[] mask, int at, int dir) {
    int from = at + (-offsets[dir] >> 6);
    int bits = -offsets[dir] & 63;
    long low = (cells[from] & mask[from]) >>> bits;
    return bits == 0 ? low : low | (cells[from + 1] & mask[from + 1]) << (Long.SIZE - bits);
  }

  private boolean has(long[] cells, int cell) {
    return (cells[pad + (cell >>> 6)] & 1L << cell) != 0;
  }

  private void set(long[] cells, int cell) {
    cells[pad + (cell >>> 6)] |= 1L << cell;
  }
}
