package tug.content.sokoban.guide;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.deadlock.Urgency;
import tug.content.sokoban.reachability.BoxMap;
import tug.content.sokoban.reachability.BoxReachability;
import tug.content.sokoban.reachability.Plans;
import tug.content.sokoban.reachability.Regions;
import tug.heuristic.model.NoveltyTable;
import tug.state.Heap;
import tug.state.MemoryBudget;

/**
 * A greedy search for states with a small {@link Gap} and few regions. It needs no packing order,
 * so it suits cramped rooms and boxes that stand among the goals.
 *
 * <p>A state that scores clearly better than all its ancestors opens a <em>plateau</em>, which
 * holds all that follows from it until there is a better one again. The least visited plateau goes
 * next, with a slight lead for better ones. So no dead end can take all the time.
 */
final class MatchingForay implements Foray {
  /** The first matching takes time with the cube of this. */
  static final int MOST_BOXES = 256;

  private static final int BARRIER_COST = 2;
  private static final int FENCED_OFF_COST = 8;
  private static final int NOISE = 4;

  /** Scores that differ by less may share a plateau. */
  private static final int PLATEAU_HEIGHT = 32;

  /** A plateau that scores this much better gets twice the visits. */
  private static final int SCORE_A_DOUBLING = 32;

  private static final double LOG_OF_TWO = StrictMath.log(2);
  private static final int FIRST_VISITS = 4;

  /** Of a box's plans of several steps, only the best few are kept. */
  private static final int LONG_PLANS_A_BOX = 6;

  private static final int COUNTS_FOR_A_NODE = 32;

  private static final class Plateau {
    final int number;
    final int score;
    final PlanQueue plans;
    int visits = FIRST_VISITS;
    boolean waits;

    Plateau(int number, int score, PlanQueue plans) {
      this.number = number;
      this.score = score;
      this.plans = plans;
    }
  }

  private final Workshop shop;
  private final BoxMap map;
  private final Regions regions;
  private final BoxReachability haul;
  private final PlanTree tree;
  private final Gap gap;
  private final boolean aimsAtTheWin;
  private final Urgency urgency;
  private final NoveltyTable counts;
  private final RandomGenerator random;
  private final MemoryBudget budget;
  private final int[] boxes;

  // What one of each adds to a score. No one choice suits all levels, so each foray draws its own.
  private final int halfStepCost;
  private final int regionCost;
  private final int misplacedCost;

  private final Long2ObjectMap<Plateau> plateausByScore = new Long2ObjectOpenHashMap<>();
  private final List<Plateau> plateaus = new ArrayList<>();

  /** Those with plans, as {@code [priority:32][~ number:32]}. */
  private final Heap rota;

  /** One box's long plans, as {@code [score and charge:32][stance:32]}. */
  private final Heap longPlans;

  MatchingForay(
      Workshop shop, Workshop other, int patience, RandomGenerator random, MemoryBudget budget) {
    this.shop = shop;
    this.random = random;
    this.budget = budget;
    map = shop.map;
    regions = shop.regions;
    haul = shop.haul;
    urgency = new Urgency(shop.lone, true);
    boxes = new int[shop.lone.targets.length];
    counts =
        new NoveltyTable(
            budget, Math.min((long) patience * COUNTS_FOR_A_NODE, budget.bytesLeft() / 16));
    rota = new Heap(budget);
    longPlans = new Heap(budget);
    halfStepCost = Style.oneOf(random, 2, 3);
    regionCost = Style.oneOf(random, 40, 56);
    misplacedCost = Style.oneOf(random, 8, 12, 24);
    int along = random.nextInt(other.line.size() + 1);
    aimsAtTheWin = along == 0;
    gap = new Gap(shop.lone, aimsAtTheWin ? shop.lone.targets : other.line.get(along - 1).boxes());
    tree = new PlanTree(shop, other, patience, budget);
    tree.setOut(() -> expand(null));
  }

  @Override
  public Fortune advance() {
    // It drops states that cannot reach its aim, though they might win another way.
    return tree.advance(this::visitNextPlateau, aimsAtTheWin);
  }

