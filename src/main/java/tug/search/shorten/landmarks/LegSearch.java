package tug.search.shorten.landmarks;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.engine.Board;
import tug.engine.Game;
import tug.engine.Rulebook;
import tug.heuristic.model.NoveltyTable;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Route;
import tug.search.core.Deadline;
import tug.search.core.Expander;
import tug.search.shorten.tracks.RouteTracks;
import tug.search.shorten.tracks.Workbench;
import tug.state.Codec;
import tug.state.Heap;
import tug.state.Key;
import tug.state.MemoryBudget;

/**
 * Searches from one landmark to the next, up to a win. Each {@link Leg} is a weighted A* with its
 * own queue, and the legs take turns. So an early leg goes on offering other ways to its landmark
 * while a later one finds out that the first was a dead end.
 *
 * <p>Most successors are never expanded, so one is kept only as its parent and its turn.
 */
final class LegSearch implements Expander.Visitor {
  /**
   * When to stop: after so many expansions that have got no nearer, before and after the first win.
   */
  record Patience(int toWin, int toImprove) {}

  /** What a move that has been played costs. The other prices are drawn. */
  private static final int MOVE = 4;

  private static final int[] MOVES_LEFT = {3, 4, 5, 9};
  private static final int[] MOVES_OF_NEXT_LEG = {0, 1, 2, 4};
  private static final int[] LOST_RULES = {8, 8, 50};

  /**
   * Boards are alike if they differ only in what the leg is not about. Each further one costs more.
   */
  private static final int[] LIKE_BOARDS = {3, 10, 30};

  private static final int LEGS_FORESEEN = 3;

  /**
   * The first arrivals at a landmark try the route's own moves from there, and ever fewer later.
   */
  private static final int EAGER_RECITALS = 8;

  // An entry of a queue is [cost][chance][moves], with [parent][turn].
  private static final int MOVES_BITS = 24;
  private static final int CHANCE_BITS = 4;

  // What is kept of like boards is [least cost][their number since].
  private static final int COUNT_BITS = 12;
  private static final int COUNT_MASK = (1 << COUNT_BITS) - 1;

  // A node's record. Its key follows.
  private static final int PARENT = 0;
  private static final int TURN = 1;
  private static final int KEY_LENGTH = 2;
  private static final int KEY = 3;
  private static final int NONE = -1;

  /** About what a successor takes in the hash tables. */
  private static final int BYTES_A_SUCCESSOR = 32;

  private final Workbench bench;
  private final Expander expander;
  private final Game game;
  private final Board board;
  private final RouteTracks tracks;
  private final Deadline deadline;
  private final MemoryBudget budget;
  private final Leg[] legs;
  private final Heap[] queues;
  private final int[] arrivals;
  private final IntArrayList nodes = new IntArrayList();
  private final Long2IntOpenHashMap movesByState = new Long2IntOpenHashMap();
  private final Long2IntOpenHashMap likes = new Long2IntOpenHashMap();

  private final int aMoveLeft;
  private final int aMoveOfNextLeg;
  private final int aLostRule;
  private final int aLikeBoard;
  private final boolean winsAnywhere;

  // The node being expanded.
  private int node;
  private int leg;
  private int moves;
  private int population;

  private int farthest;
  private int leastLeft = Integer.MAX_VALUE;
  private int sinceProgress;

  private int tooMany;
  private int winParent = NONE;
  private int winTurn;
  private Route winRest = Route.EMPTY;

  LegSearch(
      Workbench bench, Expander expander, RouteTracks tracks, List<Leg> plan, Deadline deadline) {
    this.bench = bench;
    this.expander = expander;
    this.tracks = tracks;
    this.deadline = deadline;
    game = bench.position.game();
    board = bench.board;
    budget = bench.newBudget();
    legs = plan.toArray(new Leg[0]);
    queues = new Heap[legs.length];
    Arrays.setAll(queues, i -> Heap.withPayloads(budget));
    arrivals = new int[legs.length];
    movesByState.defaultReturnValue(Integer.MAX_VALUE);
    aMoveLeft = bench.dice.oneOf(MOVES_LEFT);
    aMoveOfNextLeg = bench.dice.oneOf(MOVES_OF_NEXT_LEG);
    aLostRule = bench.dice.oneOf(LOST_RULES);
    aLikeBoard = bench.dice.oneOf(LIKE_BOARDS);
    winsAnywhere = bench.dice.random().nextBoolean();
  }

  /**
   * Returns the fewest moves that it finds to win from the board as it stands, up to some number.
   */
  @Nullable Route run(int mostMoves, Patience patience) {
    tooMany = mostMoves + 1;
    expand(NONE, 0, bench.pack());
    boolean goesOn = true;
    while (goesOn
        && sinceProgress < (winParent == NONE ? patience.toWin : patience.toImprove)
        && !deadline.passed()) {
      goesOn = false;
      for (int each = 0; each <= farthest; each++) {
        goesOn |= advance(each);
        // Until there is a win, the farthest leg gets half of the work.
        goesOn |= winParent == NONE && advance(farthest);
      }
    }
    return winParent == NONE ? null : winningMoves();
  }

  /** The first landmark that it has not reached. */
  Landmark obstacle() {
    return legs[farthest].landmark;
  }

