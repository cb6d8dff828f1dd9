package tug.search.macro.errands;

import static tug.engine.Board.NONE;

import java.util.Arrays;
import java.util.BitSet;
import java.util.random.RandomGenerator;
import tug.engine.Board;
import tug.heuristic.model.FeatureVector;
import tug.heuristic.model.NoveltyTable;
import tug.heuristic.model.Tallies;
import tug.search.macro.play.MacroContext;
import tug.search.macro.play.PathFinder;
import tug.search.macro.play.Rollout;

/** Tries to go on from the board as it stands by the later errands of a {@link KnownRoute}. */
public final class Rejoiner {
  // What counts against taking the route up at an errand.
  private static final float FOR_EACH_RULE = 1;
  private static final float FOR_EACH_OBJECT = 0.5f;
  private static final float FOR_EACH_DOUBLING_OF_TRIES = 1;
  private static final float BY_CHANCE = 1.5f;

  /** An errand that fails may have become needless, so this many are passed over. */
  private static final int MOST_FAILURES = 2;

  private final KnownRoute known;
  private final Rollout rollout;
  private final Board board;
  private final ErrandRunner runner;
  private final Tallies tries;
  private final RandomGenerator random;
  private final BitSet misplaced = new BitSet();

  public Rejoiner(KnownRoute known, MacroContext context, Rollout rollout, Tallies tries) {
    this.known = known;
    this.rollout = rollout;
    this.tries = tries;
    board = context.board();
    random = context.random();
    runner = new ErrandRunner(rollout, new PathFinder(board, PathFinder.CAREFUL), random);
  }

  /** The rollout has begun. It leaves the board after the last errand that it could do. */
  public void follow(long stage) {
    int failures = 0;
    for (int next = chooseErrand(stage);
        next < known.errands.size() && failures <= MOST_FAILURES && !rollout.isHalted();
        next++) {
      Errand errand = known.errands.get(next);
      failures += runner.tryTo(errand, known.moves) ? 0 : 1;
    }
  }

  /** One whose rules are in force, with the objects that it and the later ones move in place. */
  private int chooseErrand(long stage) {
    int best = 0;
    float least = Float.MAX_VALUE;
    misplaced.clear();
    for (int at = known.errands.size() - 1; at >= 0; at--) {
      Errand errand = known.errands.get(at);
      int id = errand.object();
      if (id != NONE && id < board.startCount()) {
        misplaced.set(id, !board.exists(id) || board.cell(id) != errand.from());
      }
      float cost =
          FOR_EACH_RULE * differences(known.facts[at], rollout.roles.facts())
              + FOR_EACH_OBJECT * misplaced.cardinality()
              + FOR_EACH_DOUBLING_OF_TRIES * FeatureVector.log(1 + tries.get(tryOf(stage, at)))
              + BY_CHANCE * random.nextFloat();
      if (cost < least) {
        least = cost;
        best = at;
      }
    }
    tries.add(tryOf(stage, best));
    return best;
  }

  private int tryOf(long stage, int errand) {
    return tries.spot(NoveltyTable.mix(stage, ~errand));
  }

  /** Both are sorted. */
  private static int differences(long[] facts, long[] others) {
    int shared = 0;
    for (long fact : facts) {
      shared += Arrays.binarySearch(others, fact) >= 0 ? 1 : 0;
    }
    return facts.length + others.length - 2 * shared;
  }
}
