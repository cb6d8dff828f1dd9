package tug.content.shared;

import tug.engine.Answer;
import tug.engine.Planner;
import tug.engine.Response;

/** A solid thing refuses every step into its cell. */
public class StopResponse implements Response {
  final int property;

  public StopResponse(int property) {
    this.property = property;
  }

  @Override
  public long properties() {
    return 1L << property;
  }

  @Override
  public Answer meet(Planner planner, int stepper, int dir, int cause, int thing) {
    return planner.has(thing, property) ? Answer.BLOCK : Answer.PASS;
  }

  @Override
  public boolean isSolid() {
    return true;
  }
}
