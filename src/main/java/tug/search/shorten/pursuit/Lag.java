package tug.search.shorten.pursuit;

import com.google.common.collect.Sets;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import tug.engine.Grid;
import tug.engine.Rulebook;
import tug.search.shorten.tracks.Dice;
import tug.search.shorten.tracks.RouteTracks;
import tug.search.shorten.tracks.Track;
import tug.search.shorten.tracks.Workbench;
import tug.state.MemoryBudget;

/**
 * Guesses how far a board lags behind each board of a stretch of a route. The guess is a sum over
 * the objects and the rules. Each is drawn at random, with its own prices and its own view of which
 * of the route's placings matter.
 */
final class Lag {
  /** What one move counts for. */
  static final int MOVE = 4;

  private static final int FARTHEST = 12;
  private static final int MOST_MADE_LIKES = 16;
  private static final int MOST_MISCOUNTED = 4;

  private final RouteTracks tracks;
  private final Grid grid;
  private final Dice dice;
  private final MemoryBudget budget;
  private final int startCount;
  private final int first;
  private final int times;

  // The prices.
  private final int aStep;
  private final int aPush;
  private final int aBend;
  private final int anErrand;
  private final int aCellOffTrack;
  private final int aCellOfMover;
  private final int aRule;
  private final int anObject;

  // The percentages that are taken to matter.
  private final int ofIdleRests;
  private final int ofUsedRests;
  private final int ofLastingRests;
  private final int ofRules;

  private final Int2ObjectMap<int[]> aimsById = new Int2ObjectOpenHashMap<>();

  /** By the id of an object of the start, or else by kind after those, and then by cell. */
  private final int[][][] rows;

  private final Long2ObjectMap<int[]> rowByRules = new Long2ObjectOpenHashMap<>();
  private final Map<String, Integer> rulePrices = new HashMap<>();

  /** Each row that it gives has an entry for each time from the first to the last. */
  Lag(Workbench bench, RouteTracks tracks, int first, int last, MemoryBudget budget) {
    this.tracks = tracks;
    this.first = first;
    this.budget = budget;
    times = last - first + 1;
    dice = bench.dice;
    grid = bench.board.grid();
    startCount = bench.board.startCount();
    rows = new int[startCount + bench.board.kinds().count()][][];
    aStep = dice.oneOf(4, 5, 6);
    aPush = dice.oneOf(2, 4, 6, 10);
    aBend = dice.oneOf(0, 8);
    anErrand = dice.oneOf(0, 8, 20);
    aCellOffTrack = dice.oneOf(0, 3, 6, 6);
    aCellOfMover = dice.oneOf(0, 1, 3);
    aRule = dice.oneOf(4, 12, 28);
    anObject = dice.oneOf(0, 4, 12);
    ofIdleRests = dice.oneOf(0, 30, 80);
    ofUsedRests = dice.oneOf(70, 90, 100);
    ofLastingRests = dice.oneOf(0, 50, 100);
    ofRules = dice.oneOf(70, 100);
  }

  /** What an object adds if it is in a cell, which may be {@link Track#GONE}. */
  int[] ofObject(int id, int kind, int cell) {
    int name = id < startCount ? id : startCount + kind;
    if (rows[name] == null) {
      budget.take((long) Long.BYTES * grid.size());
      rows[name] = new int[grid.size()][];
    }
    int[] row = rows[name][cell];
    if (row == null) {
      row = budget.ints(times);
      if (id < startCount) {
        fill(row, id, cell);
      } else if (cell != Track.GONE) {
        fillForMade(row, kind, cell);
      }
      rows[name][cell] = row;
    }
    return row;
  }

  /** What is made along the way may have any id, and is taken for the nearest of its kind. */
  private void fillForMade(int[] row, int kind, int cell) {
    Arrays.fill(row, Integer.MAX_VALUE);
    int[] ofLike = new int[times];
    for (int id = startCount, left = MOST_MADE_LIKES; id < tracks.objects() && left > 0; id++) {
      if (tracks.of(id).kind == kind) {
        left--;
        fill(ofLike, id, cell);
        for (int i = 0; i < times; i++) {
          row[i] =
              tracks.of(id).cell(first + i) == Track.GONE ? row[i] : Math.min(row[i], ofLike[i]);
        }
      }
    }
    Arrays.setAll(row, i -> row[i] == Integer.MAX_VALUE ? anObject : row[i]);
  }

