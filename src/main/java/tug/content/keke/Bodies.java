package tug.content.keke;

import static tug.content.keke.KekeVocabulary.MOVE;
import static tug.content.keke.KekeVocabulary.YOU;

import tug.engine.Answer;
import tug.engine.Planner;
import tug.engine.Response;

/** A YOU shares its cell with anything but another YOU. A MOVE thing, or a ghost of one, blocks. */
final class Bodies implements Response {
  @Override
  public long properties() {
    return 1L << KekeVocabulary.ANYTHING;
  }

  @Override
  public Answer meet(Planner planner, int stepper, int dir, int cause, int thing) {
    if (planner.has(thing, YOU)) {
      return planner.has(stepper, YOU) ? Answer.BLOCK : Answer.YIELD;
    }
    boolean blocks =
        planner.has(thing, MOVE) || (planner.board().tag(thing) & Marks.ONCE_MOBILE) != 0;
    return blocks ? Answer.BLOCK : Answer.PASS;
  }
}
