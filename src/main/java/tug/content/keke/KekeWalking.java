package tug.content.keke;

import static tug.engine.Board.NONE;

import tug.engine.Board;
import tug.state.WalkMap;
import tug.state.Walking;

/**
 * A lone YOU with no mover walks quietly through cells that have no front, hazard or win. His own
 * facing and front need no care, since the step that ends a walk sets both.
 */
final class KekeWalking implements Walking {
  private final KekeScene scene;
  private final Board board;
  private final Fronts fronts;

  KekeWalking(KekeScene scene, Fronts fronts) {
    this.scene = scene;
    this.fronts = fronts;
    board = scene.board;
  }

  @Override
  public int walker() {
    return scene.loneStepper();
  }

  @Override
  public boolean survey(int walker, WalkMap survey) {
    Ruling rules = scene.ruling();
    long own = board.bit(walker);
    long heat =
        ((rules.melt & own) != 0 ? rules.hot : 0) | ((rules.hot & own) != 0 ? rules.melt : 0);
    survey.solid(rules.stop & ~own);
    survey.loud(((rules.push & ~rules.stop) | rules.win | rules.kill | rules.sink | heat) & ~own);
    for (int word = 0; word < board.grid().words(); word++) {
      for (long rest = fronts.markedCells(word); rest != 0; rest &= rest - 1) {
        int cell = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        if (hidesAnother(cell, walker)) {
          survey.loudCell(cell);
        }
      }
    }
    for (int id = 0; scene.mayBeHaunted && id < board.idCount(); id++) {
      if (board.exists(id) && (board.tag(id) & Marks.GONE) != 0) {
        survey.loudCell(board.cell(id));
      }
    }
    return true;
  }

  private boolean hidesAnother(int cell, int walker) {
    for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
      if (id != walker && (board.tag(id) & Marks.BEHIND) != 0) {
        return true;
      }
    }
    return false;
  }
}
