package tug.search.macro.operators;

import static tug.engine.Board.NONE;
import static tug.heuristic.model.NoveltyTable.mix;

import tug.heuristic.Placements;
import tug.heuristic.model.Chances;
import tug.heuristic.model.FeatureVector;
import tug.search.macro.play.MacroExecutor;

/** Bring several objects to cells where they would mean something, such as words to a sentence. */
final class Lay extends MacroOperator {
  private enum LayFeature {
    OBJECTS,
    ONE_OBJECT,
    CELL_TAKEN
  }

  private enum LayChoice {
    /** It moves a vital object by more than a step, which mostly ends it there. */
    RISKS_VITAL,
    /** To set runners going, it takes an object that one of them was to push. */
    TAKES_LOAD
  }

  private final FeatureVector.Terms<LayFeature> features;
  private final Chances<LayChoice> chances = chancesOf(LayChoice.values());

  Lay(Shared shared) {
    super("lay", shared);
    features = group(LayFeature.values());
  }

  @Override
  boolean prepare() {
    advice.prepare(here.shots.kindToStart);
    return !movables.isEmpty();
  }

  @Override
  boolean draw(Macro macro) {
    Placements placements = macro.placements;
    if (!advice.suggest(view, random, placements)) {
      return false;
    }
    macro.exact = 0;
    macro.general = placements.meaning;
    if (placements.startsRunners) {
      if (here.shots.loads.intStream().anyMatch(placements::uses)
          && !chances.roll(LayChoice.TAKES_LOAD, random)) {
        return false;
      }
      macro.waits = Wait.LONGEST / 2;
      macro.general += here.shots.hash;
    }
    int distance = 0;
    int moved = 0;
    for (int i = 0; i < placements.count; i++) {
      int id = placements.ids[i];
      int to = placements.cells[i];
      macro.exact += mix(board.kind(id), to);
      if (board.cell(id) != to) {
        int steps = paths.distance(board.cell(id), to);
        boolean vital = domain.isVital(id);
        if (vital && steps > 1 && !chances.roll(LayChoice.RISKS_VITAL, random)) {
          return false;
        }
        macro.cell = macro.cell == 0 ? board.cell(id) : macro.cell;
        distance += steps;
        features.add(LayFeature.OBJECTS, 1);
        describer.describeRange(id, to);
        features.flag(LayFeature.CELL_TAKEN, (board.kindsAt(to) & view.roles.movable()) != 0);
        moved++;
        // The player may have nothing left to steer once that has moved.
        placements.last = placements.last == NONE && vital ? i : placements.last;
        advice.describeTaking(id);
      }
    }
    describer.features.count(MacroDescriber.MacroFeature.DISTANCE, distance);
    features.flag(LayFeature.ONE_OBJECT, moved == 1);
    return distance > 0;
  }

  @Override
  boolean mayGoOtherwise() {
    return true;
  }

  @Override
  boolean maySetThingsMoving() {
    return true;
  }

  @Override
  boolean placesExactly() {
    return true;
  }

  @Override
  void play(Macro macro, MacroExecutor executor) {
    executor.lay(macro.placements);
  }
}
