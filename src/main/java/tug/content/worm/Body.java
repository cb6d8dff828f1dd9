package tug.content.worm;

import static tug.content.worm.Parts.NUMBERED;
import static tug.engine.Board.NONE;

import tug.engine.Answer;
import tug.engine.Board;
import tug.engine.Cause;
import tug.engine.Planner;
import tug.engine.Response;

/**
 * A worm's numbered pieces. Each faces the one ahead, and a register holds the last one's cell. In
 * a step only that one moves, to the cell that the head leaves, so any length costs the same.
 */
final class Body implements Response {
  static final int TAIL_CELL = 1;
  static final int GROWING = 2;

  private final Board board;

  Body(Board board) {
    this.board = board;
  }

  int length() {
    return board.count(NUMBERED);
  }

  boolean isGrowing() {
    return board.register(GROWING) != 0;
  }

  /** The last piece, or {@link Board#NONE} for a lone head. */
  int tail() {
    return board.find(board.register(TAIL_CELL), NUMBERED);
  }

  /** The piece ahead of this one, or {@link Board#NONE} if that is the head. */
  int ahead(int piece) {
    return board.find(cellAhead(piece), NUMBERED);
  }

  private int cellAhead(int piece) {
    return board.cell(piece) + board.grid().offset(board.facing(piece));
  }

  @Override
  public long properties() {
    return 1L << Parts.SOLID;
  }

  @Override
  public Answer meet(Planner planner, int stepper, int dir, int cause, int thing) {
    boolean leaves = cause == Cause.OWN && thing == tail() && length() > 1 && !isGrowing();
    return leaves ? Answer.YIELD : Answer.PASS;
  }

  @Override
  public boolean follows() {
    return true;
  }

  @Override
  public void follow(Planner planner, int entry) {
    if (planner.plan().cause(entry) != Cause.OWN) {
      return;
    }
    int neckCell = board.cell(planner.plan().id(entry));
    int dir = planner.plan().dir(entry);
    int tail = tail();
    if (isGrowing()) {
      board.create(NUMBERED, neckCell, dir);
      board.setRegister(GROWING, 0);
      board.setRegister(TAIL_CELL, tail == NONE ? neckCell : board.cell(tail));
    } else if (tail != NONE) {
      board.setRegister(TAIL_CELL, cellAhead(tail));
      board.turn(tail, dir);
      planner.place(tail, neckCell);
    }
  }
}
