package tug.analysis;

import java.util.List;
import java.util.Set;
import tug.level.Route;

/**
 * One way to win. Routes that make and break the same rules and have the same winners are one idea.
 *
 * @param route it wins on its last move
 * @param changes in the order in which the route first makes them
 * @param winners the names of the things that win, such as a YOU and the WIN that it touches
 * @param shortest whether it is proved that this idea has no shorter route
 */
public record Idea(Route route, Set<Change> changes, List<String> winners, boolean shortest) {
  public int length() {
    return route.length();
  }

  public boolean isSameAs(Idea other) {
    return winners.equals(other.winners) && changes.equals(other.changes);
  }

  /** Whether this only adds rule changes to another idea, and is no shorter for them. */
  public boolean isDetourOf(Idea other) {
    return winners.equals(other.winners)
        && length() >= other.length()
        && changes.size() > other.changes.size()
        && changes.containsAll(other.changes);
  }

  /** Whether this wins in another way than another idea, or skips one of its changes. */
  public boolean avoids(Idea other) {
    return !winners.equals(other.winners) || !changes.containsAll(other.changes);
  }
}
