package tug.content.worm;

import static tug.content.worm.Terrain.FAR;

import java.util.Optional;
import tug.content.worm.Terrain.Traveller;
import tug.engine.Board;

/** The faults that make a level unsolvable at a glance. */
final class WormRefutation {
  private WormRefutation() {}

  static Optional<String> of(Setup setup) {
    Board start = setup.newBoard();
    Terrain terrain = new Terrain(start, setup.creature);
    return ofGoals(start, terrain).or(() -> ofHead(start.cell(setup.head), terrain));
  }

  private static Optional<String> ofGoals(Board start, Terrain terrain) {
    if (terrain.cellsOf(Parts.GOAL).length > start.count(Parts.BOX) + start.count(Parts.CAR)) {
      return Optional.of("there are more goals than boxes and cars");
    }
    int[] boxes = terrain.stepsFrom(Traveller.BOX, terrain.cellsOf(Parts.BOX));
    int[] cars = terrain.stepsFrom(Traveller.CAR, terrain.cellsOf(Parts.CAR));
    for (int goal : terrain.goalsToFill()) {
      if (boxes[goal] == FAR && cars[goal] == FAR) {
        return Optional.of("no box or car can reach the goal at " + terrain.grid.pos(goal));
      }
    }
    return Optional.empty();
  }

  private static Optional<String> ofHead(int headCell, Terrain terrain) {
    int[] steps = terrain.stepsFrom(Traveller.HEAD, headCell);
    for (int food : terrain.cellsOf(Parts.FOOD)) {
      if (steps[food] == FAR) {
        return Optional.of("the head cannot reach the food at " + terrain.grid.pos(food));
      }
    }
    int[] exits = terrain.cellsOf(Parts.EXIT);
    for (int exit : exits) {
      if (steps[exit] < FAR) {
        return Optional.empty();
      }
    }
    return exits.length == 0 ? Optional.empty() : Optional.of("the head cannot reach an exit");
  }
}
