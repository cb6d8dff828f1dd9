package tug.analysis;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.level.Route;

/**
 * What a designer says of how a level is to be won.
 *
 * @param route the intended route
 * @param needs changes of rules that no win is to do without
 * @param accepted the other ways that he does not mind, each by the changes on which it depends
 * @param playtests routes by which others have played it, to be graded too
 */
public record Intention(
    @Nullable Route route, List<Change> needs, List<Set<Change>> accepted, List<Route> playtests) {
  /** How a table names the way that depends on no change of rules. */
  public static final String NO_CHANGE = "no change";

  public static Intention of(@Nullable Route route) {
    return new Intention(route, List.of(), List.of(), List.of());
  }

  /** Whether there is anything to measure a win against. */
  public boolean isStated() {
    return route != null || !needs.isEmpty();
  }
}
