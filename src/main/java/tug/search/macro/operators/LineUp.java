package tug.search.macro.operators;

import static tug.heuristic.model.NoveltyTable.mix;

import tug.engine.Bitboards;
import tug.heuristic.Placements;
import tug.heuristic.model.Chances;
import tug.heuristic.model.FeatureVector;
import tug.level.Dir;
import tug.search.macro.play.MacroExecutor;

/**
 * Line one or two objects up with another, and then perhaps move them as one: a row is pushed from
 * its back, and a chain is pulled from its front.
 */
final class LineUp extends MacroOperator {
  private enum RowFeature {
    OBJECTS,
    MOVES_ON,
    POINTS_OUTWARD
  }

  private enum RowChoice {
    THREE_IN_ALL,
    MOVES_ON
  }

  private static final int LONGEST = 12;

  private final FeatureVector.Terms<RowFeature> features = group(RowFeature.values());
  private final Chances<RowChoice> chances = chancesOf(RowChoice.values());

  LineUp(Shared shared) {
    super("row", shared);
  }

  @Override
  boolean prepare() {
    return !movables.isEmpty();
  }

  @Override
  boolean draw(Macro macro) {
    long kind =
        Bitboards.pickBit(
            view.kindsAtHand
                & (view.roles.movable() | advice.namedKinds())
                & ~view.roles.barriers()
                & ~view.roles.steered(),
            random);
    if (kind == 0) {
      return false;
    }
    int cell = drawCell(view.access.atHand, kind);
    int head = board.firstOf(kind, cell);
    macro.dir = random.nextInt(Dir.COUNT);
    int step = (kind & view.roles.pulled()) != 0 ? grid.offset(macro.dir) : -grid.offset(macro.dir);
    Placements placements = macro.placements;
    placements.add(head, cell);
    macro.general = mix(board.kind(head), macro.dir);
    int distance = 0;
    for (int left = chances.roll(RowChoice.THREE_IN_ALL, random) ? 2 : 1; left > 0; left--) {
      int id = movables.draw();
      cell += step;
      if (placements.uses(id) || !Bitboards.has(view.cellsFor(id), cell)) {
        return false;
      }
      placements.add(id, cell);
      distance += paths.distance(board.cell(id), cell);
      macro.general = mix(macro.general, board.kind(id));
      movables.describeTaking(id);
    }
    macro.steps =
        (kind & view.roles.movable()) != 0 && chances.roll(RowChoice.MOVES_ON, random)
            ? drawSteps(LONGEST)
            : 0;
    macro.cell = board.cell(placements.ids[1]);
    macro.exact = mix(macro.general + cell, macro.steps);
    describer.features.count(MacroDescriber.MacroFeature.DISTANCE, distance);
    features.add(RowFeature.OBJECTS, placements.count - 2);
    features.flag(RowFeature.MOVES_ON, macro.steps > 0);
    features.flag(
        RowFeature.POINTS_OUTWARD, leadsOutward(placements.cells[0], grid.offset(macro.dir)));
    return distance > 0;
  }

  /** Whether a line leaves the player's region before anything solid ends it. */
  private boolean leadsOutward(int from, int offset) {
    int cell = from + offset;
    while (Bitboards.has(view.access.region, cell)) {
      cell += offset;
    }
    return isOpen(cell);
  }

  @Override
  void play(Macro macro, MacroExecutor executor) {
    Placements placements = macro.placements;
    executor.lay(placements);
    int last = placements.ids[placements.count - 1];
    if (macro.steps > 0
        && board.exists(last)
        && board.cell(last) == placements.cells[placements.count - 1]) {
      executor.shove(last, macro.dir, macro.steps);
    }
  }
}
