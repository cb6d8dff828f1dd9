package tug.cli.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tug.analysis.Check;
import tug.cli.io.Console;
import tug.cli.io.Status;
import tug.level.Entry;
import tug.level.Level;
import tug.level.Move;
import tug.level.Piece;
import tug.level.Route;
import tug.search.Limits;
import tug.search.Verdict;

class BatchTest {
  private static final Level LEVEL = new Level("", "game", 1, 1, List.of());
  private static final Duration TIME = Duration.ofSeconds(60);

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final AtomicInteger read = new AtomicInteger();
  private Console console = new Console(out, err, false);

  private Status run(int levels, int threads, Job job) {
    return run(IntStream.rangeClosed(1, levels), threads, job);
  }

  private Status run(IntStream positions, int threads, Job job) {
    Iterator<Entry> entries =
        positions
            .mapToObj(position -> new Entry("f", read.incrementAndGet(), LEVEL, null))
            .iterator();
    return new Batch(
            console,
            new Limits(TIME, Limits.NO_TURN_LIMIT, 1200, threads, 0, console::isStopped),
            "verdict")
        .run(entries, job);
  }

  private static Printout done(Entry entry) {
    return new Printout(Status.SUCCESS, entry.position() + "\n");
  }

  @Test
  void resultsKeepInputOrderAndAFullAttemptHasTheMachineToItself() {
    AtomicInteger running = new AtomicInteger();
    Status status =
        run(
            3000,
            4,
            (entry, attempt) -> {
              int company = running.incrementAndGet();
              LockSupport.parkNanos(10_000);
              company = Math.max(company, running.getAndDecrement());
              Limits limits = attempt.deadline().limits();
              if (limits.threads() == 4) {
                assertEquals(1, company);
                assertEquals(1200, limits.memoryBytes());
                assertEquals(entry.position() > 1, limits.time().compareTo(TIME) < 0);
                return done(entry);
              }
              assertEquals(300, limits.memoryBytes());
              assertTrue(limits.time().toMillis() <= 500);
              boolean open = entry.position() % 50 == 0;
              return open ? new Printout(Status.UNDECIDED, "open\n", "", true) : done(entry);
            });
    assertEquals("", err.toString(UTF_8));
    assertEquals(Status.SUCCESS, status);
    assertEquals(
        IntStream.rangeClosed(1, 3000).mapToObj(i -> i + "\n").collect(Collectors.joining()),
        out.toString(UTF_8));
  }

  @ParameterizedTest
  @CsvSource({"game, 50, 2, 500", "game, 51, 2, 8", "game, 51, 16, 500", "keke, 51, 2, 500"})
  void aLargeLevelOfTheGameSoonGetsAFewThreads(String rules, int pieces, int threads, int millis) {
    Level level =
        new Level(
            "",
            rules,
            60,
            1,
            IntStream.range(0, pieces).mapToObj(x -> new Piece("rock", x, 0)).toList());
    List<Duration> times = new CopyOnWriteArrayList<>();
    new Batch(console, Limits.of(TIME).withThreads(threads), "verdict")
        .run(
            List.of(new Entry("f", 1, LEVEL, null), new Entry("f", 2, level, null)).iterator(),
            (entry, attempt) -> {
              if (entry.position() == 2) {
                times.add(attempt.deadline().limits().time());
              }
              return done(entry);
            });
    assertEquals(List.of(Duration.ofMillis(millis)), times);
  }

  @Test
  void oneThreadOrOneLevelMeansOneAttempt() {
    List<Integer> attempts = new CopyOnWriteArrayList<>();
    Job neverSettles =
        (entry, attempt) -> {
          attempts.add(attempt.deadline().limits().threads());
          return new Printout(Status.UNDECIDED, "", "", true);
        };
    run(3, 1, neverSettles);
    run(1, 4, neverSettles);
    assertEquals(List.of(1, 1, 1, 4), attempts);
  }

  @Test
  void aRouteFromTheFirstAttemptOutlivesAFullOneThatFindsNone() {
    run(
        2,
        2,
        (entry, attempt) ->
            attempt.deadline().limits().threads() == 1
                ? new Printout(Status.SUCCESS, "route\n", "", true)
                : new Printout(Status.UNDECIDED, "none\n", "", true));
    assertEquals("none\nroute\n", out.toString(UTF_8));
  }

  /** Runs two levels, of which the second gets both attempts, and gives what is said of that. */
  private String afterBothAttempts(Verdict first, Supplier<Verdict> full, Status expected) {
    out.reset();
    read.set(0);
    Job job =
        (entry, attempt) -> {
          if (entry.position() == 1) {
            return new Printout(Status.SUCCESS, "");
          }
          Verdict verdict = attempt.deadline().limits().threads() == 1 ? first : full.get();
          return new Printout(Status.of(verdict), verdict + "\n", true, Claims.of(verdict));
        };
    assertEquals(expected, run(2, 2, job));
    return out.toString(UTF_8);
  }

