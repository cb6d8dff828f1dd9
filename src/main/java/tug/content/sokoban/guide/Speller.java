package tug.content.sokoban.guide;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.BoxMap;
import tug.content.sokoban.reachability.BoxReachability;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.PushLine;
import tug.content.sokoban.reachability.Regions;
import tug.level.Route;

/** Spells out the walks and pushes between states that are one {@link Plans plan} apart. */
final class Speller {

  private final Floor floor;
  private final BoxMap map;
  private final Regions regions;
  private final Regions later;
  private final BoxReachability haul;
  private final IntArrayList pushes = new IntArrayList();
  private int player;

  private Speller(LoneBox lone) {
    floor = lone.floor;
    map = new BoxMap(lone.rings);
    regions = new Regions(floor);
    later = new Regions(floor);
    haul = new BoxReachability(floor, map);
  }

  /** The line begins at the level's start. */
  static Route spell(LoneBox lone, List<Arrangement> line) {
    Speller speller = new Speller(lone);
    for (int i = 1; i < line.size(); i++) {
      speller.link(line.get(i - 1), line.get(i));
    }
    return PushLine.of(lone.floor, speller.pushes.toIntArray()).route();
  }

  private void link(Arrangement before, Arrangement after) {
    map.set(after.boxes());
    later.reach(map.blocked, after.player());
    map.set(before.boxes());
    regions.reach(map.blocked, player);
    int[] left = before.boxesNotIn(after);
    if (left.length > 0) {
      take(left[0], after.boxesNotIn(before)[0]);
      return;
    }
    // Some box has gone out and come back, to let the player through.
    for (int box : before.boxes()) {
      if (take(box, box)) {
        return;
      }
    }
  }

  /** Returns false if that cannot leave the player in his later region. */
  private boolean take(int box, int target) {
    int sides = regions.reachedSides(box);
    if (sides == 0) {
      return false;
    }
    map.lift(box);
    haul.explore(box << 2 | Integer.numberOfTrailingZeros(sides), BoxReachability.Way.PUSH);
    map.place(box);
    int last = haul.find(target, later.reachedSides(target));
    IntArrayList stances = new IntArrayList();
    for (int arrival = last; arrival > 0; arrival = haul.previous(arrival)) {
      stances.add(haul.stance(arrival));
    }
    while (!stances.isEmpty()) {
      push(stances.popInt());
    }
    return last > 0;
  }

  private void push(int stance) {
    int side = stance & 3;
    int from = floor.next(stance >>> 2, side);
    pushes.add(from << 2 | side);
    map.move(from, stance >>> 2);
    player = from;
  }
}
