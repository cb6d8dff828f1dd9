package tug.content.worm;

import static tug.engine.Board.NONE;

import tug.engine.Answer;
import tug.engine.Board;
import tug.engine.Cause;
import tug.engine.Plan;
import tug.engine.Planner;
import tug.engine.Response;
import tug.level.Dir;

/** Each moving piece of a centipede looks round for one segment to follow it. */
final class Segments implements Response {
  // A follower seen on the left goes right, one on the right goes left, and one above goes down.
  private static final int[] WAYS_TO_FOLLOW = {
    Dir.RIGHT.ordinal(), Dir.LEFT.ordinal(), Dir.DOWN.ordinal()
  };

  @Override
  public long properties() {
    return 1L << Parts.SOLID;
  }

  @Override
  public Answer meet(Planner planner, int stepper, int dir, int cause, int thing) {
    return Answer.PASS;
  }

  @Override
  public boolean follows() {
    return true;
  }

  @Override
  public void follow(Planner planner, int entry) {
    Plan plan = planner.plan();
    if (plan.cause(entry) != Cause.OWN && plan.cause(entry) != Cause.DRAGGED) {
      return;
    }
    Board board = planner.board();
    int leader = plan.id(entry);
    for (int dir : WAYS_TO_FOLLOW) {
      if (dir != Dir.opposite(plan.dir(entry))) {
        int follower = idleSegment(planner, board.cell(leader) - board.grid().offset(dir));
        if (follower != NONE) {
          planner.book(follower, dir, Cause.DRAGGED, leader);
          return;
        }
      }
    }
  }

  /** Of a stack it takes the youngest, since undoing a turn may reorder a cell. */
  private static int idleSegment(Planner planner, int cell) {
    Board board = planner.board();
    int found = NONE;
    for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
      if (board.kind(id) == Parts.SEGMENT && planner.plan().latest(id) == NONE) {
        found = Math.max(found, id);
      }
    }
    return found;
  }
}
