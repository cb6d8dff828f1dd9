package tug.cli.bench;

import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import tug.engine.Game;
import tug.level.Entry;
import tug.level.Move;
import tug.level.Outcome;
import tug.puzzle.Puzzle;
import tug.report.Speed;
import tug.search.Aim;
import tug.search.Limits;
import tug.search.Request;
import tug.search.portfolio.Solver;

/** Times random play and breadth-first search on one level, each after a warm-up. */
public final class Speedometer {
  private static final int WALK_TURNS = 32;

  /** A power of two, and long enough that the processor cannot learn the moves. */
  private static final int SCRIPT_TURNS = 1 << 16;

  private static final int TURNS_BETWEEN_CLOCK_READS = 1024;

  private record Searched(long statesPerSecond, long states, long bytes) {}

  private final Puzzle puzzle;
  private final Limits limits;

  private Speedometer(Puzzle puzzle, Limits limits) {
    this.puzzle = puzzle;
    this.limits = limits;
  }

  public static Speed measure(Entry entry, Puzzle puzzle, Limits limits) {
    Speedometer meter = new Speedometer(puzzle, limits);
    long tenth = limits.time().toNanos() / 10;
    meter.turnsPerSecond(tenth);
    long turnsPerSecond = meter.turnsPerSecond(2 * tenth);
    meter.search(2 * tenth);
    Searched searched = meter.search(5 * tenth);
    return new Speed(
        entry,
        turnsPerSecond,
        searched.statesPerSecond(),
        (double) searched.bytes() / Math.max(1, searched.states()),
        searched.states(),
        limits.threads());
  }

  /** Plays short random walks from the start. The time includes undoing them. */
  private long turnsPerSecond(long nanos) {
    Game game = puzzle.newGame();
    if (game.outcome() != Outcome.PLAYING) {
      return 0;
    }
    Move[] script = script(game.moves());
    long start = System.nanoTime();
    long turns = 0;
    do {
      for (int i = 0; i < TURNS_BETWEEN_CLOCK_READS; i++, turns++) {
        if (i % WALK_TURNS == 0 || game.outcome() != Outcome.PLAYING) {
          game.board().rewind(0);
        }
        game.turn(script[(int) turns & (SCRIPT_TURNS - 1)]);
      }
    } while (hasTimeLeft(start, nanos));
    return perSecond(turns, start);
  }

  /** Searches again and again if the level is small. The sizes are those of the largest search. */
  private Searched search(long nanos) {
    long start = System.nanoTime();
    long allStates = 0;
    long mostStates = 0;
    AtomicLong mostBytes = new AtomicLong();
    do {
      Duration left = Duration.ofNanos(Math.max(0, nanos - (System.nanoTime() - start)));
      Request request =
          new Request(Aim.BFS, limits.withTime(left))
              .withProgress((states, bound, bytes) -> mostBytes.accumulateAndGet(bytes, Math::max));
      long states = Solver.solve(puzzle, request).states();
      allStates += states;
      mostStates = Math.max(mostStates, states);
    } while (hasTimeLeft(start, nanos));
    return new Searched(perSecond(allStates, start), mostStates, mostBytes.get());
  }

  private boolean hasTimeLeft(long start, long nanos) {
    return System.nanoTime() - start < nanos && !limits.cancelled().getAsBoolean();
  }

  private static Move[] script(List<Move> moves) {
    SplittableRandom random = new SplittableRandom(1);
    Move[] script = new Move[SCRIPT_TURNS];
    for (int i = 0; i < script.length; i++) {
      script[i] = moves.get(random.nextInt(moves.size()));
    }
    return script;
  }

  private static long perSecond(long count, long startNanos) {
    return Math.round(count * 1e9 / Math.max(1, System.nanoTime() - startNanos));
  }
}
