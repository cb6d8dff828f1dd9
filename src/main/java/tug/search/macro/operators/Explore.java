package tug.search.macro.operators;

import java.util.List;
import tug.heuristic.model.NoveltyTable;
import tug.heuristic.model.Tallies;
import tug.level.Move;
import tug.search.macro.play.MacroExecutor;
import tug.search.macro.play.Rollout;

/**
 * Steers where no path can be planned, as with several players or a player who falls. At each step
 * it makes the first move whose changes are new, or else the one whose changes have been made least
 * often.
 */
final class Explore extends MacroOperator {
  private static final int LONGEST = 24;

  // A move that has been made once more than another is still chosen now and then.
  private static final int STALENESS_A_USE = 4;
  private static final int NOISE = 6;

  private final Tallies footprints;

  Explore(Shared shared) {
    super("explore", shared);
    footprints = shared.tries();
  }

  @Override
  boolean draw(Macro macro) {
    macro.steps = drawSteps(LONGEST);
    macro.exact = here.stage;
    macro.general = macro.dir;
    return true;
  }

  @Override
  boolean mayGoOtherwise() {
    return true;
  }

  @Override
  void play(Macro macro, MacroExecutor executor) {
    for (int step = 0; step < macro.steps && step(executor.rollout, macro.exact); step++) {
      // Each step goes on from the last.
    }
  }

  /** Changes are counted apart for each context. */
  private boolean step(Rollout rollout, long context) {
    List<Move> moves = rollout.game.moves();
    int mark = board.mark();
    int played = rollout.moves.size();
    Move best = null;
    int bestChanges = 0;
    int least = Integer.MAX_VALUE;
    for (int tried = 0, first = random.nextInt(moves.size()); tried < moves.size(); tried++) {
      Move move = moves.get((first + tried) % moves.size());
      if (rollout.turnToEffect(move)) {
        int changes = footprints.spot(hashChanges(mark, context + rollout.roles.signature()));
        int uses = footprints.get(changes);
        int staleness = STALENESS_A_USE * uses + random.nextInt(NOISE);
        if (uses == 0 || (staleness < least && tried == moves.size() - 1)) {
          footprints.add(changes);
          return true;
        }
        if (staleness < least) {
          least = staleness;
          best = move;
          bestChanges = changes;
        }
      } else if (rollout.isOutOfTime() || rollout.hasWon()) {
        return false;
      }
      rollout.takeBack(mark, played);
    }
    if (best == null) {
      return false;
    }
    footprints.add(bestChanges);
    return rollout.turn(best);
  }

  private long hashChanges(int mark, long context) {
    long hash = 0;
    for (int change = mark; change < board.mark(); change++) {
      int id = board.changedId(change);
      hash += id >= 0 && board.exists(id) ? NoveltyTable.mix(board.kind(id), board.cell(id)) : 0;
    }
    return NoveltyTable.mix(hash, context);
  }
}
