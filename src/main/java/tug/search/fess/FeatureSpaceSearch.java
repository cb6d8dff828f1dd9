package tug.search.fess;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tug.engine.Board;
import tug.engine.Game;
import tug.heuristic.Guide;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Route;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.Heap;
import tug.state.Ages;
import tug.state.Bounds;
import tug.state.Codec;
import tug.state.Key;
import tug.state.MemoryBudget;
import tug.state.Position;
import tug.state.StateRegistry;

/**
 * Looks for any route in the order that a rule set's {@link Guide} suggests, after Shoham and
 * Schaeffer's feature space search. It proves nothing.
 *
 * <p>States with the same features share a cell, and the cells take turns. In its turn a cell plays
 * the plan whose way from the start has strayed least from the guide's advice. So each kind of
 * progress is followed up, and no dead end can take all the time. A node's mark is its plan.
 */
final class FeatureSpaceSearch implements Guide.Proposals {
  private static final int MOST_WEIGHT = (int) (Long.MAX_VALUE / Guide.RANKS);

  /** A plan's payload is {@code [node:32][plan:32]}. */
  private record FeatureCell(long features, Heap plans) {}

  private final Findings findings;
  private final Position position;
  private final Game game;
  private final Guide guide;
  private final MemoryBudget budget;
  private final StateRegistry registry;
  private final Consumer<Move> play;
  private final Key key = new Key();
  private final int startSpot;
  private final Long2ObjectMap<FeatureCell> cellsByFeatures = new Long2ObjectOpenHashMap<>();
  private final List<FeatureCell> cells = new ArrayList<>();
  private int turn;
  private Deadline until = Deadline.never();
  private boolean cutShort;

  // The node whose plans are being proposed.
  private int node;
  private int nodeWeight;
  private FeatureCell nodeCell;

  FeatureSpaceSearch(Findings findings, int variant, Limits limits) {
    Position whole = findings.puzzle().newPosition(Ages.MERGED);
    this.findings = findings;
    // The guide does its own pruning.
    position = whole.withBounds(Bounds.BLIND);
    guide = findings.puzzle().guides().orElseThrow().newGuide(position, variant, limits.seed());
    game = position.game();
    play = this::play;
    int walker = position.walking().walker();
    startSpot = walker == Board.NONE ? Codec.NO_SPOT : position.codec().spot(walker);
    budget = new MemoryBudget(limits.memoryBytes());
    registry = new StateRegistry(budget);
    nodeCell = new FeatureCell(Guide.LOST, Heap.withPayloads(budget));
  }

  /**
   * Goes on for this many more nodes, or until the level is decided or the time is up.
   *
   * @return false if it has run out of plans
   * @throws MemoryBudget.Exhausted after which it cannot go on
   */
  boolean search(int moreNodes, Deadline deadline) {
    until = deadline;
    long nodeLimit = (long) registry.size() + moreNodes;
    if (registry.size() == 0) {
      add(StateRegistry.NONE, 0, 0, nodeCell);
    }
    for (int idle = 0; idle < cells.size(); turn = (turn + 1) % cells.size()) {
      FeatureCell cell = cells.get(turn);
      idle = cell.plans.isEmpty() ? idle + 1 : 0;
      for (boolean added = false; !added && !cell.plans.isEmpty(); ) {
        if (registry.size() >= nodeLimit || findings.isDecided() || deadline.passed()) {
          findings.count(registry.size(), budget.usedBytes());
          return true;
        }
        added = tryFirstPlan(cell);
      }
    }
    return false;
  }

  /** Returns whether the plan led to a state that is new and not lost. */
  private boolean tryFirstPlan(FeatureCell cell) {
    long payload = cell.plans.leastPayload();
    long priority = cell.plans.removeLeast();
    int weight = (int) (priority / Guide.RANKS);
    int parent = (int) (payload >>> Integer.SIZE);
    int plan = (int) payload;
    registry.unpack(parent, position);
    cutShort = false;
    guide.spell(plan, play);
    if (cutShort) {
      cell.plans.add(priority, payload);
      return false;
    }
    if (game.outcome() == Outcome.WON) {
      findings.count(registry.size(), budget.usedBytes());
      findings.offer(route(parent, plan), "fess");
    }
    return game.outcome() == Outcome.PLAYING && add(parent, plan, weight, cell);
  }

  private void play(Move move) {
    if (game.outcome() == Outcome.PLAYING) {
      game.turn(move);
      cutShort |= !until.takeTurn();
    }
  }

  private boolean add(int parent, int plan, int weight, FeatureCell parentCell) {
    key.pack(position.codec(), position.walking().walker());
    node = registry.intern(key, guide.read());
    long features = registry.added() ? guide.features() : Guide.LOST;
    if (features == Guide.LOST) {
      return false;
    }
    registry.setParent(node, parent);
    registry.setMark(node, plan);
    // A setback stays in the cell of its best ancestor, or there would be no end of cells.
    nodeCell = features < parentCell.features ? cellOf(features) : parentCell;
    nodeWeight = weight;
    guide.propose(this);
    return true;
  }

  private FeatureCell cellOf(long features) {
    FeatureCell cell = cellsByFeatures.get(features);
    if (cell == null) {
      cell = new FeatureCell(features, Heap.withPayloads(budget));
      cellsByFeatures.put(features, cell);
      cells.add(cell);
    }
    return cell;
  }

  @Override
  public void add(int plan, int weight, long rank) {
    nodeCell.plans.add(
        Math.min(nodeWeight + weight, MOST_WEIGHT) * Guide.RANKS + rank,
        (long) node << Integer.SIZE | Integer.toUnsignedLong(plan));
  }

  /** Nodes keep only a stand-in for the walker's cell, so the walks are worked out afresh. */
  private Route route(int lastNode, int lastPlan) {
    IntArrayList plans = IntArrayList.of(lastPlan);
    int at = lastNode;
    for (; registry.parent(at) != StateRegistry.NONE; at = registry.parent(at)) {
      plans.add(registry.mark(at));
    }
    int[] start = registry.key(at);
    position.unpack(start, 0, start.length, startSpot);
    List<Move> moves = new ArrayList<>();
    Consumer<Move> replay =
        move -> {
          if (game.outcome() == Outcome.PLAYING) {
            game.turn(move);
            moves.add(move);
          }
        };
    for (int i = plans.size() - 1; i >= 0; i--) {
      guide.spell(plans.getInt(i), replay);
    }
    return new Route(moves);
  }
}
