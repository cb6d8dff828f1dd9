package tug.content.sokoban.guide;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.Plans;
import tug.content.sokoban.reachability.Toil;
import tug.engine.Game;
import tug.heuristic.Guide;
import tug.level.Level;
import tug.level.Route;
import tug.state.MemoryBudget;

/** Makes {@link Foray}s, in the order of a {@link ForaySchedule}, until one arrives. */
public final class SokobanGuide implements Guide {
  /** About the most plans that one state could have. */
  private static final int MOST_SQUARES_TIMES_BOXES = 1_000_000;

  /** A memory that is full within this many states is too small to be of use. */
  private static final int FEWEST_STATES_A_FORAY = 16;

  private final Workshop forward;
  private final Workshop backward;
  private final SplittableRandom random;
  private final long memoryBytes;
  private final ForaySchedule schedule;

  private MemoryBudget budget;

  private @Nullable Foray foray;
  private long states;
  private long statesBeforeForay;
  private long mostStates;
  private @Nullable Route route;

  private SokobanGuide(Heading pushing, Heading pulling, int member, long seed, long memoryBytes) {
    forward = new Workshop(pushing);
    backward = new Workshop(pulling);
    this.memoryBytes = memoryBytes;
    budget = new MemoryBudget(memoryBytes);
    random = new SplittableRandom(HashCommon.mix(seed) + member);
    schedule = new ForaySchedule(forward, backward);
  }

  public static boolean canGuide(Floor floor) {
    return floor.strandedCells.length == 0
        && floor.starts.length > 0
        && floor.size <= Plans.MOST_SQUARES
        && floor.size * floor.starts.length <= MOST_SQUARES_TIMES_BOXES;
  }

  /** It does no work until a guide is asked for. */
  public static Guide.Team teamFor(Level level, Game start) {
    Supplier<Heading> pushing =
        Suppliers.memoize(() -> Heading.forward(new Floor(level.withPieces(start.pieces()))));
    Supplier<Heading> pulling = Suppliers.memoize(() -> pushing.get().reversed());
    return (member, seed, bytes) ->
        new SokobanGuide(pushing.get(), pulling.get(), member, seed, bytes);
  }

  @Override
  public int advance() {
    long before = turns();
    states++;
    mostStates = Math.max(mostStates, states - statesBeforeForay);
    Foray.Fortune fortune;
    try {
      foray = foray == null ? begin() : foray;
      fortune = foray.advance();
    } catch (MemoryBudget.Exhausted full) {
      if (states - statesBeforeForay < FEWEST_STATES_A_FORAY) {
        throw full;
      }
      fortune = Foray.Fortune.STALLED;
    }
    if (fortune == Foray.Fortune.ARRIVED) {
      route =
          Speller.spell(
              forward.lone, schedule.pushes() ? forward.line : Lists.reverse(backward.line));
    }
    foray = fortune == Foray.Fortune.RUNNING ? foray : null;
    int turns = Ints.saturatedCast(turns() - before);
    schedule.charge(turns);
    return fortune == Foray.Fortune.SPENT ? 0 : turns;
  }

  private long turns() {
    return (Toil.A_FORAYS_STATE * states + forward.toil() + backward.toil()) / Toil.A_TURN;
  }

  private Foray begin() {
    // The last tree of the other way is kept too.
    budget = new MemoryBudget(memoryBytes / 2);
    statesBeforeForay = states;
    return schedule.next(random, budget);
  }

  @Override
  public @Nullable Route route() {
    return route;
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
