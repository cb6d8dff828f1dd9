package tug.content.keke;

import tug.engine.Answer;
import tug.engine.Planner;
import tug.engine.Response;

/** Only a cell's front is in the way. One that is destroyed, or a ghost once STOP, blocks. */
final class FrontsOnly implements Response {
  private final Fronts fronts;

  FrontsOnly(Fronts fronts) {
    this.fronts = fronts;
  }

  @Override
  public long properties() {
    return 1L << KekeVocabulary.ANYTHING;
  }

  @Override
  public Answer meet(Planner planner, int stepper, int dir, int cause, int thing) {
    if (!fronts.isFront(thing)) {
      return Answer.YIELD;
    }
    boolean blocks = (planner.board().tag(thing) & (Marks.UNLISTED | Marks.ONCE_STOP)) != 0;
    return blocks ? Answer.BLOCK : Answer.PASS;
  }
}
