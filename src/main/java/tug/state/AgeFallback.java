package tug.state;

import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Holds a search that merges ages, which is far cheaper, until some turn depends on them. Then it
 * starts that search again with ages kept.
 */
public final class AgeFallback<S> {
  private final Function<Ages, S> start;
  private Ages ages = Ages.MERGED;
  private @Nullable S search;

  public AgeFallback(Function<Ages, S> start) {
    this.start = start;
  }

  /**
   * Runs the search on, and returns it.
   *
   * @param stands runs a search, and returns false if it has found that it must keep ages
   */
  public S run(Predicate<S> stands) {
    while (true) {
      S current = search == null ? start.apply(ages) : search;
      search = current;
      if (stands.test(current)) {
        return current;
      }
      if (ages == Ages.KEPT) {
        throw new IllegalStateException("a search that keeps ages asks to keep them");
      }
      drop();
      ages = Ages.KEPT;
    }
  }

  /** Lets go of the search. The next run starts another, with the ages that this one needed. */
  public void drop() {
    search = null;
  }
}
