package tug.search.shorten.pursuit;

import com.google.common.collect.Lists;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;
import tug.engine.Board;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Route;
import tug.search.core.Deadline;
import tug.search.core.Expander;
import tug.search.shorten.tracks.Dice;
import tug.search.shorten.tracks.RouteTracks;
import tug.search.shorten.tracks.Track;
import tug.search.shorten.tracks.Workbench;
import tug.state.Codec;
import tug.state.Key;
import tug.state.MemoryBudget;
import tug.state.Position;
import tug.state.Walking;

/**
 * A beam search that chases a stretch of a route and tries to overtake it. At each number of moves
 * it keeps the route's own state, and the few with the least {@link Lag}. It plays single moves, so
 * it takes no longer where several things move at once. An index counts the stretch's moves.
 */
public final class Pursuit implements Expander.Visitor {
  private static final int[] STRETCHES = {25, 50, 120};
  private static final int[] WIDTHS = {32, 128, 128, 512};

  /** No more than one in this many of a layer's states may have the same lag. */
  private static final int[] VARIETIES = {4, 16, 64};

  /**
   * After the stretch a narrow beam goes on for these moves, to mend what its changes have upset.
   */
  private static final int MENDING = 100;

  private static final int NARROWING = 8;

  // A state is compared with this many of the route's boards round the one that its parent is like.
  private static final int BEHIND = 3;
  private static final int SPAN = 12;

  // A state's record in its layer. Its key follows.
  private static final int NODE = 0;
  private static final int INDEX = 1;
  private static final int LAG = 2;
  private static final int ON_ROUTE = 3;
  private static final int KEY_LENGTH = 4;
  private static final int KEY = 5;

  private static final int NONE = -1;
  private static final int CHANCE_BITS = 8;
  private static final int BYTES_A_NODE = 48;

  private final Workbench bench;
  private final Board board;
  private final Expander expander;
  private final RouteTracks tracks;
  private final Deadline deadline;
  private final MemoryBudget budget;
  private final RandomGenerator random;
  private final int first;
  private final int lastIndex;
  private final Lag lag;

  private final Long2IntOpenHashMap indexByState = new Long2IntOpenHashMap();
  private final Long2IntOpenHashMap nodeByState = new Long2IntOpenHashMap();
  private final IntArrayList parents = new IntArrayList();
  private final IntArrayList lastMoves = new IntArrayList();

  private IntArrayList layer = new IntArrayList();
  private IntArrayList nextLayer = new IntArrayList();

  /** Entries of [lag][chance][where the record is] for the next layer. */
  private final LongArrayList ranks = new LongArrayList();

  private int firstOfNextLayer;

  // Lags by index. Those of a state are the start's, plus what the journal shows to have changed.
  private final int[] ofStart;
  private final int[] ofParent = new int[SPAN];
  private final int[] ofChild = new int[SPAN];
  private final BitSet counted = new BitSet();

  // The state being expanded.
  private int parent;
  private int parentMark;
  private int earliest;
  private int span;

  private int winner = NONE;
  private int winners;
  private Route afterWinner = Route.EMPTY;

  private Pursuit(Workbench bench, RouteTracks tracks, int first, int stretch, Deadline deadline) {
    this.bench = bench;
    this.tracks = tracks;
    this.first = first;
    this.deadline = deadline;
    board = bench.board;
    random = bench.dice.random();
    budget = bench.newBudget();
    Position whole = bench.position;
    expander =
        new Expander(
            new Position(whole.game(), whole.codec(), Walking.NEVER, whole.bounds()), bench.filter);
    lastIndex = Math.min(tracks.length() - first, stretch + MENDING);
    lag = new Lag(bench, tracks, first, first + lastIndex, budget);
    indexByState.defaultReturnValue(NONE);
    nodeByState.defaultReturnValue(NONE);
    ofStart = new int[lastIndex + 1];
    for (int index = 0; index <= lastIndex; index++) {
      indexByState.put(tracks.at(first + index).state(), index);
      ofStart[index] = Lag.MOVE * (lastIndex - index);
    }
    board.rewind(0);
    for (int id = 0; id < board.idCount(); id++) {
      if (!tracks.of(id).staysPut()) {
        int[] row = lag.ofObject(id, board.kind(id), Track.cellOf(board, id));
        Arrays.setAll(ofStart, index -> ofStart[index] + row[index]);
      }
    }
  }

  /** Chases a stretch that it draws. The result is no longer, and may be the route itself. */
  public static Route of(Route route, Workbench bench, Deadline deadline) {
    Dice dice = bench.dice;
    int stretch = dice.oneOf(STRETCHES);
    int first =
        Math.max(0, dice.random().nextInt(-stretch / 2, Math.max(1, route.length() - stretch / 2)));
    Pursuit pursuit = new Pursuit(bench, bench.tracksOf(route, deadline), first, stretch, deadline);
    return pursuit.run(stretch, dice.oneOf(WIDTHS), dice.oneOf(VARIETIES));
  }

