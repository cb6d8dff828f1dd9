package tug.cli.batch;

import com.google.common.collect.Comparators;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;
import tug.analysis.questions.ModGuard;
import tug.answer.NoAnswer;
import tug.cli.io.Console;
import tug.cli.io.Status;
import tug.content.RuleSets;
import tug.level.Entry;
import tug.level.Level;
import tug.report.Effort;
import tug.search.Limits;
import tug.search.Progress;
import tug.search.Verdict;

/**
 * Runs a job on a stream of levels, once, and prints the results in input order.
 *
 * <p>One thread reads a bounded way ahead. Workers give each level a short first attempt, side by
 * side, on one thread and a share of the memory each. Another thread takes the levels in order, and
 * gives one that is still open all the threads and memory for the rest of its time. The first level
 * gets those at once, and so does every level if there is only one thread. The caller's thread runs
 * no job, so that after a stop it can print what is known without waiting for a slow search.
 */
public final class Batch {
  private static final Duration LONGEST_FIRST_ATTEMPT = Duration.ofMillis(500);
  private static final Duration BRIEF_ATTEMPT_UNIT = Duration.ofMillis(2);
  private static final int MOST_PIECES_OF_A_SMALL_LEVEL = 50;
  private static final long MOST_FIRST_TURNS = 500_000;
  private static final int FIRST_ATTEMPT_SHARE = 20;

  /**
   * How far reading may run ahead, in pieces. A level weighs its pieces, its own keys and a little
   * more.
   */
  private static final int READ_AHEAD_PIECES = 100_000;

  private static final int LEVEL_WEIGHT = 100;
  private static final int CHARS_A_PIECE = 50;
  private static final long POLL_MILLIS = 100;

  /** How many polls a search has to end in after a stop. */
  private static final int POLLS_OF_GRACE = 10;

  private final Console console;
  private final Limits limits;
  private final String errorKey;
  private final Meter meter;
  private final BlockingQueue<InFlight> inOrder = new LinkedBlockingQueue<>();
  private final Semaphore room = new Semaphore(READ_AHEAD_PIECES);

  /** First attempts share it, and a full attempt holds it alone. */
  private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

  private final InFlight end = new InFlight(new Entry("", 0, null, "the end of the input"));
  private final CountDownLatch allSettled = new CountDownLatch(1);
  private volatile @Nullable Throwable failure;

  /** The levels that were read and are not printed yet, in order. */
  private final Queue<InFlight> unprinted = new LinkedBlockingQueue<>();

  private Status status = Status.SUCCESS;
  private boolean closed;

  /** A level on its way from the reader to the output. */
  private static final class InFlight {
    final Entry entry;
    final int weight;
    final CountDownLatch firstAttemptOver = new CountDownLatch(1);
    volatile @Nullable Printout first;
    volatile @Nullable Attempt full;
    volatile Effort spent = Effort.NONE;

    InFlight(Entry entry) {
      this.entry = entry;
      weight = weightOf(entry);
    }

    private static int weightOf(Entry entry) {
      long chars = entry.ownKeys().values().stream().mapToLong(String::length).sum();
      int pieces = entry.level() == null ? 0 : entry.levelOrThrow().pieces().size();
      return (int) Math.min(READ_AHEAD_PIECES, LEVEL_WEIGHT + pieces + chars / CHARS_A_PIECE);
    }

    /** The first attempt's result, unless it blames limits that are not the user's. */
    @Nullable Printout fallback() {
      Printout result = first;
      return result != null && (result.isDecided() || !result.provisional()) ? result : null;
    }
  }

  /** The {@code errorKey} is as for {@link Printout#error}. */
  public Batch(Console console, Limits limits, String errorKey) {
    this.console = console;
    this.limits = limits;
    this.errorKey = errorKey;
    meter = new Meter(console);
  }

  /** Runs the job on one level, with the same progress line and care as for many. */
  public Status run(Entry entry, Job job) {
    return run(List.of(entry).iterator(), job);
  }

  /** Runs the job on levels that can be counted for a progress bar. */
  public Status run(Entries entries, Job job) {
    meter.countInBackground(entries);
    return run((Iterator<Entry>) entries, job);
  }

  public Status run(Iterator<Entry> entries, Job job) {
    Background.start("reader", () -> read(entries, job));
    Background.start("settler", () -> settleAll(job));
    meter.start();
    awaitEnd();
    Status all = close(job);
    room.release(READ_AHEAD_PIECES);
    meter.finish(job);
    Throwable thrown = failure;
    if (thrown != null) {
      console.warn("the run stopped: " + NoAnswer.cause(thrown));
      return Status.ERROR;
    }
    return all;
  }

  private void awaitEnd() {
    int pollsLeft = POLLS_OF_GRACE;
    while (pollsLeft > 0
        && !Uninterruptibles.awaitUninterruptibly(allSettled, POLL_MILLIS, TimeUnit.MILLISECONDS)) {
      pollsLeft -= console.isStopped() ? 1 : 0;
    }
  }

  /** Prints what is known of the levels that are left. Nothing is printed afterwards. */
  private synchronized Status close(Job job) {
    boolean isNext = allSettled.getCount() > 0;
    for (InFlight slot : List.copyOf(unprinted)) {
      Printout known = slot.fallback();
      print(slot, known == null && isNext ? cancelled(slot, job) : known, job);
      isNext = false;
    }
    closed = true;
    return status;
  }

  private Printout cancelled(InFlight slot, Job job) {
    Attempt attempt = slot.full;
    if (attempt == null) {
      attempt = new Attempt(limits, slot.spent, Progress.SILENT);
    }
    return undecided(slot.entry, attempt.cancelled(), attempt, job);
  }

