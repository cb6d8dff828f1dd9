package tug.content.sokoban.optimiser;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.BoxMap;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.Walks;
import tug.level.Dir;
import tug.state.MemoryBudget;

/**
 * Guesses what is left to pay in an {@link Excerpt}: the cost of its legs with no loose box, and
 * what each loose box would add to that if it were the only one. So it knows when a box must be out
 * of the way, when its path is clear, and when the player passes by. It is filled from the last leg
 * back.
 */
final class CostsToGo {
  private static final int NEVER = Prices.NEVER;

  private final LoneBox lone;
  private final Floor floor;
  private final Prices prices;
  private final MemoryBudget budget;
  private final BoxMap map;
  private final Detours detours;
  private final Walks fromPlayer;
  private final Walks fromStand;
  private final int squares;

  // By leg, target, and square or stance.
  private int[] atRest = {};
  private int[] inHand = {};

  // By leg: the cost of the walk to it, and of all after that walk.
  private int[] walkCosts = {};
  private int[] laterCosts = {};

  private int targets;

  // For the leg in hand. Tolls are what a box on each square adds to its walk, and to its pushes.
  private final int[] walkTolls;
  private final int[] legTolls;
  private final int[] approaches;
  private final int[] departures;
  private final IntArrayList inReach = new IntArrayList();
  private final boolean[] isInReach;
  private final int[] queue;
  private final boolean[] isQueued;

  CostsToGo(LoneBox lone, Prices prices, MemoryBudget budget) {
    this.lone = lone;
    this.prices = prices;
    this.budget = budget;
    floor = lone.floor;
    map = new BoxMap(lone.rings);
    detours = new Detours(floor, map);
    fromPlayer = new Walks(floor);
    fromStand = new Walks(floor);
    squares = floor.size + 1;
    walkTolls = new int[squares];
    legTolls = new int[squares];
    approaches = new int[squares << 2];
    departures = new int[squares << 2];
    isInReach = new boolean[squares];
    queue = new int[Integer.highestOneBit(squares << 3)];
    isQueued = new boolean[squares << 2];
  }

  /** That of the walk to a leg from the one before, with no loose box. */
  int ofWalk(int leg) {
    return walkCosts[leg];
  }

  /** That of all that comes after that walk, with no loose box. */
  int afterWalk(int leg) {
    return laterCosts[leg];
  }

  /** What a box adds to those two, if the player stands where the leg before has left him. */
  int atRest(int leg, int target, int square) {
    return atRest[(leg * targets + target) * squares + square];
  }

  /** What a box that he has just pushed adds to the second, with the walk to the leg. */
  int inHand(int leg, int target, int stance) {
    return inHand[(leg * targets + target) * squares * Dir.COUNT + stance];
  }

  void fill(Excerpt excerpt) {
    targets = excerpt.targets.length;
    int legs = excerpt.legs();
    int size = (legs + 1) * targets * squares;
    if (atRest.length < size) {
      atRest = budget.grown(atRest, size);
      inHand = budget.grown(inHand, size << 2);
    }
    walkCosts = new int[legs + 1];
    laterCosts = new int[legs + 1];
    Arrays.fill(atRest, size - targets * squares, size, NEVER);
    for (int target = 0; target < targets; target++) {
      atRest[(legs * targets + target) * squares + excerpt.targets[target]] = 0;
    }
    map.set(excerpt.keptTargets);
    for (int leg = legs - 1; leg >= 0; leg--) {
      laterCosts[leg] = takeBack(excerpt, leg) + walkCosts[leg + 1] + laterCosts[leg + 1];
      walkCosts[leg] = survey(excerpt.playerBefore(leg), excerpt.stand(leg));
      for (int target = 0; target < targets; target++) {
        int table = (leg * targets + target) * squares;
        fillInHand(table << 2, table + targets * squares);
        fillAtRest(table, table + targets * squares, walkCosts[leg]);
      }
    }
  }

