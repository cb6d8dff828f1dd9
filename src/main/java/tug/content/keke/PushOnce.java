package tug.content.keke;

import java.util.Arrays;
import tug.engine.Answer;
import tug.engine.Planner;
import tug.engine.Response;

/** Text and PUSH things are pushed in rows, but no object moves twice in a turn. */
final class PushOnce implements Response {
  private long[] movedInTurn = new long[0];
  private long turn;

  /** How many objects steps have tried to push. The difference over a step is its row's length. */
  int shoves;

  void beginTurn(int idCount) {
    if (movedInTurn.length < idCount) {
      movedInTurn = Arrays.copyOf(movedInTurn, idCount * 2);
    }
    turn++;
  }

  void noteMoved(int id) {
    movedInTurn[id] = turn;
  }

  boolean hasMoved(int id) {
    return movedInTurn[id] == turn;
  }

  @Override
  public long properties() {
    return 1L << KekeVocabulary.PUSH;
  }

  @Override
  public Answer meet(Planner planner, int stepper, int dir, int cause, int thing) {
    if (hasMoved(thing)) {
      return Answer.BLOCK;
    }
    shoves++;
    return Answer.SHOVE;
  }
}
