package tug.content.sokoban.guide;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.Consumer;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.BoxReachability;
import tug.level.Dir;
import tug.level.Move;

/** Spells out the walks and pushes that take one box to a stance. */
final class Speller {
  private static final byte UNSEEN = -1;

  private final Floor floor;
  private final BoxReachability haul;
  private final IntArrayList stances = new IntArrayList();
  private final byte[] onward;
  private final int[] queue;

  Speller(Floor floor) {
    this.floor = floor;
    haul = new BoxReachability(floor);
    onward = new byte[floor.size];
    queue = new int[floor.size];
  }

  /** Moves the box on the map as well. */
  void spell(boolean[] blocked, int start, int box, int target, Consumer<Move> receiver) {
    haul.explore(blocked, box, start, BoxReachability.Way.PUSH);
    stances.clear();
    for (int at = haul.arrivalFor(target); haul.previous(at) >= 0; at = haul.previous(at)) {
      stances.add(at);
    }
    int player = start;
    for (int i = stances.size() - 1; i >= 0; i--) {
      int to = stances.getInt(i) >>> 2;
      int side = stances.getInt(i) & 3;
      int from = floor.next(to, side);
      walk(blocked, player, floor.next(from, side), receiver);
      receiver.accept(Move.step(Dir.opposite(side)));
      blocked[from] = false;
      blocked[to] = true;
      player = from;
    }
  }

  private void walk(boolean[] blocked, int from, int to, Consumer<Move> receiver) {
    if (from == to) {
      return;
    }
    Arrays.fill(onward, UNSEEN);
    int end = 0;
    queue[end++] = to;
    onward[to] = 0;
    for (int i = 0; onward[from] == UNSEEN; i++) {
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        int next = floor.next(queue[i], dir);
        if (!blocked[next] && onward[next] == UNSEEN) {
          onward[next] = (byte) Dir.opposite(dir);
          queue[end++] = next;
        }
      }
    }
    for (int square = from; square != to; square = floor.next(square, onward[square])) {
      receiver.accept(Move.step(onward[square]));
    }
  }
}
