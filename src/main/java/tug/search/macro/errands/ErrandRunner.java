package tug.search.macro.errands;

import static tug.engine.Board.NONE;

import java.util.List;
import java.util.random.RandomGenerator;
import tug.engine.Board;
import tug.level.Move;
import tug.search.macro.play.MacroExecutor;
import tug.search.macro.play.PathFinder;
import tug.search.macro.play.Rollout;

/** Does {@link Errand}s on a board that may not be the one on which they were first done. */
public final class ErrandRunner {
  /** How errands are done. */
  public enum Manner {
    /** By their own moves, where those begin as they did. */
    FAITHFUL,
    PLANNED,
    /** By their own moves in any case. */
    BLIND
  }

  private final Rollout rollout;
  private final Board board;
  private final PathFinder paths;
  private final MacroExecutor executor;
  private final RandomGenerator random;

  public ErrandRunner(Rollout rollout, PathFinder paths, RandomGenerator random) {
    this.rollout = rollout;
    this.paths = paths;
    this.random = random;
    board = rollout.board;
    executor = new MacroExecutor(rollout, paths, random);
  }

  /** Does an errand by its own moves or by new ones, or else takes them back and returns false. */
  boolean tryTo(Errand errand, List<Move> moves) {
    return attempt(errand, moves, Manner.FAITHFUL) || attempt(errand, moves, Manner.PLANNED);
  }

  /** The same, by new moves first. An edit may have blocked the old ones. */
  boolean tryAfresh(Errand errand, List<Move> moves) {
    return attempt(errand, moves, Manner.PLANNED) || attempt(errand, moves, Manner.FAITHFUL);
  }

  private boolean attempt(Errand errand, List<Move> moves, Manner manner) {
    int mark = board.mark();
    int movesBefore = rollout.moves.size();
    boolean done = perform(errand, moves, manner);
    if (rollout.isSound() && (done || rollout.isHalted())) {
      return true;
    }
    rollout.takeBack(mark, movesBefore);
    return false;
  }

  public void recite(Errand errand, List<Move> moves) {
    for (int i = errand.start(); i < errand.end(); i++) {
      rollout.turn(moves.get(i));
    }
  }

  /** The moves are those of the errand's whole route. Returns whether it seems to be done. */
  public boolean perform(Errand errand, List<Move> moves, Manner manner) {
    int movesBefore = rollout.moves.size();
    int leader = findLeader(errand);
    int object =
        errand.object() == NONE ? NONE : find(errand.object(), errand.kind(), errand.from());
    boolean asBefore =
        leader != NONE
            && board.cell(leader) == errand.leaderStart()
            && (object == NONE || board.cell(object) == errand.from() || errand.shoves() > 0);
    if (leader == NONE
        || (!errand.edited()
            && (manner == Manner.BLIND || (manner == Manner.FAITHFUL && asBefore)))) {
      recite(errand, moves);
    } else if (isOnBoard(errand.from()) && isOnBoard(errand.to())) {
      executor.begin(leader);
      plan(errand, object);
    }
    return object == NONE
        ? rollout.moves.size() > movesBefore
        : !board.exists(object) || board.cell(object) == errand.to();
  }

  private boolean isOnBoard(int cell) {
    return cell > 0 && cell < board.grid().size() && board.kindsAt(cell) >= 0;
  }

  private void plan(Errand errand, int object) {
    if (errand.object() == NONE) {
      int cell =
          errand.eventful() && errand.dir() >= 0 && random.nextBoolean()
              ? errand.from()
              : errand.to();
      // What a wait brought about may take longer now.
      int waits = errand.dir() < 0 ? random.nextInt(1 + errand.end() - errand.start()) : 0;
      executor.walk(cell, errand.dir(), cell != errand.to() && errand.dir() >= 0 ? 1 : 0);
      executor.pause(waits);
    } else if (object != NONE) {
      boolean mindsWay = errand.shoves() == 0 && random.nextInt(4) < (errand.eventful() ? 2 : 1);
      executor.carry(
          object,
          errand.shoves() > 0 ? errand.from() : errand.to(),
          mindsWay ? errand.dir() : PathFinder.ANY_DIR);
      if (errand.shoves() > 0 && board.cell(object) == errand.from()) {
        executor.shove(object, errand.dir(), errand.shoves());
      }
    }
  }

  private int findLeader(Errand errand) {
    long steered = rollout.roles.steered();
    int id = errand.leader();
    if (id != NONE && id < board.idCount() && board.exists(id) && (board.bit(id) & steered) != 0) {
      return id;
    }
    int kind = Long.numberOfTrailingZeros(steered);
    return steered == 0 ? NONE : find(NONE, kind, errand.leaderStart());
  }

  /** What was made along the way may have another id now, and is known by its place. */
  private int find(int id, int kind, int cell) {
    if (id != NONE && id < board.startCount() && board.exists(id)) {
      return id;
    }
    int nearest = NONE;
    for (int like = board.firstOfKind(kind);
        like != NONE && cell >= 0 && cell < board.grid().size();
        like = board.nextOfKind(like)) {
      if (nearest == NONE
          || paths.distance(board.cell(like), cell) < paths.distance(board.cell(nearest), cell)) {
        nearest = like;
      }
    }
    return nearest;
  }
}
