package tug.content.shared;

import tug.engine.Answer;
import tug.engine.Cause;
import tug.engine.Planner;
import tug.engine.Response;

/** A pushable thing makes the same step as whatever enters its cell. */
public final class PushResponse implements Response {
  private final int property;
  private final boolean inRows;

  private PushResponse(int property, boolean inRows) {
    this.property = property;
    this.inRows = inRows;
  }

  /** A pushed thing pushes the next. */
  public static PushResponse inRows(int property) {
    return new PushResponse(property, true);
  }

  /** A pushed thing is blocked by the next. */
  public static PushResponse oneAtATime(int property) {
    return new PushResponse(property, false);
  }

  @Override
  public long properties() {
    return 1L << property;
  }

  @Override
  public Answer meet(Planner planner, int stepper, int dir, int cause, int thing) {
    if (!planner.has(thing, property)) {
      return Answer.PASS;
    }
    return inRows || cause == Cause.OWN ? Answer.SHOVE : Answer.BLOCK;
  }

  @Override
  public boolean isPushedInRows() {
    return inRows;
  }
}