  private void settleAll(Job job) {
    try {
      for (InFlight slot = nextSlot(); slot != null; slot = nextSlot()) {
        print(slot, settle(slot, job), job);
        if (!console.isStopped()) {
          room.release(slot.weight);
        }
      }
    } catch (RuntimeException | Error e) {
      failure = e;
      console.stop();
    } finally {
      allSettled.countDown();
    }
  }

  private synchronized void print(InFlight slot, @Nullable Printout known, Job job) {
    unprinted.remove(slot);
    Printout result = known == null || closed ? null : job.present(slot.entry, known);
    if (result != null) {
      meter.count(result.status());
      result.printTo(console);
      status = status.and(result.status());
      job.printed(slot.entry, result);
    }
  }

  private void read(Iterator<Entry> entries, Job job) {
    ExecutorService workers = null;
    try {
      for (boolean isFirst = true; !console.isStopped() && entries.hasNext(); isFirst = false) {
        InFlight slot = new InFlight(entries.next());
        room.acquireUninterruptibly(slot.weight);
        if (isFirst || limits.threads() == 1) {
          slot.firstAttemptOver.countDown();
        } else {
          if (workers == null) {
            workers =
                Executors.newFixedThreadPool(
                    limits.threads(), work -> Background.thread("worker", work));
          }
          workers.execute(() -> attemptFirst(slot, job));
        }
        unprinted.add(slot);
        inOrder.add(slot);
      }
    } catch (RuntimeException | VirtualMachineError e) {
      failure = e;
    } finally {
      inOrder.add(end);
      if (workers != null) {
        workers.shutdown();
      }
    }
  }

  /** The next level, or null if there is none. After a stop it no longer waits for input. */
  private @Nullable InFlight nextSlot() {
    try {
      InFlight slot = inOrder.poll();
      while (slot == null && !console.isStopped()) {
        slot = inOrder.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
      }
      return end.equals(slot) ? null : slot;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      console.stop();
      return null;
    }
  }

  private void attemptFirst(InFlight slot, Job job) {
    Lock shared = machine.readLock();
    shared.lock();
    try {
      if (!console.isStopped()) {

        Attempt attempt = new Attempt(firstLimits(slot.entry), Effort.NONE, Progress.SILENT);
        slot.first = attempt(slot.entry, job, attempt);
        slot.spent = attempt.spent();
      }
    } finally {
      shared.unlock();
      slot.firstAttemptOver.countDown();
    }
  }

  private Limits firstLimits(Entry entry) {
    Limits share = limits.withMemoryBytes(limits.memoryBytes() / limits.threads()).withThreads(1);
    if (limits.limitsTurns()) {
      return share.withTurns(Math.min(limits.turns() / FIRST_ATTEMPT_SHARE, MOST_FIRST_TURNS));
    }
    Duration time = limits.time().dividedBy(FIRST_ATTEMPT_SHARE);
    return share.withTime(Comparators.min(time, longestFirstAttempt(entry.level())));
  }

  /**
   * A large level of the game is seldom settled at once, and its search makes good use of a few
   * threads. The more there are, the less a first attempt costs and the more it saves.
   */
  private Duration longestFirstAttempt(@Nullable Level level) {
    boolean isLarge =
        level != null
            && level.rules().equals("game")
            && level.pieces().size() > MOST_PIECES_OF_A_SMALL_LEVEL;
    Duration brief = BRIEF_ATTEMPT_UNIT.multipliedBy((long) limits.threads() * limits.threads());
    return isLarge ? Comparators.min(brief, LONGEST_FIRST_ATTEMPT) : LONGEST_FIRST_ATTEMPT;
  }

  /** The level's last word, or null if the run stopped before there was anything to say. */
  private @Nullable Printout settle(InFlight slot, Job job) {
    Uninterruptibles.awaitUninterruptibly(slot.firstAttemptOver);
    Printout first = slot.first;
    if (first != null && !first.provisional()) {
      return first;
    }
    if (console.isStopped()) {
      return slot.fallback();
    }
    Lock alone = machine.writeLock();
    alone.lock();
    try {
      Attempt attempt = new Attempt(limits, slot.spent, meter.watch(slot.entry));
      slot.full = attempt;
      Printout full = attempt(slot.entry, job, attempt);
      return Printout.guarded(slot.entry, errorKey, () -> choose(slot, full));
    } finally {
      alone.unlock();
    }
  }

  /** The first attempt stands in only for a full one that ran into a limit, never for a fault. */
  private static Printout choose(InFlight slot, Printout full) {
    Printout first = slot.first;
    if (first != null) {
      first.claims().confirm(full.claims());
    }
    Printout fallback = slot.fallback();
    boolean faulty = full.status() == Status.ERROR && !full.provisional();
    return fallback == null || full.isDecided() || faulty ? full : fallback;
  }

  private Printout attempt(Entry entry, Job job, Attempt attempt) {
    return Printout.guarded(entry, errorKey, () -> answer(entry, job, attempt));
  }

  private Printout answer(Entry entry, Job job, Attempt attempt) {
    Optional<Verdict.Unknown> unplayable =
        ModGuard.ofUnplayable(entry.levelOrThrow(), RuleSets::compile);
    return unplayable.isPresent()
        ? undecided(entry, unplayable.get(), attempt, job)
        : job.run(entry, attempt);
  }

  private Printout undecided(Entry entry, Verdict.Unknown unknown, Attempt attempt, Job job) {
    return Printout.undecided(
        entry, unknown, attempt.spent(), errorKey, job.describe(Status.UNDECIDED));
  }
}
