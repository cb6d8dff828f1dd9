package tug.content.keke;

import static tug.engine.Board.NONE;

import java.util.List;
import tug.content.shared.StopResponse;
import tug.engine.Board;
import tug.engine.Plan;
import tug.engine.Planner;
import tug.engine.Referee;
import tug.level.Dir;

/** The two phases of movement. Each step is planned and committed before the next is tried. */
final class Steps {
  private final KekeScene scene;
  private final Board board;
  private final Fronts fronts;
  private final PushOnce push = new PushOnce();
  private final Planner planner;
  private int textsMoved;

  // Steps that touch no common cell give the same board in any order, and so for any ages.
  private final long[] touchedInPhase;
  private long phase;

  Steps(KekeScene scene, Fronts fronts) {
    this.scene = scene;
    this.fronts = fronts;
    board = scene.board;
    planner =
        new Planner(
            board,
            scene.ruling().traits,
            List.of(
                new FrontsOnly(fronts), new StopResponse(KekeVocabulary.STOP), push, new Bodies()),
            Referee.PLAIN);
    touchedInPhase = new long[board.grid().size()];
  }

  void beginTurn() {
    planner.use(scene.ruling().traits);
    push.beginTurn(board.idCount());
    textsMoved = 0;
  }

  int textsMoved() {
    return textsMoved;
  }

  void moveYou(int dir) {
    stepAll(scene.ruling().sentences.youOrder(), dir);
  }

  void moveMovers() {
    stepAll(scene.ruling().sentences.moveOrder(), NONE);
  }

  /** With no direction, each thing goes the way it faces, and turns round if it cannot. */
  private void stepAll(long nouns, int commonDir) {
    phase++;
    for (long rest = nouns; rest != 0; rest >>>= KekeSentences.ORDER_BITS) {
      for (int id = board.firstOfKind(KekeSentences.first(rest));
          id != NONE;
          id = board.nextOfKind(id)) {
        if (Marks.isListed(board, id)) {
          int dir = commonDir == NONE ? board.facing(id) : commonDir;
          if (!step(id, dir) && commonDir == NONE) {
            board.turn(id, Dir.opposite(dir));
          }
        }
      }
    }
  }

  private boolean step(int id, int dir) {
    int from = board.cell(id);
    touch(from);
    if (push.hasMoved(id)) {
      return false;
    }
    push.shoves = 0;
    boolean allowed = planner.step(id, dir);
    int offset = board.grid().offset(dir);
    int last = from;
    for (int i = 0; i <= push.shoves; i++) {
      last += offset;
      touch(last);
    }
    if (allowed) {
      fronts.leave(id);
      fronts.clear(last);
      commit();
    }
    return allowed;
  }

  private void touch(int cell) {
    scene.ageMattered |= touchedInPhase[cell] == phase;
    touchedInPhase[cell] = phase;
  }

  private void commit() {
    Plan plan = planner.plan();
    for (int entry = 0; entry < plan.size(); entry++) {
      int id = plan.id(entry);
      push.noteMoved(id);
      textsMoved += KekeVocabulary.isText(board.kind(id)) ? 1 : 0;
    }
    planner.commit();
  }
}
