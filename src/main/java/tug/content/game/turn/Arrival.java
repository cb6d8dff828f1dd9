package tug.content.game.turn;

import tug.content.game.rules.Rules;

/** A response that also acts once a step is sure, on what the stepper meets in its new cell. */
public interface Arrival {
  boolean isAwake(Rules rules);

  /** Whether it will act on this thing. All in the cell are asked before any is acted on. */
  boolean claims(int stepper, int thing);

  void consume(int stepper, int thing);
}
