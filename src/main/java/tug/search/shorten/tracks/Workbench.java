package tug.search.shorten.tracks;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import tug.engine.Bitboards;
import tug.engine.Board;
import tug.heuristic.DomainFeatures;
import tug.heuristic.model.NoveltyTable;
import tug.level.Move;
import tug.level.Route;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.RouteFilter;
import tug.state.Ages;
import tug.state.Codec;
import tug.state.Key;
import tug.state.MemoryBudget;
import tug.state.Position;

/** One thread's board for shortening routes, with what it keeps from one route to the next. */
public final class Workbench {
  public final Position position;
  public final Board board;
  public final DomainFeatures features;
  public final RouteFilter filter;
  public final Dice dice;

  private final long memoryBytes;
  private final Key key = new Key();
  private final int[] startKey;
  private final Long2ObjectMap<Maze> mazes = new Long2ObjectOpenHashMap<>();
  private final IntArrayList scratch = new IntArrayList();
  private MemoryBudget ofMazes;
  private @Nullable RouteTracks lastTracks;

  public Workbench(Findings findings, long seed, long memoryBytes) {
    this.memoryBytes = memoryBytes;
    position = findings.puzzle().newPosition(Ages.KEPT);
    board = position.board();
    features = findings.puzzle().newFeatures(position);
    filter = findings.filter();
    dice = new Dice(new SplittableRandom(seed));
    startKey = pack().toArray();
    ofMazes = newBudget();
  }

  /** For one of the few things that are held at a time. */
  public MemoryBudget newBudget() {
    return new MemoryBudget(memoryBytes / 4);
  }

  /** Frees all that can be worked out again. */
  public void forget() {
    mazes.clear();
    ofMazes = newBudget();
    lastTracks = null;
  }

  /** The key holds until the next call. */
  public Key pack() {
    return key.pack(position.codec(), Board.NONE);
  }

  /** Sets the board as it is after the first moves of a route that wins. */
  public void goTo(Route route, int moves, Deadline deadline) {
    position.unpack(startKey, 0, startKey.length, Codec.NO_SPOT);
    route.moves().subList(0, moves).forEach(position.game()::replay);
    deadline.countTurns(moves);
  }

  /** A winning route, less each stretch that ends in the state in which it began. */
  public Route withoutLoops(Route route, Deadline deadline) {
    goTo(route, 0, deadline);
    deadline.countTurns(route.length());
    long[] states = new long[route.length()];
    Long2IntOpenHashMap lastTimes = new Long2IntOpenHashMap();
    for (int time = 0; time < states.length; time++) {
      states[time] = pack().longHash();
      lastTimes.put(states[time], time);
      position.game().replay(route.moves().get(time));
    }
    List<Move> kept = new ArrayList<>();
    for (int time = 0; time < states.length; time++) {
      time = lastTimes.get(states[time]);
      kept.add(route.moves().get(time));
    }
    return new Route(kept);
  }

  /** It is the same object for as long as the same route is asked for. */
  public RouteTracks tracksOf(Route route, Deadline deadline) {
    if (lastTracks == null || !lastTracks.route.equals(route)) {
      lastTracks = new RouteTracks(this, route, deadline);
    }
    return lastTracks;
  }

  /** That of the board as it stands. */
  Maze maze(long[] clutter) {
    long loose = features.pushables() | features.steered();
    long symbols = features.symbols();
    long stopThings =
        symbols == 0
            ? features.barriers()
            : features.barriersTo(Long.numberOfTrailingZeros(symbols));
    long[] closedToPlayer = cellsWith(features.barriers() & ~loose);
    long[] closedToThings = cellsWith(stopThings & ~loose);
    long hash =
        NoveltyTable.mix(
            NoveltyTable.mix(Bitboards.hash(closedToPlayer), Bitboards.hash(closedToThings)),
            Bitboards.hash(clutter));
    return mazes.computeIfAbsent(
        hash,
        absent ->
            new Maze(board.grid(), closedToPlayer, closedToThings, clutter, ofMazes, scratch));
  }

  private long[] cellsWith(long kinds) {
    long[] cells = new long[board.grid().words()];
    Arrays.setAll(cells, word -> board.cellsWith(kinds, word));
    return cells;
  }
}
