package tug.report.analysis;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tug.report.Film;
import tug.report.Phrases;

/**
 * Compares two routes by the {@link Milestone}s that they share, and tells how they differ from
 * each of those to the next.
 */
final class MilestoneComparison {
  private static final int MOST_CLAUSES = 3;

  /** Longer lists are matched only at the win, since the work is their product. */
  private static final long MOST_PAIRS = 1 << 22;

  private final List<Milestone> old;
  private final List<Milestone> now;

  // The indexes of the milestones that match, in order, and the deeds of those that do not.
  private final IntArrayList matchedOld = new IntArrayList();
  private final IntArrayList matchedNow = new IntArrayList();
  private final Multiset<String> onlyOld = HashMultiset.create();
  private final Multiset<String> onlyNow = HashMultiset.create();

  private MilestoneComparison(List<Milestone> old, List<Milestone> now) {
    this.old = old;
    this.now = now;
  }

  static List<Difference> of(Film before, Film after) {
    MilestoneComparison comparison =
        new MilestoneComparison(Milestone.along(before), Milestone.along(after));
    comparison.match();
    return comparison.tell();
  }

  /** By a longest common subsequence. */
  private void match() {
    int rows = old.size() - 1;
    int columns = (long) rows * now.size() > MOST_PAIRS ? 0 : now.size() - 1;
    int[][] longest = new int[rows + 1][columns + 1];
    for (int i = rows - 1; i >= 0; i--) {
      for (int j = columns - 1; j >= 0; j--) {
        longest[i][j] =
            areAlike(i, j)
                ? longest[i + 1][j + 1] + 1
                : Math.max(longest[i + 1][j], longest[i][j + 1]);
      }
    }
    old.forEach(milestone -> onlyOld.add(milestone.deed()));
    now.forEach(milestone -> onlyNow.add(milestone.deed()));
    for (int i = 0, j = 0; i < rows && j < columns; ) {
      if (areAlike(i, j)) {
        pair(i++, j++);
      } else if (longest[i + 1][j] >= longest[i][j + 1]) {
        i++;
      } else {
        j++;
      }
    }
    pair(old.size() - 1, now.size() - 1);
  }

  private boolean areAlike(int inOld, int inNow) {
    return old.get(inOld).deed().equals(now.get(inNow).deed());
  }

  private void pair(int inOld, int inNow) {
    matchedOld.add(inOld);
    matchedNow.add(inNow);
    onlyOld.remove(old.get(inOld).deed());
    onlyNow.remove(now.get(inNow).deed());
  }

  /** A stretch that saves nothing is told with the next, where it pays off. */
  private List<Difference> tell() {
    List<Difference> differences = new ArrayList<>();
    Set<String> clauses = new LinkedHashSet<>();
    int told = 0;
    for (int pair = 0, i = -1, j = -1; pair < matchedOld.size(); pair++) {
      List<Milestone> dropped = old.subList(i + 1, matchedOld.getInt(pair));
      List<Milestone> added = now.subList(j + 1, matchedNow.getInt(pair));
      i = matchedOld.getInt(pair);
      j = matchedNow.getInt(pair);
      describe(dropped, added, clauses);
      Milestone.Site was = old.get(i).site();
      Milestone.Site is = now.get(j).site();
      if (was != null && is != null && !was.equals(is)) {
        clauses.add("builds " + is.rule() + " " + is.comparedTo(was));
      }
      int saved = old.get(i).move() - now.get(j).move() - told;
      if (saved > 0 || (saved < 0 && pair == matchedOld.size() - 1)) {
        String what = Phrases.list(List.copyOf(clauses), MOST_CLAUSES);
        differences.add(
            new Difference(what.isEmpty() ? now.get(j).deed() + " by another way" : what, saved));
        clauses.clear();
        told += saved;
      }
    }
    return differences;
  }

  private void describe(List<Milestone> dropped, List<Milestone> added, Set<String> clauses) {
    for (Milestone milestone : added) {
      boolean moved = onlyOld.contains(milestone.deed());
      clauses.add(milestone.deed() + (moved ? " at another point" : ""));
    }
    for (Milestone milestone : dropped) {
      if (!onlyNow.contains(milestone.deed())) {
        clauses.add("no longer " + milestone.deed());
      }
    }
  }
}
