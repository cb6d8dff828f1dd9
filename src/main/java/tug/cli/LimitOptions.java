package tug.cli;

import com.google.common.primitives.Ints;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tug.cli.io.Console;
import tug.cli.serve.Call;
import tug.input.SearchOptions;
import tug.level.LevelException;
import tug.search.Limits;

/** The options that limit a search. */
final class LimitOptions {
  /** A designer who has just saved is waiting for the answer. */
  private static final Duration DEFAULT_TIME_WHILE_WATCHING = Duration.ofSeconds(5);

  private static final int MAX_THREADS = 1024;

  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      description = "Wall-clock limit for each level (default: 60, or none with --turns).")
  double seconds = Double.NaN;

  @Option(
      names = "--turns",
      paramLabel = "N",
      description =
          "Limit on the turns played for each level. With --threads 1 the result repeats.")
  long turns = Limits.NO_TURN_LIMIT;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of the search's choices (default: 0).")
  long seed;

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      description = "Limit for the whole run, such as 512m or 4g (default: fits the machine).")
  @Nullable String memory;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads for the whole run (default: one for each core).")
  int threads = Runtime.getRuntime().availableProcessors();

  /** These, but for the limits that a request of {@code serve} has of its own. */
  LimitOptions overriddenBy(Call call) {
    LimitOptions own = new LimitOptions();
    own.seconds = call.number("time", seconds);
    own.turns = call.wholeNumber("turns", turns);
    own.seed = call.wholeNumber("seed", seed);
    own.threads = Ints.saturatedCast(call.wholeNumber("threads", threads));
    String size = call.text("memory");
    own.memory = size == null ? memory : size;
    return own;
  }

  boolean isTimeGiven() {
    return !Double.isNaN(seconds);
  }

  /** The time for each level, and the memory and threads for the whole run. */
  Limits limits(Console console) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new LevelException("--threads must be from 1 to " + MAX_THREADS);
    }
    long heap = Runtime.getRuntime().maxMemory();
    long bytes = memory == null ? heap : Math.min(heap, HeapFlags.bytes(memory));
    return new Limits(time(), turns, bytes / 4 * 3, threads, seed, console::isStopped);
  }

  /** The same, with this many turns if no limit is given. */
  Limits limitsOrTurns(long usual, Console console) {
    turns = turns == Limits.NO_TURN_LIMIT && !isTimeGiven() ? usual : turns;
    return limits(console);
  }

  /** The same, for a search that a save may cut short. */
  Limits limits(Console console, BooleanSupplier putBack) {
    return limits(console).withCancellation(() -> console.isStopped() || putBack.getAsBoolean());
  }

  /** How long to look into an edit. */
  Duration timeWhileWatching() {
    return isTimeGiven() || turns != Limits.NO_TURN_LIMIT ? time() : DEFAULT_TIME_WHILE_WATCHING;
  }

  private Duration time() {
    return SearchOptions.time(isTimeGiven() ? seconds : null, turns);
  }
}
