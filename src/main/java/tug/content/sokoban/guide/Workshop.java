package tug.content.sokoban.guide;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.deadlock.Deadlocks;
import tug.content.sokoban.deadlock.Learner;
import tug.content.sokoban.pruning.FrozenGoals;
import tug.content.sokoban.reachability.BoxMap;
import tug.content.sokoban.reachability.BoxReachability;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.Regions;
import tug.content.sokoban.reachability.Toil;

/** One thread's tools for the searches that go one way. */
final class Workshop {
  final Heading heading;
  final Floor floor;
  final LoneBox lone;
  final BoxMap map;
  final Regions regions;
  final BoxReachability haul;
  final Deadlocks deadlocks;
  final FrozenGoals frozenGoals;
  final Learner learner;

  /** The way to the best state of the last search. */
  List<Arrangement> line = List.of();

  /** Those of earlier searches, from which the next is to set out too. */
  List<List<Arrangement>> olderLines = List.of();

  /** The states of that search, or of the one that is running. */
  @Nullable PlanTree tree;

  Workshop(Heading heading) {
    this.heading = heading;
    lone = heading.lone;
    floor = lone.floor;
    map = new BoxMap(lone.rings);
    regions = new Regions(floor);
    haul = lone.liveHaul(map);
    deadlocks = new Deadlocks(lone, heading.patterns);
    frozenGoals = new FrozenGoals(floor, lone);
    learner = new Learner(lone, deadlocks);
  }

  long toil() {
    return Toil.of(map, regions, haul) + learner.toil();
  }

  /** Lifts a box and finds where it can go, unless it cannot be moved. */
  boolean liftAndExplore(int box) {
    return haul.liftAndExplore(box, lone, map, regions);
  }
}
