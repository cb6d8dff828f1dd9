package tug.analysis;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.level.Route;

/**
 * One expectation put to the test.
 *
 * @param expected the expectation, as its header would state it
 * @param found what was found, in words
 * @param route a winning route that bears this out
 */
public record Check(String expected, Result result, String found, @Nullable Route route) {
  /**
   * From best to worst. Passing and failing are both proved, but that a hunt has found no cheese.
   */
  public enum Result {
    PASSED,
    UNDECIDED,
    FAILED
  }

  public static Result worstOf(List<Check> checks) {
    return checks.stream().map(Check::result).max(Comparator.naturalOrder()).orElse(Result.PASSED);
  }
}
