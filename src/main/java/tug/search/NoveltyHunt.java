package tug.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tug.state.Ages;
import tug.state.Budget;
import tug.state.Expander;

/**
 * Runs novelty searches of several tastes by turns, since each solves levels that the others do
 * not. One that fills its share of the memory is dropped, and starts afresh with the next taste.
 */
final class NoveltyHunt implements Hunt {
  private static final int TURNS_BETWEEN_CHECKS = 256;
  private static final long SLICE_NANOS = 20_000_000;

  private final Findings findings;
  private final int members;
  private final long bytesEach;
  private final @Nullable NoveltySearch[] searches;
  private final Ages[] ages;
  private int nextTaste;
  private int current;

  /** This is member {@code member} of {@code members} hunts, which share out the tastes. */
  NoveltyHunt(Findings findings, long memoryBytes, int member, int members) {
    this.findings = findings;
    this.members = members;
    nextTaste = member;
    searches = new NoveltySearch[(Taste.COUNT + members - 1) / members];
    bytesEach = memoryBytes / searches.length;
    ages = new Ages[searches.length];
    Arrays.fill(ages, Ages.MERGED);
  }

  @Override
  public boolean run(Deadline deadline) {
    while (!findings.isDecided() && !deadline.passed()) {
      boolean fresh = searches[current] == null;
      try {
        if (!runSlice(deadline)) {
          return false;
        }
      } catch (Budget.Exhausted | OutOfMemoryError e) {
        findings.ranOutOfMemory();
        if (fresh && searches[current] == null) {
          return false;
        }
        searches[current] = null;
      }
      current = (current + 1) % searches.length;
    }
    return true;
  }

  private boolean runSlice(Deadline deadline) {
    Deadline slice = deadline.within(SLICE_NANOS);
    NoveltySearch search = searches[current];
    if (search == null) {
      search = start(ages[current]);
      searches[current] = search;
    }
    NoveltySearch.End end;
    do {
      end = search.run(TURNS_BETWEEN_CHECKS, deadline);
    } while (end == NoveltySearch.End.STOPPED && !slice.passed() && !findings.isDecided());
    findings.count(search.states(), search.budget.usedBytes());
    if (end == NoveltySearch.End.STOPPED
        || (end == NoveltySearch.End.WON && findings.offer(search.route()))) {
      return true;
    }
    Expander expander = search.expander;
    if (ages[current] == Ages.MERGED && expander.ageMattered()) {
      // With ages merged its route may not win, and its having run out proves nothing.
      ages[current] = Ages.KEPT;
      searches[current] = null;
      nextTaste -= members;
      return true;
    }
    if (end == NoveltySearch.End.WON) {
      throw new IllegalStateException("a route found by novelty search does not win");
    }
    String undefined = expander.undefinedTurn();
    if (undefined == null) {
      findings.exhausted(search.states());
    } else {
      findings.doubt(undefined);
    }
    return false;
  }

  private NoveltySearch start(Ages kept) {
    int number = nextTaste;
    nextTaste += members;
    return new NoveltySearch(
        findings, Taste.numbered(number), Rerun.Lead.NONE, kept, bytesEach, number);
  }
}
