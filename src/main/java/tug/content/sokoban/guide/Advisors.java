package tug.content.sokoban.guide;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.random.RandomGenerator;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.deadlock.Urgency;
import tug.content.sokoban.pruning.Freeze;
import tug.content.sokoban.reachability.BoxMap;
import tug.content.sokoban.reachability.BoxReachability;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.Plans;
import tug.content.sokoban.reachability.Regions;

/**
 * Measures a state, lists its {@link Plans}, and has each advisor pick the best for its purpose.
 */
final class Advisors {
  static final int LOST = Integer.MAX_VALUE;

  /** Chance adds less than this to a rank, so that no two searches are alike. */
  private static final int NOISE = 4;

  private static final int WEAR_COST = 12;

  /** Plans are listed by distance, so this many to either side end near one. */
  private static final int NEARBY = 30;

  final Wear wear;

  /** With this many plans, further boxes are looked at only to find one that can be packed. */
  private static final int PLENTY = 5_000;

  private static final int ADVISED = 1 << Measures.ADVISORS;

  /** An advisor gives up after this many of its picks have turned out to be no good. */
  private static final int MOST_TRIES = 32;

  private final Workshop shop;
  private final Floor floor;
  private final LoneBox lone;
  private final BoxMap map;
  private final Regions regions;
  private final BoxReachability haul;
  private final PackingOrder packing;
  private final Hotspots hotspots;
  private final Urgency urgency;
  private final Regions nextRegions;
  private final Freeze freeze;
  private final boolean[] frozen;
  private final RandomGenerator random;

  // The state last measured.
  private final int[] boxes;
  private final int[] heat;
  private final Measures now;
  private final Measures next;

  // Its plans, each with its rank and a mask of the advisors whose purpose it serves.
  private final IntArrayList plans = new IntArrayList();
  private final IntArrayList ranks = new IntArrayList();
  private final IntArrayList serves = new IntArrayList();
  private final IntArrayList serving = new IntArrayList();
  private boolean canPack;

  Advisors(Workshop shop, PackingOrder packing, RandomGenerator random) {
    this.random = random;
    this.shop = shop;
    this.packing = packing;
    floor = shop.floor;
    wear = new Wear(floor, WEAR_COST);
    lone = shop.lone;
    map = shop.map;
    regions = shop.regions;
    haul = shop.haul;
    hotspots = shop.heading.hotspots.get();
    urgency = new Urgency(lone, true);
    nextRegions = new Regions(floor);
    freeze = new Freeze(floor, lone);
    frozen = floor.empty();
    boxes = new int[lone.targets.length];
    heat = new int[floor.size];
    now = new Measures();
    next = new Measures();
  }

  /** Measures the state on the map, in which the player's region is known. */
  Measures measure() {

    regions.findOthers(map);
    map.list(boxes);
    packing.read(boxes);
    packing.measure(boxes[0], boxes[0], regions.corner(), now);
    hotspots.heat(boxes, heat);

    now.regions = regions.count();
    now.clashes = 0;
    now.unmoved = 0;
    for (int box : boxes) {
      now.clashes += heat[box];
      now.unmoved += shop.heading.originsAt(box);
    }
    now.clashes /= 2;
    now.barriers = map.barriers();
    return now;
  }

  /**
   * Whether the state last measured has a box that is frozen before its turn. It may block the way
   * for others, and a search would not notice that until it had tried all else.
   */
  boolean breaksOrder() {
    freeze.markFrozen(frozen, boxes);
    boolean early = false;
    for (int box : boxes) {
      early |= frozen[box] && !packing.isDue(box, regions.corner());
      frozen[box] = false;
    }
    return early;
  }

  /** Lists the plans of the state last measured. */
  void advise() {
    plans.clear();
    ranks.clear();
    serves.clear();
    serving.clear();
    IntArrayList candidates = urgency.boxesToTry(map, regions);
    canPack = false;
    for (int i = 0; i < candidates.size(); i++) {
      int box = candidates.getInt(i);
      boolean enough = plans.size() > PLENTY && (canPack || lone.isTarget[box]);
      if (!enough && shop.liftAndExplore(box)) {
        listPlans(box);
        map.place(box);
      }
    }
    for (int advisor = 0; advisor < Measures.ADVISORS; advisor++) {
      consult(1 << advisor);
    }
  }

  int count() {
    return plans.size();
  }

  int plan(int number) {
    return plans.getInt(number);
  }

  /** How good the state that it leads to looks, or {@link #LOST}. Lower is better. */
  int rank(int number) {
    return ranks.getInt(number);
  }

  boolean isAdvised(int number) {
    return (serves.getInt(number) & ADVISED) != 0;
  }

  /** How many of the same box's plans, among those that end near it, look better. */
  int betterNearby(int number) {
    int better = 0;
    for (int other = Math.max(0, number - NEARBY);
        other < Math.min(count(), number + NEARBY);
        other++) {
      better +=
          Plans.from(plan(other)) == Plans.from(plan(number)) && rank(other) < rank(number) ? 1 : 0;
    }
    return better;
  }

  private void listPlans(int box) {
    int around = regions.around(box);
    int barriersWithout = now.barriers - map.arcs(box);
    int unmovedWithout = now.unmoved - shop.heading.originsAt(box);
    for (int i = 1; i < haul.count(); i++) {
      int stance = haul.stance(i);
      int to = stance >>> 2;
      int parts = haul.parts(i);
      packing.measure(box, to, floor.next(to, stance & 3), next);
      next.regions = now.regions - around + parts;
      next.barriers = barriersWithout + map.arcs(to);
      next.clashes = now.clashes - heat[box] + heat[to] - hotspots.between(box, to);
      next.unmoved = unmovedWithout + shop.heading.originsAt(to);
      canPack |= next.unpacked < now.unpacked;
      int served = next.advisorsServed(now, around > 1);
      if (served != 0) {
        serving.add(plans.size());
      }
      plans.add(Plans.of(box, stance));
      ranks.add(next.rank() + wear.costAt(to) + random.nextInt(NOISE));
      serves.add(served);
    }
  }

  /** Marks the best plan that serves an advisor and does not lose. */
  private void consult(int advisor) {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      int best = -1;
      int bestRank = LOST;
      for (int at = 0; at < serving.size(); at++) {
        int i = serving.getInt(at);
        if ((serves.getInt(i) & advisor) != 0 && ranks.getInt(i) < bestRank) {
          best = i;
          bestRank = ranks.getInt(i);
        }
      }
      if (best < 0 || isAdvised(best)) {
        return;
      }
      int plan = plans.getInt(best);
      map.move(Plans.from(plan), Plans.to(plan));
      boolean loses = shop.deadlocks.loses(map, Plans.to(plan), Plans.player(plan, floor));
      boolean isGood = !loses && (advisor != Measures.EXPLORER || explores(plan));
      map.move(Plans.to(plan), Plans.from(plan));
      if (isGood) {
        serves.set(best, serves.getInt(best) | ADVISED);
        return;
      }
      serves.set(best, serves.getInt(best) & ~advisor);
      ranks.set(best, loses ? LOST : bestRank);
    }
  }

  /** Whether the player now reaches a side of the box's old square that was fenced off. */
  private boolean explores(int plan) {
    nextRegions.reach(map.blocked, Plans.player(plan, floor));
    int box = Plans.from(plan);
    return (nextRegions.reachedSides(box) & map.freeSides(box) & ~regions.reachedSides(box)) != 0;
  }
}
