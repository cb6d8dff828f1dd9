package tug.search.macro.operators;

import static tug.heuristic.model.NoveltyTable.mix;
import static tug.search.macro.play.PathFinder.ANY_DIR;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.engine.Bitboards;
import tug.heuristic.Placements;
import tug.heuristic.model.Chances;
import tug.level.Dir;
import tug.search.macro.play.MacroExecutor;

/**
 * Point something that a rule could set going at a way out of the player's region, often with a
 * load in front of it. A lay then makes the rule.
 */
final class Launch extends MacroOperator {
  private enum LaunchChoice {
    LOADED,
    /** Its track passes nothing that could be pushed. */
    AT_NOTHING
  }

  private final Chances<LaunchChoice> chances = chancesOf(LaunchChoice.values());
  private final IntArrayList runners = new IntArrayList();

  /** The cells beside the region that a runner could enter. */
  private final long[] exits;

  /** The cells from which the runner could start, nearest to the exit first. */
  private final IntArrayList runway = new IntArrayList();

  Launch(Shared shared) {
    super("launch", shared);
    exits = new long[grid.words()];
  }

  @Override
  boolean prepare() {
    runners.clear();
    for (int i = 0; i < here.shots.runners.size(); i++) {
      int id = here.shots.runners.getInt(i);
      if ((board.bit(id) & view.roles.movers()) == 0 && view.canMove(id)) {
        runners.add(id);
      }
    }
    if (runners.isEmpty() || movables.isEmpty()) {
      return false;
    }
    for (int word = 0; word < exits.length; word++) {
      exits[word] =
          view.access.atHand[word]
              & ~view.access.region[word]
              & ~board.cellsWith(view.roles.solid(), word);
    }
    return Bitboards.count(exits) > 0;
  }

  @Override
  boolean draw(Macro macro) {
    int runner = runners.getInt(random.nextInt(runners.size()));
    int exit = Bitboards.pick(exits, random);
    macro.dir = drawWayInto(exit);
    if (macro.dir == ANY_DIR
        || !(passesAnything(exit, macro.dir) || chances.roll(LaunchChoice.AT_NOTHING, random))) {
      return false;
    }
    listRunway(runner, exit, grid.offset(macro.dir));
    int load = chances.roll(LaunchChoice.LOADED, random) ? movables.draw() : runner;
    int nearest = load == runner ? 0 : 1;
    if (runway.size() <= nearest) {
      return false;
    }
    int start = random.nextInt(nearest, runway.size());
    macro.general = mix(exit, macro.dir);
    if (load != runner) {
      int cell = runway.getInt(random.nextInt(start));
      if (!Bitboards.has(view.cellsFor(load), cell)) {
        return false;
      }
      macro.placements.add(load, cell);
      macro.general = mix(macro.general, board.kind(load));
      advice.describeTaking(load);
    }
    macro.placements.add(runner, runway.getInt(start));
    macro.cell = board.cell(macro.placements.ids[0]);
    macro.exact = macro.general + runway.getInt(start);
    return true;
  }

  /**
   * Whether a track has anything on it or beside it that could be pushed, but not by the player.
   */
  private boolean passesAnything(int exit, int dir) {
    for (int cell = exit; isOpen(cell); cell += grid.offset(dir)) {
      for (int side = 0; side < Dir.COUNT; side++) {
        int next = cell + grid.offset(side);
        if ((board.kindsAt(next) & view.roles.pushed()) != 0
            && !Bitboards.has(view.access.region, next)) {
          return true;
        }
      }
    }
    return false;
  }

  /** The runner faces the way of its last push, which needs two cells behind it. */
  private void listRunway(int runner, int exit, int offset) {
    runway.clear();
    for (int cell = exit - offset; hasRunUp(cell, offset); cell -= offset) {
      if (Bitboards.has(view.cellsFor(runner), cell)) {
        runway.add(cell);
      }
    }
  }

  @Override
  void play(Macro macro, MacroExecutor executor) {
    Placements placements = macro.placements;
    int last = placements.count - 1;
    if (last > 0) {
      if (!executor.carry(placements.ids[0], placements.cells[0], ANY_DIR)) {
        return;
      }
      executor.keepOut(placements.cells[0]);
    }
    executor.carry(placements.ids[last], placements.cells[last], macro.dir);
  }
}
