package tug.content.sokoban.deadlock;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.BoxMap;
import tug.content.sokoban.reachability.BoxReachability;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.Plans;
import tug.content.sokoban.reachability.Regions;
import tug.content.sokoban.reachability.Toil;
import tug.state.Heap;
import tug.state.MemoryBudget;

/**
 * Plays an easier game, in which a box vanishes once it can be taken to a target. Boxes that cannot
 * be cleared away even so are lost. Most boxes vanish at once, so what is searched is small.
 */
final class Clearance {

  private static final int MEMORY_BITS = 14;

  final BoxMap map;
  final Regions regions;

  private final Floor floor;
  private final LoneBox lone;
  private final Deadlocks deadlocks;
  private final Urgency urgency;
  private final BoxReachability haul;

  /** The hashes of states that can be cleared. */
  private final long[] cleared = new long[1 << MEMORY_BITS];

  // The expanded states, and their plans, whose payload is {@code [state:32][plan:32]}.
  private final IntArrayList states = new IntArrayList();
  private final IntArrayList parents = new IntArrayList();
  private final LongArrayList hashes = new LongArrayList();
  private final Heap moves = Heap.withPayloads(new MemoryBudget(Long.MAX_VALUE));
  private final LongOpenHashSet seen = new LongOpenHashSet();

  Clearance(LoneBox lone, Deadlocks deadlocks) {
    floor = lone.floor;
    this.lone = lone;
    this.deadlocks = deadlocks;
    map = new BoxMap(lone.rings);
    regions = new Regions(floor);
    urgency = new Urgency(lone, false);
    haul = lone.liveHaul(map);
  }

  long toil() {
    return Toil.of(map, regions, haul);
  }

  /** Takes from the map each box that can vanish, and returns whether there was any. */
  private boolean sweep(int player) {
    int before = map.count();
    regions.reach(map.blocked, player);
    for (boolean again = true; again; ) {
      again = false;
      for (int box = map.first(); box != BoxMap.NONE; box = map.after(box)) {
        int side = lone.sideToMove(box, map, regions);
        if (side >= 0) {
          map.lift(box);
          if (haul.reaches(box << 2 | side, lone.way, lone.isTarget)) {
            again = true;
            regions.widen(map.blocked, box);
          } else {
            map.place(box);
          }
        }
      }
    }
    return map.count() < before;
  }

  /** Takes from some boxes that are lost each one without which the rest still are. */
  void leaveOutInnocent(IntArrayList boxes, int player, int mostStates) {
    for (int i = boxes.size() - 1; i >= 0; i--) {
      int box = boxes.removeInt(i);
      if (!isLost(boxes, player, mostStates)) {
        boxes.add(i, box);
      }
    }
  }

  /** False if it cannot tell within so many states. */
  boolean isLost(IntArrayList boxes, int player, int mostStates) {
    map.set(boxes.toIntArray());
    states.clear();
    parents.clear();
    hashes.clear();
    moves.clear();
    seen.clear();
    seen.trim(1 << 10);
    boolean done = visit(-1, player, BoxMap.NONE);
    while (!done && !moves.isEmpty()) {
      if (parents.size() >= mostStates) {
        return false;
      }
      long move = moves.leastPayload();
      moves.removeLeast();
      int state = (int) (move >>> Integer.SIZE);
      int to = Plans.to((int) move);
      int stand = Plans.player((int) move, floor);
      map.load(states.elements(), state * map.bits.length);
      map.move(Plans.from((int) move), to);
      done = !deadlocks.loses(map, to, stand) && visit(state, stand, to);
    }
    return !done;
  }

  /** Returns whether the state on the map can be cleared, if that is plain; or lists its moves. */
  private boolean visit(int parent, int player, int lastMoved) {

    boolean swept = sweep(player);
    long hash = regions.hashWith(map);
    if (cleared[slot(hash)] == hash || lone.hasArrived(map, regions)) {
      for (int state = parent; state >= 0; state = parents.getInt(state)) {
        cleared[slot(hashes.getLong(state))] = hashes.getLong(state);
      }
      return true;
    }
    if (seen.add(hash)) {
      regions.findOthers(map);
      states.addElements(states.size(), map.bits);
      parents.add(parent);
      hashes.add(hash);
      IntArrayList boxes = urgency.boxesToTry(map, regions);
      for (int i = 0; i < boxes.size(); i++) {
        // Wherever the box that has just moved can go, a move from the state before takes it too.
        if (swept || boxes.getInt(i) != lastMoved) {
          listMoves(boxes.getInt(i));
        }
      }
    }
    return false;
  }

  private static int slot(long hash) {
    return (int) (hash >>> -MEMORY_BITS);
  }

  /** Fewest boxes first, then fewest regions, then the oldest, then the most open. */
  private void listMoves(int box) {
    if (!haul.liftAndExplore(box, lone, map, regions)) {
      return;
    }
    long state = parents.size() - 1L;
    int regionsWithout = regions.count() - regions.around(box);
    for (int i = 1; i < haul.count(); i++) {
      int to = haul.square(i);
      int anySide = Integer.numberOfTrailingZeros(haul.sides(i));
      // Most states are met many times, and this tells so with no flood.
      if (seen.add(
          ~(map.hash() ^ Floor.hash(to) ^ Floor.hash(floor.size + floor.next(to, anySide))))) {
        long priority =
            (long) map.count() << 48
                | (long) (regionsWithout + haul.parts(i)) << 32
                | state << 3
                | map.arcs(to);
        moves.add(priority, state << Integer.SIZE | Plans.of(box, haul.stance(i)));
      }
    }
    map.place(box);
  }
}
