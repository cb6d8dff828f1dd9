package tug.content.sokoban.guide;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.function.Consumer;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.board.Pieces;
import tug.content.sokoban.pruning.Deadlocks;
import tug.content.sokoban.pruning.Freeze;
import tug.content.sokoban.pruning.SubsetTables;
import tug.content.sokoban.reachability.BoxReachability;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.Regions;
import tug.engine.Board;
import tug.heuristic.Guide;
import tug.level.Dir;
import tug.level.Move;

/**
 * Advises on a Sokoban level. A plan takes one box anywhere that it can be pushed while the others
 * stay, and is {@code [the box's square:16][its last stance:16]}. Each advisor picks the best plan
 * that serves its purpose.
 */
public final class SokobanGuide implements Guide {
  private static final int MOST_SQUARES = 1 << 14;

  /** About the most plans that one state could have. */
  private static final int MOST_SQUARES_TIMES_BOXES = 1_000_000;

  /** With this many plans, further boxes are looked at only to find one that can be packed. */
  private static final int PLENTY = 5_000;

  private static final int STANCE_BITS = 16;
  private static final int STANCE_MASK = (1 << STANCE_BITS) - 1;
  private static final int ADVISED = 1 << Measures.ADVISORS;

  /** An advisor gives up after this many of its picks have turned out to lose. */
  private static final int MOST_TRIES = 64;

  private final Floor floor;
  private final LoneBox lone;
  private final Board board;
  private final int playerId;
  private final int[] boxIds;
  private final PackingOrder packing;
  private final Hotspots hotspots;
  private final Freeze freeze;
  private final Deadlocks deadlocks;
  private final Urgency urgency;
  private final BoxReachability haul;
  private final Speller speller;

  // The state last read.
  private final int[] boxes;
  private final boolean[] blocked;
  private int player;
  private final Regions regions;
  private final int[] heat;
  private final Measures now;
  private int lastMoved = -1;

  // Its plans, each with its rank and a mask of the advisors whose purpose it serves.
  private final IntArrayList plans = new IntArrayList();
  private final LongArrayList ranks = new LongArrayList();
  private final IntArrayList serves = new IntArrayList();
  private boolean canPack;
  private final Measures next;
  private final Regions nextRegions;

  public SokobanGuide(
      Floor floor, LoneBox lone, SubsetTables tables, Hotspots hotspots, Board board, Style style) {
    this.floor = floor;
    this.lone = lone;
    this.hotspots = hotspots;
    this.board = board;
    playerId = board.firstOfKind(Pieces.PLAYER);
    boxIds = floor.boxIds(board);
    packing = new PackingOrder(floor, new Unpacking(floor, style).steps(), style.lookAhead());
    now = new Measures(style, packing.deliveries());
    next = new Measures(style, packing.deliveries());
    freeze = new Freeze(floor, lone);
    deadlocks = new Deadlocks(floor, lone, tables);
    urgency = new Urgency(floor, lone);
    haul = new BoxReachability(floor);
    speller = new Speller(floor);
    boxes = new int[boxIds.length];
    blocked = floor.empty();
    regions = new Regions(floor);
    nextRegions = new Regions(floor);
    heat = new int[floor.size];
  }

  public static boolean canGuide(Floor floor) {
    return floor.strandedCells.length == 0
        && floor.starts.length > 0
        && floor.size <= MOST_SQUARES
        && floor.size * floor.starts.length <= MOST_SQUARES_TIMES_BOXES;
  }

  private void readPieces() {
    Arrays.fill(blocked, 0, floor.size, false);
    for (int i = 0; i < boxes.length; i++) {
      boxes[i] = floor.square(board.cell(boxIds[i]));
      blocked[boxes[i]] = true;
    }
    player = floor.square(board.cell(playerId));
  }

  @Override
  public void spell(int plan, Consumer<Move> receiver) {
    readPieces();
    speller.spell(blocked, player, plan >>> STANCE_BITS, plan & STANCE_MASK, receiver);
    lastMoved = (plan & STANCE_MASK) >>> 2;
  }

  @Override
  public int read() {
    readPieces();
    regions.reach(blocked, player);
    return floor.cell(regions.corner());
  }

  @Override
  public long features() {
    if (lastMoved >= 0 && deadlocks.isLost(boxes, blocked, regions, lastMoved)) {
      return LOST;
    }
    regions.findOthers(blocked);
    packing.read(boxes);
    packing.measure(boxes[0], boxes[0]);
    hotspots.heat(boxes, heat);
    now.packed = packing.score();
    now.stranded = packing.stranded();
    now.regions = regions.count();
    now.room = regions.room();
    now.clashes = 0;
    now.distance = 0;
    now.barriers = 0;
    for (int box : boxes) {
      now.clashes += heat[box];
      now.distance += lone.toNearestGoal(lone.stance(box, player));
      now.barriers += barriersMadeAt(box);
      blocked[box] = false;
    }
    for (int box : boxes) {
      blocked[box] = true;
    }
    now.clashes /= 2;
    return now.features();
  }

