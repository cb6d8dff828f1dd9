package tug.content.worm;

import tug.content.shared.PullResponse;
import tug.engine.Answer;
import tug.engine.Cause;
import tug.engine.Planner;
import tug.engine.Response;

/**
 * A train is the shared pull in chains, except that only the loco pulls and nothing holds a car.
 */
final class Couplings implements Response {
  private final PullResponse pull = PullResponse.inChains(Parts.PULL);

  @Override
  public long properties() {
    return 1L << Parts.SOLID | 1L << Parts.PUSH;
  }

  @Override
  public Answer meet(Planner planner, int stepper, int dir, int cause, int thing) {
    return cause == Cause.DRAGGED ? Answer.YIELD : Answer.PASS;
  }

  @Override
  public boolean follows() {
    return true;
  }

  @Override
  public void follow(Planner planner, int entry) {
    if (planner.plan().cause(entry) == Cause.OWN) {
      pull.follow(planner, entry);
    }
  }
}
