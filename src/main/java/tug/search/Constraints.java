package tug.search;

import java.util.Set;

/**
 * Which routes count. Rules are in capitals with single spaces, and are judged between turns.
 *
 * @param without rules that are never active
 * @param keep rules that, once active, are never broken
 */
public record Constraints(Set<String> without, Set<String> keep) {
  public static final Constraints NONE = new Constraints(Set.of(), Set.of());

  public Constraints {
    without = Set.copyOf(without);
    keep = Set.copyOf(keep);
  }

  public boolean isEmpty() {
    return without.isEmpty() && keep.isEmpty();
  }
}
