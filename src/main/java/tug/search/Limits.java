package tug.search;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * What one search may spend, and the seed of its choices. Reaching a limit ends in a verdict.
 *
 * <p>With a limit on turns, the clock only ever stops a search. On one thread its result then
 * follows from the seed, unless the time or the memory runs out.
 *
 * @param time the wall-clock limit, or {@link #NO_TIME_LIMIT}
 * @param turns the most turns to play in search, or {@link #NO_TURN_LIMIT}
 * @param memoryBytes the most that stored states and queues may take
 * @param cancelled asked often, from any thread; once true, the search ends as at a limit
 */
public record Limits(
    Duration time,
    long turns,
    long memoryBytes,
    int threads,
    long seed,
    BooleanSupplier cancelled) {
  public static final Duration NO_TIME_LIMIT = Duration.ofDays(36_500);
  public static final long NO_TURN_LIMIT = Long.MAX_VALUE;

  public Limits {
    if (time.isNegative() || turns < 0 || memoryBytes < 0 || threads < 1) {
      throw new IllegalArgumentException("a limit is below its least value");
    }
  }

  /** This much time, with every core and as much of the heap as is safe. */
  public static Limits of(Duration time) {
    Runtime runtime = Runtime.getRuntime();
    long bytes = runtime.maxMemory() / 4 * 3;
    return new Limits(time, NO_TURN_LIMIT, bytes, runtime.availableProcessors(), 0, () -> false);
  }

  /** This many turns on one thread, with no clock, so that the search can be repeated. */
  public static Limits ofTurns(long turns) {
    return of(NO_TIME_LIMIT).withTurns(turns).withThreads(1);
  }

  public boolean limitsTurns() {
    return turns != NO_TURN_LIMIT;
  }

  public Limits withTime(Duration otherTime) {
    return new Limits(otherTime, turns, memoryBytes, threads, seed, cancelled);
  }

  public Limits withTurns(long otherTurns) {
    return new Limits(time, otherTurns, memoryBytes, threads, seed, cancelled);
  }

  public Limits withMemoryBytes(long otherBytes) {
    return new Limits(time, turns, otherBytes, threads, seed, cancelled);
  }

  public Limits withThreads(int otherThreads) {
    return new Limits(time, turns, memoryBytes, otherThreads, seed, cancelled);
  }

  public Limits withSeed(long otherSeed) {
    return new Limits(time, turns, memoryBytes, threads, otherSeed, cancelled);
  }

  public Limits withCancellation(BooleanSupplier isCancelled) {
    return new Limits(time, turns, memoryBytes, threads, seed, isCancelled);
  }
}
