package tug.search.macro;

import java.util.random.RandomGenerator;
import tug.engine.Board;
import tug.heuristic.NoveltyTable;
import tug.level.Move;

/**
 * Steers where no path can be planned, as with several players or a player who falls. At each step
 * it tries every move, and makes the one whose changes have been made least often.
 */
final class Explorer {
  // A move that has been made once more than another is still chosen now and then.
  private static final int STALENESS_A_USE = 4;
  private static final int NOISE = 6;

  private final Controls controls;
  private final Board board;
  private final NoveltyTable footprints;
  private final RandomGenerator random;

  Explorer(Controls controls, NoveltyTable footprints, RandomGenerator random) {
    this.controls = controls;
    this.footprints = footprints;
    this.random = random;
    board = controls.board;
  }

  /** Changes are counted apart for each context. */
  void explore(int steps, long context) {
    for (int step = 0; step < steps && step(context); step++) {
      // Each step goes on from the last.
    }
  }

  private boolean step(long context) {
    int mark = board.mark();
    int played = controls.moves.size();
    Move best = null;
    long bestChanges = 0;
    int least = Integer.MAX_VALUE;
    for (int ordinal = 0; ordinal <= Move.WAIT.ordinal(); ordinal++) {
      if (controls.turnToEffect(Move.of(ordinal))) {
        long changes = hashChanges(mark, context);
        int staleness = STALENESS_A_USE * footprints.see(changes, false) + random.nextInt(NOISE);
        if (staleness < least) {
          least = staleness;
          best = Move.of(ordinal);
          bestChanges = changes;
        }
      } else if (controls.isOutOfTime() || controls.hasWon()) {
        return false;
      }
      controls.takeBack(mark, played);
    }
    footprints.see(bestChanges, best != null);
    return best != null && controls.turn(best);
  }

  private long hashChanges(int mark, long context) {
    long hash = 0;
    for (int change = mark; change < board.mark(); change++) {
      int id = board.changedId(change);
      hash += id >= 0 && board.exists(id) ? NoveltyTable.mix(board.kind(id), board.cell(id)) : 0;
    }
    return NoveltyTable.mix(hash, context + controls.roles.signature());
  }
}
