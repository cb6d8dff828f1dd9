package tug.content.sokoban.guide;

import com.google.common.primitives.Ints;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tug.content.sokoban.reachability.BoxMap;
import tug.content.sokoban.reachability.BoxReachability;
import tug.content.sokoban.reachability.Plans;
import tug.content.sokoban.reachability.Regions;
import tug.state.Heap;
import tug.state.MemoryBudget;

/**
 * Shoham and Schaeffer's feature space search. States with the same features share a cell, and the
 * cells take turns. In its turn a cell plays the plan that looks best, less a charge for each time
 * that the way to it has strayed from the advice. So each kind of progress is followed up, and no
 * dead end can take all the time.
 */
final class FeatureSpaceSearch {

  /** Stands in a queue for all of a node's plans that are not advised. */
  private static final int THE_REST = -1;

  // Half of the turns go to the least visited of a few new cells and a few of any age.
  private static final int NEWEST_CELLS = 8;
  private static final int DRAWS = 8;

  // A plan strays once more for each of these numbers of better ones that are much like it.
  private static final int A_FEW_BETTER = 2;
  private static final int MANY_BETTER = 9;

  /**
   * A plan is queued as {@code [cost:32][strays:32]}, with the payload {@code [node:32][plan:32]}.
   */
  private static final class FeatureCell {
    final long features;
    final Heap plans;
    int visits;

    FeatureCell(long features, Heap plans) {
      this.features = features;
      this.plans = plans;
    }
  }

  private final Workshop shop;
  private final BoxMap map;
  private final Regions regions;
  private final Advisors advisors;
  private final Style style;
  private final boolean keepsOrder;
  private final RandomGenerator random;
  private final MemoryBudget budget;
  private final PlanTree tree;
  private final int[] boxes;
  private final Long2ObjectMap<FeatureCell> cellsByFeatures = new Long2ObjectOpenHashMap<>();
  private final List<FeatureCell> cells = new ArrayList<>();
  private int turn;

  FeatureSpaceSearch(
      PlanTree tree,
      PackingOrder packing,
      Style style,
      RandomGenerator random,
      MemoryBudget budget) {
    this.tree = tree;
    shop = tree.shop;
    this.style = style;
    this.random = random;
    this.budget = budget;
    map = shop.map;
    regions = shop.regions;
    advisors = new Advisors(shop, packing, random);

    keepsOrder = style.keepsOrder() && shop.lone.way == BoxReachability.Way.PUSH;
    boxes = new int[shop.heading.origins.length];
    tree.setOut(() -> expand(0, null));
  }

  Foray.Fortune advance() {
    return tree.advance(this::visitNextCell, !keepsOrder);
  }

  /** Returns false if no cell has a plan left. */
  private boolean visitNextCell() {
    FeatureCell cell = random.nextBoolean() ? neglectedCell() : null;
    for (int idle = 0; cell == null && idle < cells.size(); idle++) {
      turn = (turn + 1) % cells.size();
      cell = cells.get(turn).plans.isEmpty() ? null : cells.get(turn);
    }
    if (cell == null) {
      return false;
    }
    cell.visits++;
    for (boolean added = false; !added && !cell.plans.isEmpty(); ) {
      added = tryFirstPlan(cell);
    }
    return true;
  }

  private @Nullable FeatureCell neglectedCell() {
    FeatureCell least = null;
    for (int draw = 0; draw < DRAWS && !cells.isEmpty(); draw++) {
      int among = draw % 2 == 0 ? Math.min(NEWEST_CELLS, cells.size()) : cells.size();
      FeatureCell cell = cells.get(cells.size() - 1 - random.nextInt(among));
      if (!cell.plans.isEmpty() && (least == null || cell.visits < least.visits)) {
        least = cell;
      }
    }
    return least;
  }

  /** Returns whether the plan led to a state that is new and not lost. */
  private boolean tryFirstPlan(FeatureCell cell) {
    long payload = cell.plans.leastPayload();
    int strays = (int) cell.plans.removeLeast();
    int parent = (int) (payload >>> Integer.SIZE);
    int plan = (int) payload;
    if (!tree.load(parent)) {
      return false;
    }
    if (plan == THE_REST) {
      enqueueTheRest(cell, parent, strays);
      return false;
    }
    if (!tree.play(parent, plan)) {
      return false;
    }
    if (tree.hasArrived()) {
      return true;
    }
    int box = Plans.to(plan);
    if (shop.frozenGoals.isLost(map.list(boxes), regions.corner())
        || shop.learner.closesLostCorral(map, regions, box)) {
      return false;
    }
    advisors.wear.use(box);
    expand(strays, cell);
    return true;
  }

  private void expand(int strays, @Nullable FeatureCell parentCell) {
    long features = advisors.measure().features(style.detail());
    if (keepsOrder && advisors.breaksOrder()) {
      return;
    }
    tree.rate(features);
    // A setback stays in the cell of its best ancestor, or there would be no end of cells.
    FeatureCell cell =
        parentCell == null || features < parentCell.features ? cellOf(features) : parentCell;
    advisors.advise();
    int bestOfTheRest = Advisors.LOST;
    for (int i = 0; i < advisors.count(); i++) {
      if (advisors.isAdvised(i)) {
        enqueue(cell, tree.newest(), advisors.plan(i), strays, advisors.rank(i));
      } else {
        bestOfTheRest = Math.min(bestOfTheRest, advisors.rank(i));
      }
    }
    enqueue(cell, tree.newest(), THE_REST, strays + 1, bestOfTheRest);
  }

  /** Few nodes get this far, so listing their plans again is cheaper than keeping them. */
  private void enqueueTheRest(FeatureCell cell, int node, int strays) {
    regions.reach(map.blocked, tree.player(node));
    advisors.measure();
    advisors.advise();
    for (int i = 0; i < advisors.count(); i++) {
      int better = advisors.betterNearby(i);
      int more = (better >= A_FEW_BETTER ? 1 : 0) + (better >= MANY_BETTER ? 1 : 0);
      enqueue(cell, node, advisors.plan(i), strays + more, advisors.rank(i));
    }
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

  private void enqueue(FeatureCell cell, int node, int plan, int strays, int rank) {
    if (rank != Advisors.LOST) {
      long cost = Ints.saturatedCast(rank + (long) strays * style.strayCost());
      cell.plans.add(
          cost << Integer.SIZE | strays,
          (long) node << Integer.SIZE | Integer.toUnsignedLong(plan));
    }
  }
}