  private void fill(int[] row, int id, int cell) {
    Track track = tracks.of(id);
    int[] aims = aimsById.computeIfAbsent(id, this::drawAims);
    for (int i = 0; i < times; ) {
      int own = track.cell(first + i);
      for (int end = Math.min(times, track.departure(first + i) - first); i < end; i++) {
        row[i] = own == cell ? 0 : price(track, first + i, own, cell, aims[i]);
      }
    }
  }

  /** That of an object in another cell than its own on the route. */
  private int price(Track track, int time, int own, int cell, int aim) {
    RouteTracks.Moment moment = tracks.at(time);
    boolean steered = (track.bit & moment.steered()) != 0;
    if (cell == Track.GONE) {
      return anObject + (aim != Track.GONE || steered ? anErrand : 0);
    }
    if (own == Track.GONE) {
      int since = track.arrival(time);
      return anObject + (since == 0 ? 0 : anErrand + aPush * gap(cell, track.cell(since - 1)));
    }
    if (steered) {
      return aStep * moment.maze().walksTo(own)[cell];
    }
    if ((track.bit & moment.agents()) != 0) {
      return aCellOfMover * gap(cell, own);
    }
    return aim == Track.GONE
        ? 0
        : aCellOffTrack * gap(cell, own) + work(cell, aim) - work(own, aim);
  }

  private int gap(int from, int to) {
    return Math.min(FARTHEST, grid.distance(from, to));
  }

  private int work(int from, int to) {
    boolean bends = grid.x(from) != grid.x(to) && grid.y(from) != grid.y(to);
    return from == to ? 0 : anErrand + aPush * grid.distance(from, to) + (bends ? aBend : 0);
  }

  /** For each time, the next cell in which an object is taken to matter, or {@link Track#GONE}. */
  private int[] drawAims(int id) {
    Track track = tracks.of(id);
    int[] aims = new int[times];
    for (int time = first, aimed = 0;
        time <= tracks.length() && aimed < times;
        time = track.departure(time)) {
      int until = Math.min(times, drawLastNeed(id, time) - first + 1);
      if (until > aimed) {
        Arrays.fill(aims, aimed, until, track.cell(time));
        aimed = until;
      }
    }
    return aims;
  }

  /** Until when an object is taken to be needed where it is at some time, or -1. */
  private int drawLastNeed(int id, int time) {
    Track track = tracks.of(id);
    int arrival = track.arrival(time);
    int departure = track.departure(time);
    int last = Math.min(tracks.length(), departure - 1);
    if (track.cell(time) == Track.GONE) {
      return -1;
    }
    if (track.lastUse(last) >= arrival) {
      return dice.roll(ofUsedRests) ? track.lastUse(last) - 1 : -1;
    }
    boolean seesEvent = !tracks.isWord(id) && arrival > 0 && tracks.nextEvent(arrival) <= departure;
    boolean leavesUnpushed =
        departure != Track.NEVER
            && ((track.bit & tracks.at(departure).agents()) != 0
                || track.cell(departure) == Track.GONE);
    int idle =
        arrival == 0
            ? (departure == Track.NEVER ? ofLastingRests : 0)
            : last > arrival ? ofIdleRests : 0;
    return dice.roll(seesEvent || leavesUnpushed ? ofUsedRests : idle) ? last : -1;
  }

  int[] ofRules(Rulebook rules) {
    int[] row = rowByRules.get(rules.signature());
    if (row == null) {
      row = budget.ints(times);
      for (int i = 0; i < times; i++) {
        Rulebook own = tracks.at(first + i).rules();
        boolean asBefore = i > 0 && own.signature() == tracks.at(first + i - 1).rules().signature();
        row[i] = asBefore ? row[i - 1] : price(own, rules);
      }
      rowByRules.put(rules.signature(), row);
    }
    return row;
  }

  private int price(Rulebook own, Rulebook rules) {
    int price = 0;
    for (String rule : Sets.symmetricDifference(own.active(), rules.active())) {
      price += rulePrices.computeIfAbsent(rule, absent -> dice.roll(ofRules) ? aRule : 0);
    }
    return price;
  }

  /** The entry that a row for this many objects would have at an index. */
  int ofPopulation(int population, int index) {
    return anObject
        * Math.min(MOST_MISCOUNTED, Math.abs(population - tracks.at(first + index).population()));
  }
}
