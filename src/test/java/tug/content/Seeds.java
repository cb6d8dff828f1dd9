package tug.content;

import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import tug.format.tug.TugWriter;
import tug.level.Level;

/**
 * Runs a check on seeded random levels. {@code -Dtug.seed} sets the first seed and {@code
 * -Dtug.levels} the number of levels.
 */
public final class Seeds {
  private static final long FIRST = Long.getLong("tug.seed", 1);

  private Seeds() {}

  /** Returns the number of levels. A failure gives its level, and the options that repeat it. */
  public static int forLevels(
      int usualCount, Function<Random, Level> generator, BiConsumer<Level, Random> check) {
    int count = Integer.getInteger("tug.levels", usualCount);
    for (long seed = FIRST; seed < FIRST + count; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      Level level = generator.apply(random);
      try {
        check.accept(level, random);
      } catch (AssertionError | RuntimeException | StackOverflowError failure) {
        String rerun = "\nrerun with -Dtug.seed=" + seed + " -Dtug.levels=1\n";
        throw new AssertionError(failure + rerun + TugWriter.write(level), failure);
      }
    }
    return count;
  }
}
