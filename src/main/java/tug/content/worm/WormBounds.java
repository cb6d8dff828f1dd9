package tug.content.worm;

import static tug.engine.Board.NONE;

import tug.engine.Board;
import tug.state.Bounds;

/** The greater of the head's tour and the slowest goal. */
final class WormBounds implements Bounds {
  private final Board board;
  private final int head;
  private final boolean onlyDescends;
  private final Tour tour;
  private final GoalDistanceBound goalDistances;

  WormBounds(WormGame game, Tour tour, GoalDistanceBound goalDistances) {
    this.tour = tour;
    this.goalDistances = goalDistances;
    board = game.board();
    head = game.setup.head;
    onlyDescends = game.setup.creature == Creature.CENTIPEDE;
  }

  @Override
  public boolean isDead(int mark) {
    return (onlyDescends && hasPassedSomething()) || goalDistances.runsShort(board);
  }

  private boolean hasPassedSomething() {
    int cell = board.cell(head);
    int rowStart = cell - board.grid().x(cell);
    for (int food = board.firstOfKind(Parts.FOOD); food != NONE; food = board.nextOfKind(food)) {
      if (board.cell(food) < rowStart) {
        return true;
      }
    }
    return !tour.reachesExit(cell);
  }

  @Override
  public int movesLeft() {
    int cell = board.cell(head);
    int bound = Math.max(tour.stepsLeft(board, cell), goalDistances.turnsLeft(board, cell));
    return bound < Terrain.FAR ? bound : DEAD;
  }
}
