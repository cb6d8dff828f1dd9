package tug.content.sokoban.optimiser;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.PushLine;
import tug.engine.Game;
import tug.heuristic.Guide;
import tug.level.Level;
import tug.level.Metric;
import tug.level.Route;
import tug.state.MemoryBudget;

/**
 * Again and again takes an {@link Excerpt} of the route, and plans the pushes of a few of its boxes
 * afresh. That reorders pushes, swaps goals and takes out needless parking. An excerpt's search
 * does not grow with the route.
 */
public final class PushOptimiser implements Guide {
  // The other measure costs just enough to break ties.
  private static final Prices BY_MOVES = new Prices(64, 65);
  private static final Prices BY_PUSHES = new Prices(1, 128);

  // Each excerpt has its sizes drawn from these ranges.
  private static final int FEWEST_HAULS = 10;
  private static final int MOST_HAULS = 160;
  private static final int MOST_LOOSE_BOXES = 6;
  private static final int NARROWEST = 8;
  private static final int WIDEST = 128;

  /** How many steps dearer than the route a state may look, and still be expanded. */
  private static final int MARGIN = 24;

  // These keep one excerpt's time and tables small on a huge floor, and its costs within an int.
  private static final int MOST_FLOODS_TIMES_SQUARES = 1 << 24;
  private static final int MOST_TABLES_TIMES_SQUARES = 1 << 20;
  private static final int MOST_MOVES = 1 << 16;

  /** It gives up after this many fruitless excerpts, times the square of the route's hauls. */
  private static final int PATIENCE = 4;

  // Work is counted in floods, each of which takes about as long as a turn for this many squares.
  private static final int SQUARES_A_TURN = 80;
  private static final int LEAST_SQUARES = 30;
  private static final int FLOODS_A_TABLE = 3;

  private final LoneBox lone;
  private final SharedLine shared;
  private final Prices prices;
  private final SplittableRandom random;
  private final MemoryBudget budget;
  private final CostsToGo toGo;
  private int mostStates;

  private PushOptimiser(
      LoneBox lone, SharedLine shared, Metric metric, long seed, long memoryBytes) {
    this.lone = lone;
    this.shared = shared;
    prices = metric == Metric.MOVES ? BY_MOVES : BY_PUSHES;
    random = new SplittableRandom(seed);
    budget = new MemoryBudget(memoryBytes);
    toGo = new CostsToGo(lone, prices, budget);
  }

  /** The route wins from that game, which is used up. */
  public static Guide.Team teamFor(Level level, Game start, Route route, Metric metric) {
    LoneBox lone = new LoneBox(new Floor(level.withPieces(start.pieces())), false);
    SharedLine shared = new SharedLine(PushLine.of(lone.floor, start, route), metric);
    return (member, seed, bytes) ->
        new PushOptimiser(lone, shared, metric, HashCommon.mix(seed) + member, bytes);
  }

  @Override
  public int advance() {
    ExcerptPicker picker = new ExcerptPicker(shared.best());
    if (shared.excerptsSinceAGain() >= (long) PATIENCE * picker.hauls() * picker.hauls()) {
      return 0;
    }
    Excerpt excerpt = drawExcerpt(picker);
    if (excerpt == null) {
      return 0;
    }
    toGo.fill(excerpt);
    Replanner replanner =
        new Replanner(
            lone,
            excerpt,
            toGo,
            prices,
            prices.ofSteps(MARGIN),
            random,
            new MemoryBudget(budget.bytesLeft()));
    shared.replace(excerpt, replanner.replan(drawSize(NARROWEST, WIDEST), mostFloods()));
    mostStates = Math.max(mostStates, replanner.expanded());
    int floods = replanner.expanded() + FLOODS_A_TABLE * tablesFor(excerpt);
    return (floods * (LEAST_SQUARES + lone.floor.size) + picker.line.pushes()) / SQUARES_A_TURN;
  }

  /** Null if even a single haul is too much. */
  private @Nullable Excerpt drawExcerpt(ExcerptPicker picker) {
    int boxes = 1 + random.nextInt(MOST_LOOSE_BOXES);
    for (int hauls = drawSize(FEWEST_HAULS, MOST_HAULS); hauls > 0; hauls /= 2) {
      Excerpt excerpt = picker.draw(hauls, boxes, random);
      if (excerpt.moves() <= Math.min(MOST_MOVES, mostFloods())
          && tablesFor(excerpt) <= MOST_TABLES_TIMES_SQUARES / lone.floor.size) {
        return excerpt;
      }
    }
    return null;
  }

  /** Each doubling is as likely as another. */
  private int drawSize(int least, int most) {
    return (int) (least * StrictMath.pow((double) most / least, random.nextDouble()));
  }

  private int mostFloods() {
    return MOST_FLOODS_TIMES_SQUARES / lone.floor.size;
  }

  private static int tablesFor(Excerpt excerpt) {
    return excerpt.legs() * (1 + excerpt.targets.length);
  }

  @Override
  public Route route() {
    return shared.best().route();
  }

  @Override
  public long states() {
    return mostStates;
  }

  @Override
  public long usedBytes() {
    return budget.usedBytes();
  }
}
