package tug.content.sokoban.guide;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import tug.content.sokoban.reachability.BoxMap;
import tug.content.sokoban.reachability.Plans;
import tug.content.sokoban.reachability.Regions;
import tug.state.MemoryBudget;
import tug.state.StateRegistry;

/**
 * The states of one {@link Foray}, each one {@link Plans plan} from its parent. It has arrived once
 * it has a state that wins, or one that is in the last tree of the other way.
 *
 * <p>A node's mark is the number of patterns that it is known not to have, or {@link #LOST}.
 */
final class PlanTree {
  private static final int LOST = -1;

  final Workshop shop;
  private final Workshop other;
  private final BoxMap map;
  private final Regions regions;
  private final StateRegistry registry;
  private final int patience;

  private int newest;
  private int best = StateRegistry.NONE;
  private long bestScore = Long.MAX_VALUE;
  private int nodesAtBest;
  private boolean arrived;

  /** The way on from the best node, if that is known from the other way. */
  private List<Arrangement> onward = List.of();

  /** The patience is the number of nodes that may be made in vain. */
  PlanTree(Workshop shop, Workshop other, int patience, MemoryBudget budget) {
    this.shop = shop;
    this.other = other;
    this.patience = patience;
    map = shop.map;
    regions = shop.regions;
    registry = new StateRegistry(budget);
    shop.tree = this;
  }

  /**
   * Stores the first states, and those of the workshop's lines.
   *
   * @param expand is run for each new one, while that is on the map
   */
  void setOut(Runnable expand) {
    for (int player : shop.heading.firstPlayers()) {
      setOut(StateRegistry.NONE, new Arrangement(shop.heading.origins, player), expand);
    }
    follow(shop.line, expand);
    shop.olderLines.forEach(line -> follow(line, expand));
  }

  private void follow(List<Arrangement> line, Runnable expand) {
    int parent = StateRegistry.NONE;
    for (int i = 0; i < line.size() && setOut(parent, line.get(i), expand); i++) {
      parent = newest;
    }
  }

  private boolean setOut(int parent, Arrangement state, Runnable expand) {
    map.set(state.boxes());
    if (arrived || shop.deadlocks.matchesSince(0, map, state.player())) {
      return false;
    }
    if (store(parent, state.player()) && !arrived) {
      expand.run();
    }
    return true;
  }

  /** The node that was last stored or found again. */
  int newest() {
    return newest;
  }

  int player(int node) {
    return registry.spot(node);
  }

  boolean hasArrived() {
    return arrived;
  }

  /** Tells how good the newest node is. Lower is better. */
  void rate(long score) {
    if (score < bestScore) {
      bestScore = score;
      best = newest;
      nodesAtBest = registry.size();
    }
  }

  /** Puts a node on the map, and returns false if what has been learned since shows it lost. */
  boolean load(int node) {
    if (registry.mark(node) == LOST) {
      return false;
    }
    map.load(registry.key(node), 0);
    boolean lost = shop.deadlocks.matchesSince(registry.mark(node), map, registry.spot(node));
    registry.setMark(node, lost ? LOST : shop.deadlocks.count());
    return !lost;
  }

  /** Plays a plan of the node on the map, and returns whether that has made a new node. */
  boolean play(int parent, int plan) {
    int player = Plans.player(plan, shop.floor);
    map.move(Plans.from(plan), Plans.to(plan));
    return !shop.deadlocks.loses(map, Plans.to(plan), player) && store(parent, player);
  }

  private boolean store(int parent, int player) {
    regions.reach(map.blocked, player);
    int hash = Long.hashCode(map.hash());
    newest = registry.intern(hash, map.bits, 0, map.bits.length, regions.corner());
    if (!registry.added()) {
      return false;
    }
    registry.setParent(newest, parent);
    registry.setMark(newest, shop.deadlocks.count());
    arrived = shop.lone.hasArrived(map, regions) || meets(hash);
    best = arrived ? newest : best;
    return true;
  }

  private boolean meets(int hash) {
    PlanTree opposite = other.tree;
    int twin =
        opposite == null
            ? StateRegistry.NONE
            : opposite.registry.find(hash, map.bits, regions.corner());
    if (opposite == null || twin == StateRegistry.NONE) {
      return false;
    }
    onward = opposite.lineBackFrom(opposite.registry.parent(twin));
    return true;
  }

  /**
   * Takes one step of a search of this tree, unless it is time to stop.
   *
   * @param step returns false if there is none left
   * @param thorough whether the search drops only states that are lost
   */
  Foray.Fortune advance(BooleanSupplier step, boolean thorough) {
    if (!arrived && registry.size() - nodesAtBest < patience) {
      shop.deadlocks.catchUp();
      if (step.getAsBoolean()) {
        return Foray.Fortune.RUNNING;
      }
      if (thorough) {
        return Foray.Fortune.SPENT;
      }
    }
    shop.line = new ArrayList<>(Lists.reverse(lineBackFrom(best)));
    shop.line.addAll(onward);
    return arrived ? Foray.Fortune.ARRIVED : Foray.Fortune.STALLED;
  }

  private List<Arrangement> lineBackFrom(int last) {
    List<Arrangement> line = new ArrayList<>();
    for (int node = last; node != StateRegistry.NONE; node = registry.parent(node)) {
      map.load(registry.key(node), 0);
      line.add(new Arrangement(map.list(new int[map.count()]), registry.spot(node)));
    }
    return line;
  }
}
