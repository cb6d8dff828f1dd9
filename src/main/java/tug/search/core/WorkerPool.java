package tug.search.core;

import com.google.common.math.LongMath;
import java.math.RoundingMode;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import tug.state.MemoryBudget;

/**
 * Threads that do one job together, again and again. Jobs take about a millisecond, so a waiting
 * thread spins for a while before it sleeps. The caller is member 0; the others start on first use.
 */
public final class WorkerPool implements AutoCloseable {
  private static final long SPIN_NANOS = 200_000;

  private final Thread[] others;
  private final Thread leader = Thread.currentThread();
  private final AtomicInteger busy = new AtomicInteger();
  private final AtomicInteger round = new AtomicInteger();
  private volatile @Nullable IntConsumer job;
  private volatile @Nullable Throwable failure;

  public WorkerPool(int size) {
    others = new Thread[size - 1];
  }

  /** A member's part of a job that plays turns. */
  public interface Task {
    public void run(int member, Deadline own);
  }

  /**
   * Runs a job for which the members share out the turns that are left. Once one has played its
   * share the others stop too, so that no core waits.
   */
  public void run(Deadline deadline, Task shared) {
    if (others.length == 0) {
      shared.run(0, deadline);
      return;
    }
    long turnsEach = LongMath.divide(deadline.turnsLeft(), others.length + 1, RoundingMode.UP);
    AtomicBoolean over = new AtomicBoolean();
    AtomicLong played = new AtomicLong();
    try {
      run(
          member -> {
            Deadline own = deadline.fork(turnsEach, over::get);
            try {
              shared.run(member, own);
            } finally {
              played.addAndGet(own.turnsPlayed());
              over.compareAndSet(false, own.turnsLeft() == 0);
            }
          });
    } finally {
      deadline.countTurns(played.get());
    }
  }

  /** Runs the job once for each member, and throws what any of them threw. */
  public void run(IntConsumer nextJob) {
    job = nextJob;
    busy.set(others.length);
    boolean first = round.getAndIncrement() == 0;
    for (int i = 0; i < others.length; i++) {
      if (first) {
        int member = i + 1;
        others[i] = new Thread(() -> serve(member), "tug-search-" + member);
        others[i].setDaemon(true);
        others[i].start();
      }
      LockSupport.unpark(others[i]);
    }
    attempt(nextJob, 0);
    for (long since = System.nanoTime(); busy.get() > 0; ) {
      pause(since);
    }
    Throwable thrown = failure;
    failure = null;
    if (thrown instanceof Error error) {
      throw error;
    }
    if (thrown instanceof RuntimeException exception) {
      throw exception;
    }
  }

  private void serve(int member) {
    for (int done = 0; ; done++) {
      for (long since = System.nanoTime(); round.get() == done; ) {
        pause(since);
      }
      IntConsumer current = job;
      if (current == null) {
        return;
      }
      attempt(current, member);
      if (busy.decrementAndGet() == 0) {
        LockSupport.unpark(leader);
      }
    }
  }

  private void attempt(IntConsumer current, int member) {
    try {
      current.accept(member);
    } catch (RuntimeException | Error thrown) {
      fail(thrown);
    }
  }

  /** Running out of memory ends in a verdict, so it must not hide another member's bug. */
  private synchronized void fail(Throwable thrown) {
    if (failure == null || !MemoryBudget.isShortage(thrown)) {
      failure = thrown;
    }
  }

  private static void pause(long since) {
    if (System.nanoTime() - since < SPIN_NANOS) {
      Thread.onSpinWait();
    } else {
      LockSupport.park();
    }
  }

  @Override
  public void close() {
    job = null;
    if (round.getAndIncrement() > 0) {
      for (Thread other : others) {
        LockSupport.unpark(other);
      }
    }
  }
}
