package tug.content;

import static org.junit.jupiter.api.Assertions.assertAll;

import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.function.Executable;
import tug.format.tug.TugWriter;
import tug.level.Level;

/**
 * Runs a check on seeded random levels. {@code -Dtug.seed} sets the first seed and {@code
 * -Dtug.levels} the number of levels.
 */
public final class Seeds {
  private static final long FIRST = Long.getLong("tug.seed", 1);

  /** A long run goes on after a failure, since the next may have another cause. */
  private static final int MOST_FAILURES = 5;

  private Seeds() {}

  /**
   * Returns the number of levels. They are checked on every core, so a check may share only what is
   * safe for threads. A failure gives its level, and the options that repeat it.
   */
  public static int forLevels(
      int usualCount, Function<Random, Level> generator, BiConsumer<Level, Random> check) {
    int count = Integer.getInteger("tug.levels", usualCount);
    assertAll(
        LongStream.range(FIRST, FIRST + count)
            .parallel()
            .unordered()
            .mapToObj(seed -> failureOf(seed, generator, check))
            .flatMap(Optional::stream)
            .limit(MOST_FAILURES)
            .<Executable>map(
                failure ->
                    () -> {
                      throw failure;
                    }));
    return count;
  }

  private static Optional<AssertionError> failureOf(
      long seed, Function<Random, Level> generator, BiConsumer<Level, Random> check) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    Level level = generator.apply(random);
    try {
      check.accept(level, random);
      return Optional.empty();
    } catch (AssertionError | RuntimeException | StackOverflowError failure) {
      String rerun = "\nrerun with -Dtug.seed=" + seed + " -Dtug.levels=1\n";
      System.err.print(failure + rerun); // At once, since a long run takes most of an hour.
      return Optional.of(new AssertionError(failure + rerun + TugWriter.write(level), failure));
    }
  }
}
