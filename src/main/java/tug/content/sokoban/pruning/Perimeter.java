package tug.content.sokoban.pruning;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.Toil;
import tug.level.Dir;
import tug.state.Bounds;
import tug.state.MemoryBudget;

/**
 * A breadth-first search backwards from the won states, with all the boxes, for a forward search to
 * meet. It knows the fewest moves from each state within its {@link #horizon}. Threads may read it
 * together, but not while it grows.
 *
 * <p>A set of squares is two longs. Each of the {@link Placings} that it has met has a row: the
 * squares that the player has reached or that boxes block, and the last of a chain of <em>arrivals
 * </em>, which are the pulls that led there. Of mirror images only the least has a row. A
 * <em>front</em> is a placing, its row, and squares that the player has just reached.
 */
final class Perimeter {
  private static final int MOST_SQUARES = 2 * Long.SIZE;
  private static final int MOST_DEPTH = 0xFFFF;

  private static final int LAST_ARRIVAL = 2;
  private static final int ROW_LONGS = 3;

  private static final int ROW = 1;
  private static final int SQUARES = 2;
  private static final int FRONT_LONGS = 4;

  /** Fronts are taken so many at a time, so that their cache misses overlap. */
  private static final int BATCH = 64;

  /** Each move of the horizon puts open nodes off, so it waits for this much growth. */
  private static final double GROWTH = 1.3;

  private final Floor floor;
  private final Placings placings;

  /** For each square, the set of its neighbours, and the boxes that could be pulled onto it. */
  private final long[] beside;

  private final long[] pullable;

  private final PlacingIndex index;
  private final LongList rows;

  /** Each is {@code [the one before, or -1:32][depth:16][square:16]}. */
  private final LongList arrivals;

  /** A batch's pulls, as pairs of a placing and the player's square. */
  private final LongList pulls;

  private LongList last;
  private LongList next;
  private int done;
  private int depth;

  private long states;
  private long pullsTried;
  private long fronts;
  private long frontsAtHorizon;
  private int horizon;

  @SuppressWarnings("UnusedVariable") // It keeps reads that warm the cache from being dropped.
  private long warmth;

  /** Returns null if the floor is too large. */
  static @Nullable Perimeter of(LoneBox lone, List<int[]> mirrors, MemoryBudget budget) {
    Placings placings = lone.floor.size <= MOST_SQUARES ? Placings.of(lone, mirrors) : null;
    return placings == null ? null : new Perimeter(lone.floor, placings, budget);
  }

