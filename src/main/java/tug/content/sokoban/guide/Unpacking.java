package tug.content.sokoban.guide;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.BoxMap;
import tug.content.sokoban.reachability.BoxReachability;
import tug.content.sokoban.reachability.Plans;
import tug.content.sokoban.reachability.Regions;
import tug.state.Heap;
import tug.state.MemoryBudget;

/**
 * Finds a packing order by playing the level the other way, in an easier game. A box that can be
 * taken to an exit, a square that one really comes from, is taken off the floor. When none can, one
 * is parked somewhere else.
 */
final class Unpacking {
  private static final int REGION_COST = 32;
  private static final int WEAR_COST = 3;
  private static final int NOISE = 8;
  private static final int BYTES_A_NODE = 128;

  /**
   * A state on the way back.
   *
   * @param emptied the squares that the step to here has cleared
   * @param exits those that can still take a box
   */
  @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
  private record Unpacked(
      @Nullable Unpacked later,
      int[] boxes,
      int[] emptied,
      BitSet exits,
      int player,
      int parkings) {}

  private final Workshop shop;
  private final Floor floor;
  private final BoxMap map;
  private final Regions regions;
  private final BoxReachability haul;

  private final Style style;
  private final Wear wear;
  private final RandomGenerator random;
  private final MemoryBudget budget;
  private final BitSet allExits = new BitSet();
  private final LongOpenHashSet seen = new LongOpenHashSet();
  private final List<Unpacked> nodes = new ArrayList<>();

  // Parkings, by the number of boxes left and how many of those are on origins. The queues take
  // turns, since any step may have been a mistake.
  private final Int2ObjectMap<Heap> queuesByCounts = new Int2ObjectOpenHashMap<>();
  private final List<Heap> queues = new ArrayList<>();
  private int turn;
  private Unpacked best;
  private int nodesAtBest;
  private boolean complete;

  /** It sets out from the end of a line of real states, or if that is empty from the origins. */
  Unpacking(
      Workshop shop,
      List<Arrangement> line,
      Style style,
      RandomGenerator random,
      MemoryBudget budget) {
    this.shop = shop;
    this.style = style;
    this.random = random;
    this.budget = budget;
    floor = shop.floor;
    wear = new Wear(floor, WEAR_COST);
    map = shop.map;
    regions = shop.regions;
    haul = shop.haul;

    for (int target : shop.lone.targets) {
      allExits.set(target, shop.heading.originsAt(target) == 0);
    }

    List<Unpacked> roots = new ArrayList<>();
    if (line.isEmpty()) {
      for (int player : shop.heading.firstPlayers()) {
        roots.add(follow(List.of(new Arrangement(shop.heading.origins, player))));
      }
    } else {
      roots.add(follow(line));
    }
    best = roots.get(0);
    for (int i = 0; i < roots.size() && !complete; i++) {
      map.set(roots.get(i).boxes);
      visit(roots.get(i));
    }
  }

  private Unpacked follow(List<Arrangement> line) {
    Unpacked node =
        new Unpacked(null, line.get(0).boxes(), new int[0], allExits, line.get(0).player(), 0);
    for (int i = 1; i < line.size(); i++) {
      Arrangement state = line.get(i);
      node =
          new Unpacked(
              node, state.boxes(), line.get(i - 1).boxesNotIn(state), allExits, state.player(), 0);
    }
    return node;
  }

  /** The nodes made since the last one that had fewer boxes than all before. */
  int nodesInVain() {
    return nodes.size() - nodesAtBest;
  }

  /** The steps in playing order. What could not be unpacked is wanted first, in any order. */
  List<PackingOrder.Step> steps() {
    List<PackingOrder.Step> steps = new ArrayList<>();
    if (best.boxes.length > 0) {
      steps.add(new PackingOrder.Step(new int[0], best.boxes, best.player));
    }
    for (Unpacked node = best; node != null; node = node.later) {
      steps.add(new PackingOrder.Step(node.boxes, node.emptied, node.player));
    }
    return steps;
  }

