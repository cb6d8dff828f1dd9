package tug.content.sokoban.guide;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.guide.PackingOrder.Step;
import tug.content.sokoban.reachability.BoxReachability;
import tug.content.sokoban.reachability.Regions;
import tug.level.Dir;

/**
 * Finds a packing order by working backwards from the full goals. A box that can be pulled to a
 * square where one starts is taken off the floor. When none can, one is parked somewhere else.
 */
final class Unpacking {
  /** The work allowed, in squares visited. */
  private static final long MOST_WORK = 4_000_000;

  // What a cut-off region, and a box that is still on a goal, add to a priority.
  private static final int REGION_COST = 32;
  private static final int GOAL_COST = 8;

  /**
   * A state on the way back.
   *
   * @param emptied the squares that the step to here has cleared
   * @param exits the starts that have not yet taken a box
   */
  @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
  private record Node(
      @Nullable Node later,
      int[] boxes,
      int[] emptied,
      BitSet exits,
      int player,
      int parkings,
      int priority)
      implements Comparable<Node> {
    @Override
    public int compareTo(Node other) {
      return Integer.compare(priority, other.priority);
    }
  }

  private final Floor floor;
  private final Style style;
  private final SplittableRandom random;
  private final BoxReachability haul;
  private final Regions regions;
  private final boolean[] blocked;
  private final BitSet allExits = new BitSet();
  private final LongOpenHashSet seen = new LongOpenHashSet();

  // By the number of boxes left. They take turns, since a parking may have been a mistake.
  private final List<PriorityQueue<Node>> queues = new ArrayList<>();
  private long work;

  Unpacking(Floor floor, Style style) {
    this.floor = floor;
    this.style = style;
    random = new SplittableRandom(style.seed());
    haul = new BoxReachability(floor);
    regions = new Regions(floor);
    blocked = floor.empty();
    for (int square : floor.starts) {
      allExits.set(square, !floor.isGoal(square));
    }
    for (int boxes = 0; boxes <= floor.goals.length; boxes++) {
      queues.add(new PriorityQueue<>());
    }
  }

  /** The steps in playing order. What could not be unpacked is wanted first, in any order. */
  List<Step> steps() {
    Node best = search();
    List<Step> steps = new ArrayList<>();
    if (best.boxes.length > 0) {
      steps.add(new Step(new int[0], best.boxes, best.player));
    }
    for (Node node = best; node.later != null; node = node.later) {
      steps.add(new Step(node.boxes, node.emptied, node.player));
    }
    return steps;
  }

  private Node search() {
    block(floor.goals);
    Node best = new Node(null, floor.goals, new int[0], allExits, 0, 0, 0);
    for (int square = 0, found = 0; square < floor.size; square++) {
      if (!blocked[square] && (found == 0 || regions.of(square) > found)) {
        if (found++ == 0) {
          regions.reach(blocked, square);
          regions.findOthers(blocked);
        }
        add(new Node(null, floor.goals, new int[0], allExits, square, 0, 0));
      }
    }
    for (boolean any = true; any && work < MOST_WORK && best.boxes.length > 0; ) {
      any = false;
      for (int boxes = floor.goals.length; boxes >= 0 && work < MOST_WORK; boxes--) {
        Node node = queues.get(boxes).poll();
        if (node != null) {
          any = true;
          best = boxes < best.boxes.length ? node : best;
          expand(node);
        }
      }
    }
    return best;
  }

  private void add(Node node) {
    queues.get(node.boxes.length).add(node);
  }

  private void block(int[] boxes) {
    Arrays.fill(blocked, 0, floor.size, false);
    for (int box : boxes) {
      blocked[box] = true;
    }
  }

  private void expand(Node node) {
    block(node.boxes);
    regions.reach(blocked, node.player);
    work += floor.size;
    long hash = Floor.hash(floor.size + regions.corner());
    for (int box : node.boxes) {
      hash ^= Floor.hash(box);
    }
    if (seen.add(hash)) {
      regions.findOthers(blocked);
      if (!takeOff(node)) {
        for (int i = 0; i < node.boxes.length && work < MOST_WORK; i++) {
          park(node, i);
        }
      }
    }
  }

  /** Takes off the boxes that can each get out while all others stay, if there are any. */
  private boolean takeOff(Node node) {
    BitSet exits = (BitSet) node.exits.clone();
    IntArrayList kept = new IntArrayList(node.boxes);
    IntArrayList taken = new IntArrayList();
    int player = node.player;
    int first = random.nextInt(Math.max(1, node.boxes.length));
    for (int i = 0; i < node.boxes.length && work < MOST_WORK; i++) {
      int box = node.boxes[(first + i) % node.boxes.length];
      int exit = pull(box, node.player) ? farthestOf(exits) : -1;
      if (exit >= 0) {
        kept.rem(box);
        taken.add(box);
        player = floor.next(exit >>> 2, exit & 3);
        if (style.exitsFill()) {
          exits.clear(exit >>> 2);
        }
      }
    }
    if (!taken.isEmpty()) {
      BitSet left = exits.isEmpty() ? allExits : exits;
      int priority = node.parkings * style.parkingCost();
      add(
          new Node(
              node, kept.toIntArray(), taken.toIntArray(), left, player, node.parkings, priority));
    }
    return !taken.isEmpty();
  }

  /** The farthest stance on one of these squares that the last pull reached, or -1. */
  private int farthestOf(BitSet squares) {
    for (int i = haul.count() - 1; i >= 0; i--) {
      if (squares.get(haul.arrival(i) >>> 2)) {
        return haul.arrival(i);
      }
    }
    return -1;
  }

  private void park(Node node, int index) {
    int box = node.boxes[index];
    if (!pull(box, node.player)) {
      return;
    }
    int[] emptied = {box};
    for (int i = 1; i < haul.count(); i++) {
      int stance = haul.arrival(i);
      int square = stance >>> 2;
      int[] boxes = node.boxes.clone();
      boxes[index] = square;
      work += boxes.length;
      int onGoals = 0;
      for (int other : boxes) {
        onGoals += floor.isGoal(other) ? 1 : 0;
      }
      int areas = regions.count() - regions.around(box) + haul.passages.parts(square);
      int priority =
          (node.parkings + 1) * style.parkingCost()
              + areas * REGION_COST
              + (onGoals - boxes.length) * GOAL_COST
              + random.nextInt(GOAL_COST);
      int player = floor.next(square, stance & 3);
      add(new Node(node, boxes, emptied, node.exits, player, node.parkings + 1, priority));
    }
  }

  /** Finds where a box can be pulled. Returns false if the player cannot get at it. */
  private boolean pull(int box, int player) {
    boolean movable = false;
    for (int side = 0; side < Dir.COUNT; side++) {
      int next = floor.next(box, side);
      movable |= regions.isReached(next) && !blocked[floor.next(next, side)];
    }
    if (movable) {
      work += floor.size;
      haul.explore(blocked, box, player, BoxReachability.Way.PULL);
    }
    return movable;
  }
}