  private Perimeter(Floor floor, Placings placings, MemoryBudget budget) {
    this.floor = floor;
    this.placings = placings;
    beside = new long[2 * floor.size];
    pullable = new long[floor.size];
    for (int square = 0; square < floor.size; square++) {
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        int side = floor.next(square, dir);
        if (side != floor.size) {
          beside[2 * square + (side >>> 6)] |= 1L << side;
          pullable[square] |=
              placings.bitOf[square] == 0
                  ? 0
                  : placings.bitOf[floor.next(square, Dir.opposite(dir))];
        }
      }
    }
    index = new PlacingIndex(budget);
    rows = new LongList(budget);
    arrivals = new LongList(budget);
    pulls = new LongList(budget);
    last = new LongList(budget);
    next = new LongList(budget);
    for (int square = 0; square < floor.size; square++) {
      arrive(placings.of(floor.goals), square);
    }
  }

  long states() {
    return states;
  }

  /** The fronts that wait to be taken a move back. */
  int openFronts() {
    return (last.size - done + next.size) / FRONT_LONGS;
  }

  /** Its {@link Toil} so far. */
  long toil() {
    return pullsTried
        * (Toil.A_PERIMETER_PULL
            + (long) Toil.A_MIRRORED_BOX * placings.mirrors.length * floor.goals.length);
  }

  /** See {@link tug.state.SharedTables#horizon}. */
  int horizon() {
    return horizon;
  }

  /** The fewest moves that win from a state that can be reached, or the horizon if that is less. */
  int movesLeft(int[] boxes, int player) {
    long placing = placings.of(boxes);
    long least = placing;
    int square = player;
    for (int[] mirror : placings.mirrors) {
      long image = placings.image(placing, mirror);
      square = image < least ? mirror[player] : square;
      least = Math.min(least, image);
    }
    int row = index.get(least);
    return row != PlacingIndex.NONE && isReached(row, square)
        ? Math.min(horizon, distance(least, row, square))
        : horizon;
  }

  /** Few look-ups hit, so walking to the row's arrivals is cheaper than keeping distances. */
  private int distance(long placing, int row, int player) {
    int[] steps = new int[floor.size + 1];
    steps[floor.size] = -1;
    IntArrayList queue = IntArrayList.of(player);
    steps[player] = 1;
    for (int i = 0; i < queue.size(); i++) {
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        int side = floor.next(queue.getInt(i), dir);
        if (steps[side] == 0 && (placing & placings.bitOf[side]) == 0) {
          steps[side] = steps[queue.getInt(i)] + 1;
          queue.add(side);
        }
      }
    }
    int least = Bounds.DEAD;
    for (int at = (int) rows.longs[row + LAST_ARRIVAL]; at >= 0; ) {
      long arrival = arrivals.longs[at];
      if (steps[(char) arrival] > 0) {
        least = Math.min(least, steps[(char) arrival] - 1 + ((int) arrival >>> Character.SIZE));
      }
      at = (int) (arrival >> Integer.SIZE);
    }
    return least;
  }

  /**
   * Takes about this many more fronts a move back.
   *
   * @throws MemoryBudget.Exhausted after which it can still be read, but must not grow
   */
  void grow(long moreFronts) {
    for (long left = moreFronts; left > 0 && depth < MOST_DEPTH; ) {
      if (done == last.size && !beginLayer()) {
        horizon = Bounds.DEAD;
        return;
      }
      int stop = Math.min(last.size, done + BATCH * FRONT_LONGS);
      left -= (stop - done) / FRONT_LONGS;
      stepBack(stop);
      arriveByPulls();
    }
  }

  private boolean beginLayer() {
    LongList spare = last;
    last = next;
    next = spare;
    next.size = 0;
    done = 0;
    depth++;
    fronts += last.size / FRONT_LONGS;
    if (fronts >= frontsAtHorizon * GROWTH) {
      frontsAtHorizon = fronts;
      horizon = depth;
    }
    return last.size > 0;
  }

  private void stepBack(int stop) {
    long[] from = last.longs;
    long[] reached = rows.longs;
    long sum = 0;
    for (int at = done; at < stop; at += FRONT_LONGS) {
      sum += reached[(int) from[at + ROW]];
    }
    warmth = sum;
    int end = next.extend(stop - done);
    long[] into = next.longs;
    for (int at = done; at < stop; at += FRONT_LONGS) {
      long placing = from[at];
      long low = 0;
      long high = 0;
      for (long rest = from[at + SQUARES], later = from[at + SQUARES + 1]; (rest | later) != 0; ) {
        int square =
            rest != 0
                ? Long.numberOfTrailingZeros(rest)
                : Long.SIZE + Long.numberOfTrailingZeros(later);
        later &= rest != 0 ? later : later - 1;
        rest &= rest - 1;
        low |= beside[2 * square];
        high |= beside[2 * square + 1];
        if ((placing & pullable[square]) != 0) {
          listPulls(placing, square);
        }
      }
      int row = (int) from[at + ROW];
      low &= ~reached[row];
      high &= ~reached[row + 1];
      reached[row] |= low;
      reached[row + 1] |= high;
      states += Long.bitCount(low) + Long.bitCount(high);
      write(into, end, placing, row, low, high);
      end += (low | high) == 0 ? 0 : FRONT_LONGS;
    }
    next.size = end;
    done = stop;
  }

  private static void write(long[] fronts, int at, long placing, int row, long low, long high) {
    fronts[at] = placing;
    fronts[at + ROW] = row;
    fronts[at + SQUARES] = low;
    fronts[at + SQUARES + 1] = high;
  }

  private void listPulls(long placing, int player) {
    for (long boxes = placing & pullable[player]; boxes != 0; boxes &= boxes - 1) {
      int before = floor.beyond(placings.firstSquare(boxes), player);
      if ((placing & placings.bitOf[before]) == 0) {
        listPull(placing ^ Long.lowestOneBit(boxes) ^ placings.bitOf[player], before);
      }
    }
  }

  /** A placing that is its own image gets the player's images too, so that any can be looked up. */
  private void listPull(long placing, int player) {
    pullsTried++;
    int first = pulls.size;
    long least = placing;
    addPull(placing, player);
    for (int[] mirror : placings.mirrors) {
      long image = placings.image(placing, mirror);
      if (image <= least) {
        pulls.size = image < least ? first : pulls.size;
        least = image;
        addPull(image, mirror[player]);
      }
    }
  }

  private void addPull(long placing, int player) {
    int at = pulls.extend(2);
    pulls.longs[at] = placing;
    pulls.longs[at + 1] = player;
  }

  private void arriveByPulls() {
    long sum = 0;
    for (int at = 0; at < pulls.size; at += 2) {
      sum += index.peek(pulls.longs[at]);
    }
    warmth = sum;
    for (int at = 0; at < pulls.size; at += 2) {
      arrive(pulls.longs[at], (int) pulls.longs[at + 1]);
    }
    pulls.size = 0;
  }

  private void arrive(long placing, int player) {
    int known = index.get(placing);
    int row = known == PlacingIndex.NONE ? addRow(placing) : known;
    if (!isReached(row, player)) {
      int arrival = arrivals.extend(1);
      int front = next.extend(FRONT_LONGS);
      arrivals.longs[arrival] =
          rows.longs[row + LAST_ARRIVAL] << Integer.SIZE | (long) depth << Character.SIZE | player;
      rows.longs[row + LAST_ARRIVAL] = arrival;
      states++;
      rows.longs[row + (player >>> 6)] |= 1L << player;
      write(next.longs, front, placing, row, 0, 0);
      next.longs[front + SQUARES + (player >>> 6)] = 1L << player;
    }
  }

  private int addRow(long placing) {
    int row = rows.extend(ROW_LONGS);
    for (long rest = placing; rest != 0; rest &= rest - 1) {
      int box = placings.firstSquare(rest);
      rows.longs[row + (box >>> 6)] |= 1L << box;
    }
    rows.longs[row + LAST_ARRIVAL] = -1;
    index.add(placing, row);
    return row;
  }

  private boolean isReached(int row, int square) {
    return (rows.longs[row + (square >>> 6)] & 1L << square) != 0;
  }
}