  /**
   * How many ways round or through a box on this square closes: the change in the Euler number of
   * the free floor. It is -1 in the open, 0 against a wall and 1 in a doorway.
   */
  private int barriersMadeAt(int square) {
    int change = -1;
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      int side = floor.next(square, dir);
      int turn = (dir + 1) % Dir.COUNT;
      if (!blocked[side]
          && (blocked[floor.next(square, turn)] || blocked[floor.next(side, turn)])) {
        change++;
      }
    }
    return change;
  }

  @Override
  public void propose(Proposals proposals) {
    plans.clear();
    ranks.clear();
    serves.clear();
    IntArrayList candidates = urgency.boxesToTry(blocked, regions, boxes);
    canPack = false;
    for (int i = 0; i < candidates.size(); i++) {
      int box = candidates.getInt(i);
      boolean enough = plans.size() > PLENTY && (canPack || floor.isGoal(box));
      if (!enough && canPush(box)) {
        listPlans(box);
      }
    }
    for (int advisor = 0; advisor < Measures.ADVISORS; advisor++) {
      advise(1 << advisor);
    }
    for (int i = 0; i < plans.size(); i++) {
      boolean advised = (serves.getInt(i) & ADVISED) != 0;
      // Wherever the box that has just moved can go, a plan from the state before takes it too.
      if (advised || (ranks.getLong(i) != LOST && plans.getInt(i) >>> STANCE_BITS != lastMoved)) {
        proposals.add(plans.getInt(i), advised ? 0 : 1, ranks.getLong(i));
      }
    }
  }

  private boolean canPush(int box) {
    for (int side = 0; side < Dir.COUNT; side++) {
      int to = floor.next(box, Dir.opposite(side));
      if (regions.isReached(floor.next(box, side)) && !blocked[to] && !lone.isDead(to)) {
        return true;
      }
    }
    return false;
  }

  private void listPlans(int box) {
    haul.explore(blocked, box, player, BoxReachability.Way.PUSH);
    blocked[box] = false;
    int regionsWithout = now.regions - regions.around(box);
    int barriersWithout = now.barriers - barriersMadeAt(box);
    int distanceWithout = now.distance - lone.toNearestGoal(lone.stance(box, player));
    for (int i = 1; i < haul.count(); i++) {
      int stance = haul.arrival(i);
      int to = stance >>> 2;
      if (lone.toNearestGoal(stance) == BoxReachability.NEVER || freezes(to)) {
        continue;
      }
      packing.measure(box, to);
      next.packed = packing.score();
      next.stranded = packing.stranded();
      next.regions = regionsWithout + haul.passages.parts(to);
      next.barriers = barriersWithout + barriersMadeAt(to);
      next.clashes = now.clashes - heat[box] + heat[to] - hotspots.between(box, to);
      next.room = haul.passages.room(stance);
      next.distance = distanceWithout + lone.toNearestGoal(stance);
      canPack |= next.packed > now.packed;
      plans.add(box << STANCE_BITS | stance);
      ranks.add(next.rank());
      serves.add(next.advisorsServed(now, explores(box, stance)));
    }
    blocked[box] = true;
  }

  private boolean freezes(int square) {
    blocked[square] = true;
    boolean lost = freeze.loses(blocked, square);
    blocked[square] = false;
    return lost;
  }

  /** Whether the player then reaches a side of the box's old square that was fenced off. */
  private boolean explores(int box, int stance) {
    int to = stance >>> 2;
    for (int side = 0; side < Dir.COUNT; side++) {
      int beyond = floor.next(box, side);
      if (regions.of(beyond) > Regions.PLAYERS && beyond != to) {
        int needed = haul.passages.stance(to, beyond) & 3;
        if (haul.passages.part(to, needed) == haul.passages.part(to, stance & 3)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Marks the best plan that serves an advisor and does not lose. */
  private void advise(int advisor) {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      int best = -1;
      long bestRank = LOST;
      for (int i = 0; i < plans.size(); i++) {
        if ((serves.getInt(i) & advisor) != 0 && ranks.getLong(i) < bestRank) {
          best = i;
          bestRank = ranks.getLong(i);
        }
      }
      if (best < 0 || (serves.getInt(best) & ADVISED) != 0) {
        return;
      }
      if (!loses(plans.getInt(best))) {
        serves.set(best, serves.getInt(best) | ADVISED);
        return;
      }
      ranks.set(best, LOST);
    }
  }

  private boolean loses(int plan) {
    int from = plan >>> STANCE_BITS;
    int to = (plan & STANCE_MASK) >>> 2;
    moveBox(from, to);
    nextRegions.reach(blocked, floor.next(to, plan & 3));
    boolean lost = deadlocks.isLost(boxes, blocked, nextRegions, to);
    moveBox(to, from);
    return lost;
  }

  private void moveBox(int from, int to) {
    for (int i = 0; i < boxes.length; i++) {
      boxes[i] = boxes[i] == from ? to : boxes[i];
    }
    blocked[from] = false;
    blocked[to] = true;
  }
}