  /** Undoes a leg on the map, notes its tolls, and returns its cost. */
  private int takeBack(Excerpt excerpt, int leg) {
    Arrays.fill(legTolls, 0);
    int cost = 0;
    for (int i = excerpt.legStart(leg + 1) - 1; i >= excerpt.legStart(leg); i--) {
      int push = excerpt.kept(i);
      map.move(floor.ahead(push), push >>> 2);
      legTolls[push >>> 2] = NEVER;
      legTolls[floor.stand(push)] = NEVER;
      cost += prices.push();
      if (i > excerpt.legStart(leg)) {
        cost += detours.addTolls(excerpt.kept(i - 1) >>> 2, floor.stand(push), prices, legTolls);
      }
    }
    return cost;
  }

  /** Prices the walks to and from each stance, and returns the cost of the direct walk. */
  private int survey(int player, int stand) {
    boolean ends = stand == Excerpt.NO_STAND;
    int[] stepsThere = fromPlayer.spread(map.blocked, player);
    int[] stepsBack = ends ? stepsThere : fromStand.spread(map.blocked, stand);
    inReach.clear();
    for (int square = 0; square < floor.size; square++) {
      isInReach[square] = stepsThere[square] != Walks.FAR && !lone.isDead(square);
      if (isInReach[square]) {
        inReach.add(square);
        detours.survey(square);
        detours.priceWalksTo(square, stepsThere, prices, approaches);
        detours.priceWalksTo(square, stepsBack, prices, departures);
      }
    }
    Arrays.fill(walkTolls, 0);
    if (ends) {
      Arrays.fill(departures, 0);
      return 0;
    }
    return detours.addTolls(player, stand, prices, walkTolls);
  }

  /** Spreads the costs of leaving the box where it is back along the pushes that lead there. */
  private void fillInHand(int table, int nextLeg) {
    int[] costs = inHand;
    Arrays.fill(costs, table, table + (squares << 2), NEVER);
    int mask = queue.length - 1;
    int end = 0;
    for (int i = 0; i < inReach.size(); i++) {
      int square = inReach.getInt(i);
      int later = legTolls[square] + atRest[nextLeg + square];
      for (int rest = later < NEVER ? map.freeSides(square) : 0; rest != 0; rest &= rest - 1) {
        int stance = square << 2 | Integer.numberOfTrailingZeros(rest);
        if (departures[stance] < NEVER) {
          costs[table + stance] = later + departures[stance];
          queue[end++] = stance;
          isQueued[stance] = true;
        }
      }
    }
    for (int at = 0; at != end; at = (at + 1) & mask) {
      int stance = queue[at];
      isQueued[stance] = false;
      int from = floor.stand(stance);
      int push = from << 2 | (stance & 3);
      if (isInReach[from] && !map.blocked[floor.stand(push)]) {
        int cost = costs[table + stance] + prices.push();
        for (int side = 0; side < Dir.COUNT; side++) {
          int earlier = from << 2 | side;
          int total = cost + prices.ofSteps(detours.toSide(push, side));
          if (total < costs[table + earlier]) {
            costs[table + earlier] = total;
            if (!isQueued[earlier]) {
              isQueued[earlier] = true;
              queue[end] = earlier;
              end = (end + 1) & mask;
            }
          }
        }
      }
    }
  }

  private void fillAtRest(int table, int nextLeg, int walkCost) {
    for (int square = 0; square < squares; square++) {
      atRest[table + square] =
          Math.min(NEVER, walkTolls[square] + legTolls[square] + atRest[nextLeg + square]);
    }
    for (int i = 0; i < inReach.size(); i++) {
      int square = inReach.getInt(i);
      int least = atRest[table + square];
      for (int side = 0; side < Dir.COUNT; side++) {
        int push = square << 2 | side;
        int cost = approaches[push] + inHand[(table << 2) + (floor.ahead(push) << 2 | side)];
        least = cost < NEVER ? Math.min(least, cost + prices.push() - walkCost) : least;
      }
      atRest[table + square] = least;
    }
  }
}