  private boolean visitNextPlateau() {
    if (rota.isEmpty()) {
      return false;
    }
    Plateau plateau = plateaus.get(~(int) rota.removeLeast());
    plateau.visits++;
    for (boolean added = false; !added && !plateau.plans.isEmpty(); ) {
      added = tryBestPlan(plateau);
    }
    plateau.waits = false;
    enlist(plateau);
    return true;
  }

  private void enlist(Plateau plateau) {
    if (!plateau.waits && !plateau.plans.isEmpty()) {
      plateau.waits = true;
      // Strict, so that a run is the same on every machine.
      double doublings = StrictMath.log(plateau.visits) / LOG_OF_TWO;
      long priority = plateau.score + (long) (SCORE_A_DOUBLING * doublings);
      rota.add(priority << Integer.SIZE | Integer.toUnsignedLong(~plateau.number));
    }
  }

  /** Returns whether the plan led to a state that is new and not lost. */
  private boolean tryBestPlan(Plateau plateau) {
    PlanQueue plans = plateau.plans;
    plans.take();
    if (!tree.load(plans.node()) || !tree.play(plans.node(), plans.plan())) {
      return false;
    }
    plans.countAsPlayed();
    if (tree.hasArrived()) {
      return true;
    }
    int box = Plans.to(plans.plan());
    boolean mayFreezeOnGoal = shop.lone.way == BoxReachability.Way.PUSH && shop.floor.isGoal(box);
    if ((mayFreezeOnGoal && shop.frozenGoals.isLost(map.list(boxes), regions.corner()))
        || shop.learner.closesLostCorral(map, regions, box)) {
      return false;
    }
    expand(plateau);
    return true;
  }

  /** Queues the plans of the newest node, which is on the map. */
  private void expand(@Nullable Plateau parent) {
    int steps = gap.measure(map);
    if (steps >= BoxReachability.NEVER) {
      return;
    }
    regions.findOthers(map);
    int score =
        2 * halfStepCost * steps + regionCost * regions.count() + BARRIER_COST * map.barriers();

    for (int square : gap.wanted) {
      if (!map.blocked[square]) {
        score += misplacedCost + (regions.isReached(square) ? 0 : FENCED_OFF_COST);
      }
    }
    tree.rate(score);
    int rounded = score - Math.floorMod(score, PLATEAU_HEIGHT);
    Plateau plateau = parent == null || rounded < parent.score ? plateauOf(rounded) : parent;
    IntArrayList movable = urgency.boxesToTry(map, regions);
    for (int i = 0; i < movable.size(); i++) {
      int box = movable.getInt(i);
      if (shop.liftAndExplore(box)) {
        int without =
            score
                - regionCost * regions.around(box)
                - BARRIER_COST * map.arcs(box)
                + misplacedCost * gap.wantedAt(box);
        queuePlans(box, without, plateau.plans);
        map.place(box);
      }
    }
    enlist(plateau);
  }

  private Plateau plateauOf(int score) {
    Plateau plateau = plateausByScore.get(score);
    if (plateau == null) {
      int number = plateaus.size();
      plateau = new Plateau(number, score, new PlanQueue(counts, Floor.hash(number), budget));
      plateausByScore.put(score, plateau);
      plateaus.add(plateau);
    }
    return plateau;
  }

  /** The box has been lifted and explored. */
  private void queuePlans(int box, int scoreWithout, PlanQueue plans) {
    longPlans.clear();
    for (int arrival = 1; arrival < haul.count(); arrival++) {
      int stance = haul.stance(arrival);
      int to = haul.square(arrival);
      int score =
          scoreWithout
              + halfStepCost * gap.twiceTheChange(box, to)
              + regionCost * haul.parts(arrival)
              + BARRIER_COST * map.arcs(to)
              - misplacedCost * gap.wantedAt(to)
              + random.nextInt(NOISE);
      if (haul.previous(arrival) == 0) {
        plans.add(tree.newest(), Plans.of(box, stance), score, map);
      } else {
        longPlans.add((long) (score + plans.chargeForStance(stance)) << Integer.SIZE | stance);
      }
    }
    for (int kept = 0; kept < LONG_PLANS_A_BOX && !longPlans.isEmpty(); kept++) {
      long best = longPlans.removeLeast();
      int stance = (int) best;
      int score = (int) (best >> Integer.SIZE) - plans.chargeForStance(stance);
      plans.add(tree.newest(), Plans.of(box, stance), score, map);
    }
  }
}
