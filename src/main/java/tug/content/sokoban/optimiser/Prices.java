package tug.content.sokoban.optimiser;

import tug.content.sokoban.reachability.Walks;

/** What a step and a push each cost. */
record Prices(int step, int push) {
  /** More than any excerpt costs. One of these for each of its loose boxes still fits an int. */
  static final int NEVER = 1 << 26;

  int ofSteps(int steps) {
    return steps >= Walks.FAR ? NEVER : steps * step;
  }
}
