package tug.search.fit;

import java.util.random.RandomGenerator;
import tug.level.Route;
import tug.puzzle.Continuation;
import tug.puzzle.Puzzle;

/**
 * One level with a known route, as a source of tasks that are neither trivial nor hopeless. A task
 * starts some way along the route: earlier after an easy win, and later after a failure.
 */
public final class Ladder {
  private static final int RUNGS = 12;

  private final Puzzle puzzle;
  private final Route route;
  private int movesGiven;
  private int contests;
  private int telling;

  public Ladder(Puzzle puzzle, Route route) {
    this.puzzle = puzzle;
    this.route = route;
    movesGiven = route.length() * 2 / 3;
  }

  synchronized Puzzle task() {
    return movesGiven == 0 ? puzzle : new Continuation(puzzle, route.prefix(movesGiven));
  }

  /** The share of its contests that have told two sets of weights apart, or a guess at it. */
  synchronized double worth() {
    return (telling + 2.0) / (contests + 3);
  }

  synchronized void note(Contest.Difficulty difficulty, RandomGenerator random) {
    int step = 1 + random.nextInt(1 + route.length() / RUNGS);
    contests++;
    switch (difficulty) {
      case TRIVIAL -> movesGiven -= 2 * step;
      case FAIR -> movesGiven -= step / 2;
      case HARD -> movesGiven += random.nextInt(3) - 1;
      case HOPELESS -> movesGiven += step;
    }
    telling +=
        difficulty == Contest.Difficulty.FAIR || difficulty == Contest.Difficulty.HARD ? 1 : 0;
    movesGiven = Math.max(0, Math.min(movesGiven, route.length() - 1));
  }
}
