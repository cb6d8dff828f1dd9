package tug.content.sokoban.optimiser;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.random.RandomGenerator;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.pruning.Freeze;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.Walks;
import tug.level.Dir;
import tug.state.Heap;
import tug.state.MemoryBudget;

/**
 * Finds cheap pushes for an {@link Excerpt} by a beam search, leg by leg. Before each leg it
 * searches best first among the pushes of the loose boxes. It always expands the route's own
 * states, so it never does worse than the route.
 */
final class Replanner {
  private static final int NONE = -1;
  private static final int NEVER = Prices.NEVER;

  // A node's record. The squares of the loose boxes follow, in the order of their likely targets.
  private static final int PARENT = 0;
  private static final int PUSH = 1;
  private static final int COST = 2;
  private static final int PLAYER = 3;
  private static final int STATUS = 4;
  private static final int BOXES = 5;

  private static final int OFF_THE_ROUTE = 0;
  private static final int ON_THE_ROUTE = 1;
  private static final int OUTDONE = 2;

  // A node takes a slot of the hash table, and up to three spare ones.
  private static final int BYTES_A_KEY = 4 * (Long.BYTES + Integer.BYTES);

  private final Floor floor;
  private final Excerpt excerpt;
  private final CostsToGo toGo;
  private final Prices prices;
  private final RandomGenerator random;
  private final MemoryBudget budget;
  private final Freeze freeze;
  private final Walks walks;
  private final boolean[] blocked;
  private final int ceiling;

  private final IntArrayList nodes = new IntArrayList();
  private final Long2IntOpenHashMap byKey = new Long2IntOpenHashMap(1024);
  private final int[] boxes;
  private final int[] successor;

  // Entries of [guess][the node, negated], for this leg and the next.
  private Heap open;
  private Heap later;
  private int leg;
  private int expanded;

  /** It drops each state whose cost and guess come to more than the route's and a margin. */
  Replanner(
      LoneBox lone,
      Excerpt excerpt,
      CostsToGo toGo,
      Prices prices,
      int margin,
      RandomGenerator random,
      MemoryBudget budget) {
    floor = lone.floor;
    this.excerpt = excerpt;
    this.toGo = toGo;
    this.prices = prices;
    this.random = random;
    this.budget = budget;
    freeze = new Freeze(floor, lone);
    walks = new Walks(floor);
    blocked = floor.empty();
    ceiling = excerpt.cost(prices) + margin;
    boxes = new int[excerpt.origins.length];
    successor = excerpt.origins.clone();
    open = new Heap(budget);
    later = new Heap(budget);
    byKey.defaultReturnValue(NONE);
  }

  int expanded() {
    return expanded;
  }

  /**
   * The pushes of the whole excerpt, the kept ones too.
   *
   * @param width how often before each leg it may turn to a state other than one just reached
   * @param mostExpanded after this many states it keeps to the route
   */
  int[] replan(int width, int mostExpanded) {
    mark(excerpt.keptOrigins, true);
    guessAtRest(0);
    open.add(entry(0, newNode(NONE, NONE, 0, excerpt.playerBefore(0), ON_THE_ROUTE)));
    for (leg = 0; leg < excerpt.legs(); leg++) {
      for (int dives = 0, last = NONE; !open.isEmpty(); ) {
        int node = ~(int) open.removeLeast();
        int status = get(node, STATUS);
        dives += status == OFF_THE_ROUTE && get(node, PARENT) != last ? 1 : 0;
        boolean mayStray = dives <= width && expanded < mostExpanded;
        if (status == ON_THE_ROUTE || (status == OFF_THE_ROUTE && mayStray)) {
          expand(node);
          last = node;
        }
      }
      for (int i = excerpt.legStart(leg); i < excerpt.legStart(leg + 1); i++) {
        move(excerpt.kept(i) >>> 2, floor.ahead(excerpt.kept(i)));
      }
      Heap spent = open;
      open = later;
      later = spent;
    }
    return pushesTo(~(int) open.least());
  }

  private void expand(int node) {
    nodes.getElements(node + BOXES, boxes, 0, boxes.length);
    mark(boxes, true);
    int last = get(node, PUSH);
    if (last == NONE || !freeze.loses(blocked, floor.ahead(last))) {
      expanded++;
      int[] steps = walks.spread(blocked, get(node, PLAYER));
      for (int box = 0; box < boxes.length; box++) {
        for (int push = boxes[box] << 2; push >>> 2 == boxes[box]; push++) {
          if (steps[floor.stand(push)] != Walks.FAR && !blocked[floor.ahead(push)]) {
            tryPush(node, box, push, prices.ofSteps(steps[floor.stand(push)]) + prices.push());
          }
        }
      }
      int stand = excerpt.stand(leg);
      tryLeg(node, stand == Excerpt.NO_STAND ? 0 : prices.ofSteps(steps[stand]));
    }
    mark(boxes, false);
  }

