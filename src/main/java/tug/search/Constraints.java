package tug.search;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.level.Goal;
import tug.level.Metric;

/**
 * Which routes count, and how they are measured. Rules are in capitals with single spaces, and are
 * judged between turns.
 *
 * @param without rules that are never active
 * @param keep rules that, once active, are never broken
 * @param via rules that become active in this order. Those of the start do so before the first
 *     move. One with {@code "break "} before it stops being active instead
 * @param goal what a route ends with, or null for the level's own goal
 * @param metric what lengths and bounds count
 */
public record Constraints(
    Set<String> without, Set<String> keep, List<String> via, @Nullable Goal goal, Metric metric) {
  public static final Constraints NONE = new Constraints(Set.of(), Set.of());

  public Constraints {
    without = Set.copyOf(without);
    keep = Set.copyOf(keep);
    via = List.copyOf(via);
  }

  /** For routes to the level's goal, by way of any rules. */
  public Constraints(Set<String> without, Set<String> keep) {
    this(without, keep, List.of(), null, Metric.MOVES);
  }

  public Constraints withVia(List<String> rules) {
    return new Constraints(without, keep, rules, goal, metric);
  }

  public Constraints withGoal(@Nullable Goal other) {
    return new Constraints(without, keep, via, other, metric);
  }

  public Constraints withMetric(Metric other) {
    return new Constraints(without, keep, via, goal, other);
  }

  public boolean isEmpty() {
    return without.isEmpty() && keep.isEmpty() && via.isEmpty() && goal == null;
  }
}
