package tug.search.core;

import com.google.common.collect.Comparators;
import com.google.common.math.LongMath;
import it.unimi.dsi.fastutil.HashCommon;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import tug.search.Limits;

/**
 * When a job, or a part of one, must stop. It also counts the turns that the job plays, so it
 * belongs to one thread; {@link WorkerPool} gives the others their own.
 *
 * <p>Parts are measured in <em>ticks</em>. Where the limits count turns a tick is a turn, so that
 * no schedule hangs on the clock. Otherwise it is a microsecond, which is about what a turn takes.
 */
public final class Deadline {
  private static final long NANOS_A_TICK = 1_000;

  /** Shared by a job and all its parts. */
  private static final class Counter {
    long turns;
  }

  private final Limits limits;
  private final Counter counter;
  private final long startTurn;
  private final long endTurn;
  private final long startNanos = System.nanoTime();
  private final long endNanos;

  private Deadline(Limits limits, Counter counter, long endTurn, long endNanos) {
    this.limits = limits;
    this.counter = counter;
    this.endTurn = endTurn;
    this.endNanos = endNanos;
    startTurn = counter.turns;
  }

  /** Starts a job. */
  public static Deadline of(Limits limits) {
    long nanos = Comparators.min(limits.time(), Limits.NO_TIME_LIMIT).toNanos();
    return new Deadline(limits, new Counter(), limits.turns(), System.nanoTime() + nanos);
  }

  /** For work that is bounded in some other way. */
  public static Deadline never() {
    return of(Limits.of(Limits.NO_TIME_LIMIT));
  }

  /** Those of the whole job. */
  public Limits limits() {
    return limits;
  }

  /** Counts a turn that is about to be played, or returns false if none is left. */
  public boolean takeTurn() {
    if (counter.turns >= endTurn) {
      return false;
    }
    counter.turns++;
    return true;
  }

  /** Counts turns that were played with no {@link #takeTurn}. */
  public void countTurns(long turns) {
    counter.turns += turns;
  }

  public boolean passed() {
    return counter.turns >= endTurn || nanosLeft() == 0 || limits.cancelled().getAsBoolean();
  }

  /** Why it has passed. */
  public String reason() {
    if (limits.cancelled().getAsBoolean()) {
      return "cancelled";
    }
    return turnsLeft() == 0 ? "turn limit" : "time limit";
  }

  public long turnsPlayed() {
    return counter.turns - startTurn;
  }

  public long turnsLeft() {
    return Math.max(0, endTurn - counter.turns);
  }

  public Duration timeSpent() {
    return Duration.ofNanos(System.nanoTime() - startNanos);
  }

  public long ticksSpent() {
    return limits.limitsTurns() ? turnsPlayed() : (System.nanoTime() - startNanos) / NANOS_A_TICK;
  }

  public long ticksLeft() {
    if (passed()) {
      return 0;
    }
    return limits.limitsTurns() ? turnsLeft() : nanosLeft() / NANOS_A_TICK;
  }

  /** The deadline of a part that may take this many ticks. */
  public Deadline within(long ticks) {
    if (limits.limitsTurns()) {
      return withinTurns(ticks);
    }
    long nanos = Math.min(LongMath.saturatedMultiply(ticks, NANOS_A_TICK), nanosLeft());
    return new Deadline(limits, counter, endTurn, System.nanoTime() + nanos);
  }

  /** The deadline of a part that may play this many turns, whatever a tick is. */
  public Deadline withinTurns(long turns) {
    return new Deadline(limits, counter, counter.turns + Math.min(turns, turnsLeft()), endNanos);
  }

  /** The deadline of a part that may take this share of what is left. */
  public Deadline share(double share) {
    return within((long) (ticksLeft() * share));
  }

  /** The same, with the clock running out sooner by this much. */
  public Deadline soonerBy(Duration margin) {
    return new Deadline(limits, counter, endTurn, endNanos - margin.toNanos());
  }

  /** The same, for a search that is to make other choices than an earlier one. */
  public Deadline reseeded(long attempt) {
    Limits others = limits.withSeed(HashCommon.mix(limits.seed()) + attempt);
    return new Deadline(others, counter, endTurn, endNanos);
  }

  /**
   * The same, for one of as many searches as there are threads, which each have a part of the
   * memory.
   */
  public Deadline onOneThread() {
    Limits own = limits.withThreads(1).withMemoryBytes(limits.memoryBytes() / limits.threads());
    return new Deadline(own, counter, endTurn, endNanos);
  }

  /** One for another thread, with its own count, which the caller must add to this one's. */
  Deadline fork(long turns, BooleanSupplier calledOff) {
    BooleanSupplier cancelled = () -> calledOff.getAsBoolean() || limits.cancelled().getAsBoolean();
    return new Deadline(limits.withCancellation(cancelled), new Counter(), turns, endNanos);
  }

  private long nanosLeft() {
    return Math.max(0, endNanos - System.nanoTime());
  }
}
