package tug.content.worm;

import static tug.content.worm.Parts.BOX;
import static tug.content.worm.Parts.CAR;
import static tug.content.worm.Terrain.FAR;
import static tug.engine.Board.NONE;

import tug.content.worm.Terrain.Traveller;
import tug.engine.Board;

/** What it takes at least to bring boxes and cars to the goals. Immutable. */
final class GoalDistanceBound {
  // Each goal that is weighed on its own takes two tables as large as the board.
  private static final int MOST_WEIGHED = 12;

  private final int[] goals;
  private final boolean carsMove;
  private final int[] boxToAny;
  private final int[] carToAny;
  private final int[][] boxToGoal;
  private final int[][] carToGoal;

  GoalDistanceBound(Terrain terrain) {
    goals = terrain.goalsToFill();
    carsMove = terrain.creature == Creature.TRAIN;
    boxToAny = terrain.stepsTo(Traveller.BOX, goals);
    carToAny = terrain.stepsTo(Traveller.CAR, goals);
    boxToGoal = new int[Math.min(goals.length, MOST_WEIGHED)][];
    carToGoal = new int[boxToGoal.length][];
    for (int i = 0; i < boxToGoal.length; i++) {
      boxToGoal[i] = terrain.stepsTo(Traveller.BOX, goals[i]);
      carToGoal[i] = carsMove ? terrain.stepsTo(Traveller.CAR, goals[i]) : carToAny;
    }
  }

  /** Whether fewer boxes and cars can still reach a goal than there are goals to fill. */
  boolean runsShort(Board board) {
    return goals.length > 0
        && countLive(board, BOX, boxToAny) + countLive(board, CAR, carToAny) < goals.length;
  }

  private static int countLive(Board board, int kind, int[] steps) {
    int live = 0;
    for (int id = board.firstOfKind(kind); id != NONE; id = board.nextOfKind(id)) {
      live += steps[board.cell(id)] < FAR ? 1 : 0;
    }
    return live;
  }

  /** No more than the turns that the slowest goal needs, or at least {@link Terrain#FAR}. */
  int turnsLeft(Board board, int headCell) {
    int slowest = 0;
    for (int i = 0; i < boxToGoal.length; i++) {
      if ((board.kindsAt(goals[i]) & Parts.FILLERS) == 0) {
        int byBox = soonest(board, headCell, BOX, boxToGoal[i]);
        int byCar = carsMove ? soonest(board, headCell, CAR, carToGoal[i]) : FAR;
        slowest = Math.max(slowest, Math.min(byBox, byCar));
      }
    }
    return slowest;
  }

  /** A box or car moves only when a row of its like joins it to the head. */
  private static int soonest(Board board, int headCell, int kind, int[] steps) {
    int soonest = FAR;
    for (int id = board.firstOfKind(kind); id != NONE; id = board.nextOfKind(id)) {
      int cell = board.cell(id);
      if (steps[cell] < soonest) {
        int approach = Math.max(0, board.grid().distance(headCell, cell) - board.count(kind));
        soonest = Math.min(soonest, approach + steps[cell]);
      }
    }
    return soonest;
  }
}