  /** Makes one more parking, and returns false if it is complete or has none left to try. */
  boolean advance() {
    shop.deadlocks.catchUp();
    for (int idle = 0; idle < queues.size() && !complete; idle++) {
      turn = (turn + 1) % queues.size();
      Heap queue = queues.get(turn);
      while (!queue.isEmpty()) {
        long payload = queue.leastPayload();
        queue.removeLeast();
        if (park(nodes.get((int) (payload >>> Integer.SIZE)), (int) payload)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean park(Unpacked node, int plan) {
    int box = Plans.to(plan);
    int player = Plans.player(plan, floor);
    map.set(node.boxes);
    map.move(Plans.from(plan), box);
    if (shop.deadlocks.loses(map, box, player) || !isNew(player)) {
      return false;
    }
    wear.use(box);
    int[] emptied = {Plans.from(plan)};
    expand(new Unpacked(node, boxes(), emptied, node.exits, player, node.parkings + 1));
    return true;
  }

  private int[] boxes() {
    return map.list(new int[map.count()]);
  }

  private boolean isNew(int player) {
    regions.reach(map.blocked, player);
    return seen.add(regions.hashWith(map));
  }

  private void visit(Unpacked node) {
    if (isNew(node.player)) {
      expand(node);
    }
  }

  /** Its boxes are on the map, and the player's region is known. */
  private void expand(Unpacked first) {
    for (Unpacked node = first; node != null; ) {
      budget.take(BYTES_A_NODE + (long) node.boxes.length * Integer.BYTES);
      complete = shop.lone.hasArrived(map, regions);
      if (complete || node.boxes.length < best.boxes.length) {
        best = node;
        nodesAtBest = nodes.size();
      }
      Unpacked fewer = complete ? null : takeOff(node);
      if (fewer == null && !complete) {
        listParkings(node);
      }
      node = fewer != null && isNew(fewer.player) ? fewer : null;
    }
  }

  /** Takes off the boxes that can each get out while all others stay, if there are any. */
  private @Nullable Unpacked takeOff(Unpacked node) {
    BitSet exits = (BitSet) node.exits.clone();
    IntArrayList taken = new IntArrayList();
    int player = node.player;
    int first = random.nextInt(node.boxes.length);
    for (int i = 0; i < node.boxes.length; i++) {
      int box = node.boxes[(first + i) % node.boxes.length];
      if (shop.liftAndExplore(box)) {
        map.place(box);
        int exit = farthestOf(exits);
        if (exit >= 0) {
          taken.add(box);
          player = floor.next(exit >>> 2, exit & 3);
          exits.set(exit >>> 2, !style.exitsFill());
        }
      }
    }
    if (taken.isEmpty()) {
      return null;
    }
    taken.forEach(map::lift);
    return new Unpacked(
        node,
        boxes(),
        taken.toIntArray(),
        exits.isEmpty() ? allExits : exits,
        player,
        node.parkings);
  }

  /** The farthest stance on one of these squares that the last haul reached, or -1. */
  private int farthestOf(BitSet squares) {
    for (int i = haul.count() - 1; i >= 0; i--) {
      if (squares.get(haul.square(i))) {
        return haul.stance(i);
      }
    }
    return -1;
  }

  private void listParkings(Unpacked node) {
    regions.findOthers(map);
    int unmoved = Arrays.stream(node.boxes).map(shop.heading::originsAt).sum();
    Heap queue = queueOf(node.boxes.length, unmoved);
    long payload = (long) nodes.size() << Integer.SIZE;
    nodes.add(node);
    for (int box : node.boxes) {
      if (shop.liftAndExplore(box)) {
        int without =
            (node.parkings + 1) * style.parkingCost()
                + (regions.count() - regions.around(box)) * REGION_COST
                + (unmoved - shop.heading.originsAt(box)) * style.originCost();
        for (int i = 1; i < haul.count(); i++) {
          int cost =
              without
                  + haul.parts(i) * REGION_COST
                  + shop.heading.originsAt(haul.square(i)) * style.originCost();
          queue.add(
              cost + wear.costAt(haul.square(i)) + random.nextInt(NOISE),
              payload | Plans.of(box, haul.stance(i)));
        }
        map.place(box);
      }
    }
  }

  private Heap queueOf(int boxes, int unmoved) {
    return queuesByCounts.computeIfAbsent(
        boxes << Short.SIZE | unmoved,
        counts -> {
          queues.add(Heap.withPayloads(budget));
          return queues.get(queues.size() - 1);
        });
  }
}