  private Route run(int stretch, int width, int variety) {
    bench.goTo(tracks.route, first, deadline);
    Key key = bench.pack();
    nodeByState.put(key.longHash(), 0);
    addRecord(addNode(NONE, 0), 0, 0, true, key);
    for (int moves = 0; moves < lastIndex && winner == NONE && !deadline.passed(); moves++) {
      int most = moves < stretch ? width : width / NARROWING + 1;
      expandLayer(most, Math.max(1, most / variety));
    }
    if (winner == NONE) {
      return tracks.route;
    }
    List<Move> moves = new ArrayList<>();
    for (int node = winner; node != 0; node = parents.getInt(node)) {
      moves.add(Move.of(lastMoves.getInt(node)));
    }
    return tracks
        .route
        .prefix(first)
        .followedBy(new Route(Lists.reverse(moves)))
        .followedBy(afterWinner);
  }

  private void expandLayer(int width, int mostAlike) {
    IntArrayList spent = layer;
    layer = nextLayer;
    nextLayer = spent;
    nextLayer.clear();
    budget.take((long) BYTES_A_NODE * (parents.size() - firstOfNextLayer));
    firstOfNextLayer = parents.size();
    long[] ranked = ranks.toLongArray();
    ranks.clear();
    Arrays.sort(ranked);
    Long2IntOpenHashMap likes = new Long2IntOpenHashMap();
    int[] records = layer.elements();
    int left = width;
    for (long rank : ranked) {
      int at = (int) rank;
      long likeness = (long) records[at + LAG] << Integer.SIZE | records[at + INDEX];
      if (records[at + ON_ROUTE] != 0 || (left > 0 && likes.addTo(likeness, 1) < mostAlike)) {
        left--;
        expand(records, at);
      }
    }
  }

  private void expand(int[] records, int at) {
    bench.position.unpack(records, at + KEY, records[at + KEY_LENGTH], Codec.NO_SPOT);
    parent = records[at + NODE];
    parentMark = board.mark();
    earliest = Math.max(0, records[at + INDEX] - BEHIND);
    span = Math.min(SPAN, ofStart.length - earliest);
    System.arraycopy(ofStart, earliest, ofParent, 0, span);
    addChanges(0, ofParent);
    expander.expand(this, deadline);
  }

  private void addChanges(int mark, int[] lags) {
    counted.clear();
    for (int change = mark; change < board.mark(); change++) {
      int id = board.changedId(change);
      if (id >= 0 && !counted.get(id)) {
        counted.set(id);
        int old = board.oldPlace(change);
        int from = old < 0 ? Track.GONE : old & Board.CELL_MASK;
        int to = Track.cellOf(board, id);
        if (from != to) {
          int[] before = lag.ofObject(id, board.kind(id), from);
          int[] after = lag.ofObject(id, board.kind(id), to);
          for (int i = 0; i < span; i++) {
            lags[i] += after[earliest + i] - before[earliest + i];
          }
        }
      }
    }
  }

  @Override
  public void visit(int moves) {
    int move = expander.turnMove().ordinal();
    if (bench.position.game().outcome() == Outcome.WON) {
      win(move, Route.EMPTY);
      return;
    }
    Key key = bench.pack();
    long state = key.longHash();
    int twin = nodeByState.putIfAbsent(state, parents.size());
    if (twin != NONE) {
      // A route that drifts among its equals comes upon new ways down.
      if (twin >= firstOfNextLayer && random.nextBoolean()) {
        parents.set(twin, parent);
        lastMoves.set(twin, move);
      }
      return;
    }
    System.arraycopy(ofParent, 0, ofChild, 0, span);
    addChanges(parentMark, ofChild);
    int[] ofRules = lag.ofRules(bench.position.game().rules());
    int nearest = 0;
    for (int i = 0; i < span; i++) {
      ofChild[i] += ofRules[earliest + i] + lag.ofPopulation(board.population(), earliest + i);
      nearest = ofChild[i] < ofChild[nearest] ? i : nearest;
    }
    int onRoute = indexByState.get(state);
    int index = onRoute == NONE ? earliest + nearest : onRoute;
    addRecord(addNode(parent, move), index, ofChild[nearest], onRoute != NONE, key);
    if (index == lastIndex && first + index < tracks.length() && winner == NONE) {
      Route rest = tracks.recite(first + index, deadline);
      if (rest != null) {
        win(move, rest);
      }
    }
  }

  /** Of the wins in one layer, each is as likely to be kept. */
  private void win(int move, Route rest) {
    if (random.nextInt(++winners) == 0) {
      winner = addNode(parent, move);
      afterWinner = rest;
    }
  }

  private int addNode(int from, int move) {
    parents.add(from);
    lastMoves.add(move);
    return parents.size() - 1;
  }

  private void addRecord(int node, int index, int guess, boolean onRoute, Key key) {
    long rank = (long) guess << CHANCE_BITS | random.nextInt(1 << CHANCE_BITS);
    ranks.add(rank << Integer.SIZE | nextLayer.size());
    nextLayer.add(node);
    nextLayer.add(index);
    nextLayer.add(guess);
    nextLayer.add(onRoute ? 1 : 0);
    nextLayer.add(key.length());
    nextLayer.addElements(nextLayer.size(), key.ints(), 0, key.length());
  }
}
