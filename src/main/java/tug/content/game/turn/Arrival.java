package tug.content.game.turn;

import tug.content.game.rules.Rules;

/** A response that also acts once a step is sure, on what the stepper meets in its new cell. */
public interface Arrival {
  boolean isAwake(Rules rules);

  /**
   * Returns whether it has destroyed the stepper.
   *
   * @param firstNewId what was made from this id on has come too late to be met
   */
  boolean arrive(int stepper, int cell, int firstNewId);
}