  private void tryPush(int node, int box, int push, int cost) {
    int stance = floor.ahead(push) << 2 | (push & 3);
    int sum = 0;
    int bestTarget = box;
    int least = toGo.inHand(leg, box, stance);
    for (int other = 0; other < boxes.length; other++) {
      if (other != box) {
        int own = guessAside(other, boxes[other]);
        int swapped = toGo.inHand(leg, other, stance) + guessAside(box, boxes[other]) - own;
        sum += own;
        if (swapped < least) {
          least = swapped;
          bestTarget = other;
        }
      }
    }
    System.arraycopy(boxes, 0, successor, 0, boxes.length);
    successor[box] = boxes[bestTarget];
    successor[bestTarget] = floor.ahead(push);
    reach(node, push, cost, push >>> 2, sum + least + toGo.afterWalk(leg));
  }

  /**
   * The player has left the last leg, so he may have got to a side that he could not from there.
   */
  private int guessAside(int target, int square) {
    int least = toGo.atRest(leg, target, square);
    for (int side = least < NEVER ? Dir.COUNT : 0; side < Dir.COUNT; side++) {
      least = Math.min(least, toGo.inHand(leg, target, square << 2 | side));
    }
    return least;
  }

  private void tryLeg(int node, int walkCost) {
    int first = excerpt.legStart(leg);
    int cost = walkCost;
    int player = first < excerpt.legStart(leg + 1) ? excerpt.stand(leg) : 0;
    int next = first;
    for (; next < excerpt.legStart(leg + 1) && cost < NEVER; next++) {
      int push = excerpt.kept(next);
      if (blocked[floor.ahead(push)]) {
        cost = NEVER;
        break;
      }
      cost += prices.ofSteps(walks.distance(blocked, player, floor.stand(push))) + prices.push();
      player = push >>> 2;
      move(player, floor.ahead(push));
    }
    while (--next >= first) {
      move(floor.ahead(excerpt.kept(next)), excerpt.kept(next) >>> 2);
    }
    if (cost < NEVER) {
      System.arraycopy(boxes, 0, successor, 0, boxes.length);
      reach(node, NONE, cost, player, guessAtRest(leg + 1));
    }
  }

  /** It first swaps the successor's targets wherever that makes the guess less. */
  private int guessAtRest(int before) {
    int sum = toGo.ofWalk(before) + toGo.afterWalk(before);
    for (int one = 0; one < successor.length; one++) {
      for (int other = one + 1; other < successor.length; other++) {
        if (toGo.atRest(before, one, successor[other]) + toGo.atRest(before, other, successor[one])
            < toGo.atRest(before, one, successor[one])
                + toGo.atRest(before, other, successor[other])) {
          IntArrays.swap(successor, one, other);
        }
      }
      sum += toGo.atRest(before, one, successor[one]);
    }
    return sum;
  }

  /** Takes the successor, which a push has led to or, for NONE, the leg. */
  private void reach(int parent, int push, int costFromParent, int player, int guess) {
    int cost = get(parent, COST) + costFromParent;
    int before = push == NONE ? leg + 1 : leg;
    long key = excerpt.key(before, successor, player);
    boolean onRoute = before == excerpt.legs() ? guess == 0 : excerpt.states.contains(key);
    if (!onRoute && cost + guess > ceiling) {
      return;
    }
    int rival = byKey.get(key);
    if (rival == NONE || cost < get(rival, COST)) {
      int node = newNode(parent, push, cost, player, onRoute ? ON_THE_ROUTE : OFF_THE_ROUTE);
      byKey.put(key, node);
      (push == NONE ? later : open).add(entry(cost + guess, node));
      if (rival != NONE) {
        nodes.set(rival + STATUS, OUTDONE);
      }
    } else if (cost == get(rival, COST) && random.nextBoolean()) {
      // A route that drifts among its equals comes upon new ways down.
      nodes.set(rival + PARENT, parent);
      nodes.set(rival + PUSH, push);
    }
  }

  private static long entry(int guess, int node) {
    return (long) guess << Integer.SIZE | Integer.toUnsignedLong(~node);
  }

  private int newNode(int parent, int push, int cost, int player, int status) {
    budget.take(BYTES_A_KEY + 2L * Integer.BYTES * (BOXES + boxes.length));
    int node = nodes.size();
    nodes.add(parent);
    nodes.add(push);
    nodes.add(cost);
    nodes.add(player);
    nodes.add(status);
    nodes.addElements(node + BOXES, successor);
    return node;
  }

  private int get(int node, int field) {
    return nodes.getInt(node + field);
  }

  private void mark(int[] squares, boolean isBlocked) {
    for (int square : squares) {
      blocked[square] = isBlocked;
    }
  }

  private void move(int from, int to) {
    blocked[from] = false;
    blocked[to] = true;
  }

  private int[] pushesTo(int last) {
    IntArrayList pushes = new IntArrayList();
    int legsBefore = excerpt.legs();
    for (int node = last; get(node, PARENT) != NONE; node = get(node, PARENT)) {
      if (get(node, PUSH) == NONE) {
        for (int i = excerpt.legStart(legsBefore--); i > excerpt.legStart(legsBefore); i--) {
          pushes.add(excerpt.kept(i - 1));
        }
      } else {
        pushes.add(get(node, PUSH));
      }
    }
    return IntArrays.reverse(pushes.toIntArray());
  }
}