  /** Expands a leg's best new state, and returns whether it had one. */
  private boolean advance(int which) {
    Heap queue = queues[which];
    while (!queue.isEmpty() && deadline.takeTurn()) {
      int parent = (int) (queue.leastPayload() >>> Integer.SIZE);
      int turn = (int) queue.leastPayload();
      moves = (int) queue.removeLeast() & (1 << MOVES_BITS) - 1;
      if (moves + 1 < tooMany) {
        unpack(parent);
        expander.redo(turn);
        Key key = bench.pack();
        long state = key.longHash() + which;
        if (moves < movesByState.get(state)) {
          movesByState.put(state, moves);
          leg = which;
          expand(parent, turn, key);
          return true;
        }
      }
    }
    return false;
  }

  private void unpack(int at) {
    bench.position.unpack(nodes.elements(), at + KEY, nodes.getInt(at + KEY_LENGTH), Codec.NO_SPOT);
  }

  private void expand(int parent, int turn, Key key) {
    node = nodes.size();
    nodes.add(parent);
    nodes.add(turn);
    nodes.add(key.length());
    nodes.addElements(nodes.size(), key.ints(), 0, key.length());
    // Unpacking may number the objects otherwise, and each turn must be one that can be redone.
    unpack(node);
    population = board.population();
    sinceProgress++;
    int likesBefore = likes.size();
    expander.expand(this, deadline);
    budget.take(
        2L * Integer.BYTES * (KEY + key.length())
            + BYTES_A_SUCCESSOR * (1L + likes.size() - likesBefore));
  }

  @Override
  public void visit(int movesFromParent) {
    int total = moves + movesFromParent;
    if (total >= tooMany) {
      expander.stop();
      return;
    }
    if (game.outcome() == Outcome.WON) {
      win(total, Route.EMPTY);
      return;
    }
    Rulebook rules = game.rules();
    int at = leg;
    int left = legs[at].measure(true);
    for (int mark = expander.turnMark();
        legs[at].isReached(rules, mark, population);
        mark = board.mark()) {
      left = legs[++at].measure(true);
    }
    if (at > leg) {
      tryOwnMoves(at, total);
    }
    left += legs[at].measureWalk(bench.features.steered(), rules);
    left = winsAnywhere && at == legs.length - 1 ? bench.features.distance(board) : left;
    // The guess may be far too high, so only a part of it counts towards giving a board up.
    if (total + left / 4 < tooMany && total + left / 2 <= legs[at].latest) {
      enqueue(at, total, left, rules);
    }
  }

  private void tryOwnMoves(int arrivedAt, int total) {
    int time = legs[arrivedAt - 1].landmark.time();
    if (total + tracks.length() - time < tooMany
        && tracks.hasPlayerAsAt(time)
        && bench.dice.random().nextInt(++arrivals[arrivedAt]) < EAGER_RECITALS) {
      Route rest = tracks.recite(time, deadline);
      if (rest != null) {
        win(total, rest);
      }
    }
  }

  private void win(int total, Route rest) {
    tooMany = total + rest.length();
    winParent = node;
    winTurn = expander.turn();
    winRest = rest;
    sinceProgress = 0;
  }

  private void enqueue(int at, int total, int left, Rulebook rules) {
    int cost = MOVE * total + aMoveLeft * left + aLostRule * legs[at].lostRules(rules);
    for (int later = at + 1;
        aMoveOfNextLeg > 0 && later < legs.length && later <= at + LEGS_FORESEEN;
        later++) {
      cost += aMoveOfNextLeg * legs[later].measure(false) / (later == at + 1 ? 1 : 2);
    }
    long likeness =
        NoveltyTable.mix(
            NoveltyTable.mix(legs[at].places() + at, rules.signature()), board.population());
    cost += aLikeBoard * countLikes(likeness, cost);
    long rank = (long) cost << CHANCE_BITS | bench.dice.random().nextInt(1 << CHANCE_BITS);
    queues[at].add(rank << MOVES_BITS | total, (long) node << Integer.SIZE | expander.turn());
    if (at > farthest || (at == farthest && left < leastLeft)) {
      farthest = at;
      leastLeft = left;
      sinceProgress = 0;
    }
  }

  /** The number of like boards from the cheapest on, or 0 if this one is cheaper still. */
  private int countLikes(long likeness, int cost) {
    int seen = likes.get(likeness);
    if (seen == 0 || cost < seen >>> COUNT_BITS) {
      likes.put(likeness, cost << COUNT_BITS | 1);
      return 0;
    }
    likes.put(likeness, (seen & COUNT_MASK) == COUNT_MASK ? seen : seen + 1);
    return seen & COUNT_MASK;
  }

  private Route winningMoves() {
    Deque<List<Move>> parts = new ArrayDeque<>(List.of(winRest.moves()));
    for (int at = winParent, turn = winTurn;
        at != NONE;
        turn = nodes.getInt(at + TURN), at = nodes.getInt(at + PARENT)) {
      int taken = turn;
      unpack(at);
      expander.expand(
          length -> {
            if (expander.turn() == taken) {
              parts.addFirst(expander.movesTaken());
              expander.stop();
            }
          },
          Deadline.never());
    }
    return new Route(parts.stream().flatMap(List::stream).toList());
  }
}