  private static Verdict solved(int length, int lowerBound) {
    return new Verdict.Solved(
        new Route(Collections.nCopies(length, Move.UP)), lowerBound, 1, 1, "bfs");
  }

  @Test
  void anEarlierRouteHidesNoFaultButOutlivesALackOfMemory() {
    Supplier<Verdict> faulty =
        () -> {
          throw new IllegalStateException("a route beats a proof");
        };
    assertTrue(afterBothAttempts(solved(5, 1), faulty, Status.ERROR).contains("internal error"));
    Supplier<Verdict> hungry =
        () -> {
          throw new OutOfMemoryError();
        };
    assertEquals(solved(5, 1) + "\n", afterBothAttempts(solved(5, 1), hungry, Status.SUCCESS));
  }

  @Test
  void attemptsThatContradictEachOtherAreAnInternalError() {
    Verdict route = solved(5, 1);
    for (Verdict proof :
        List.of(new Verdict.Unsolvable("", 1, 1), new Verdict.Unknown("", 6, 1, 1), solved(7, 6))) {
      assertTrue(afterBothAttempts(route, () -> proof, Status.ERROR).contains("internal error"));
      assertTrue(afterBothAttempts(proof, () -> route, Status.ERROR).contains("internal error"));
    }
    assertEquals(
        route + "\n",
        afterBothAttempts(new Verdict.Unknown("", 5, 1, 1), () -> route, Status.SUCCESS));
  }

  @Test
  void aCheckCannotBothPassAndFail() {
    Claims passed = Claims.of(List.of(new Check("shortest: 3", Check.Result.PASSED, "", null)));
    Claims failed = Claims.of(List.of(new Check("shortest: 3", Check.Result.FAILED, "", null)));
    passed.confirm(Claims.of(List.of(new Check("shortest: 3", Check.Result.UNDECIDED, "", null))));
    assertThrows(IllegalStateException.class, () -> passed.confirm(failed));
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aStopPrintsWhatIsKnownThoughASearchDoesNotEnd() {
    Semaphore searchMayEnd = new Semaphore(0);
    CountDownLatch firstHasTheMachine = new CountDownLatch(1);
    CountDownLatch lastIsDone = new CountDownLatch(1);
    // Level 2 waits for level 3, so level 1 must not queue for the machine between them.
    IntStream positions =
        IntStream.rangeClosed(1, 3)
            .map(
                position -> {
                  if (position == 2) {
                    Uninterruptibles.awaitUninterruptibly(firstHasTheMachine);
                  }
                  return position;
                });
    Job job =
        (entry, attempt) -> {
          if (entry.position() == 1) {
            firstHasTheMachine.countDown();
          } else if (entry.position() == 3) {
            lastIsDone.countDown();
          } else if (entry.position() == 2 && attempt.deadline().limits().threads() == 1) {
            Uninterruptibles.awaitUninterruptibly(lastIsDone);
            return new Printout(Status.UNDECIDED, "open\n", "", true);
          } else if (entry.position() == 2) {
            attempt.report(70, 9, 0);
            console.stop();
            searchMayEnd.acquireUninterruptibly();
          }
          return done(entry);
        };
    assertEquals(Status.UNDECIDED, run(positions, 2, job));
    searchMayEnd.release();
    assertEquals(
        """
        1
        {"file":"f","level":2,"verdict":"unknown","reason":"cancelled","lowerBound":9,"states":70}
        3
        """,
        out.toString(UTF_8).replaceFirst(",\"turns\":[^}]+", ""));
  }

  @Test
  void aFailureCostsOnlyItsOwnLevel() {
    Status status =
        run(
            4,
            2,
            (entry, attempt) ->
                switch (entry.position()) {
                  case 2 -> throw new IllegalStateException("a bug");
                  case 3 -> throw new OutOfMemoryError();
                  default -> done(entry);
                });
    List<String> lines = out.toString(UTF_8).lines().toList();
    assertEquals(Status.ERROR, status);
    assertTrue(lines.get(1).contains("internal error"), lines.get(1));
    assertTrue(lines.get(2).contains("out of memory"), lines.get(2));
    assertEquals("4", lines.get(3));
    assertEquals(2, err.toString(UTF_8).lines().count());
  }

  @Test
  void aClosedPipeEndsEndlessInputQuietly() {
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("Broken pipe");
          }
        };
    console = new Console(closed, err, false);
    run(Integer.MAX_VALUE, 2, (entry, attempt) -> done(entry));
    assertEquals("", err.toString(UTF_8));
    assertTrue(read.get() < 2000, "read ahead " + read);
  }

  @Test
  void aStopCancelsTheSearchAndBeginsNoOther() {
    run(
        100,
        1,
        (entry, attempt) -> {
          if (entry.position() == 2) {
            console.stop();
          }
          return new Printout(
              Status.SUCCESS, attempt.deadline().limits().cancelled().getAsBoolean() + "\n");
        });
    assertEquals("false\ntrue\n", out.toString(UTF_8));
  }
}
