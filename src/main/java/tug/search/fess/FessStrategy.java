package tug.search.fess;

import org.jspecify.annotations.Nullable;
import tug.puzzle.Puzzle;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.SideBySide;
import tug.search.core.Strategy;
import tug.state.MemoryBudget;

/**
 * Runs {@link FeatureSpaceSearch}es. Most levels fall quickly to some variant of the guide, and a
 * few only to persistence. So each thread keeps one search going, and between its spells gives
 * fresh variants one try each.
 */
public final class FessStrategy implements Strategy {
  private static final int FIRST_SPELL_NODES = 3_000;
  private static final int MOST_SPELL_NODES = 1_000_000;

  @Override
  public boolean suits(Puzzle puzzle) {
    return puzzle.guides().isPresent();
  }

  @Override
  public int turnShare() {
    return 12;
  }

  @Override
  public int memoryShare() {
    return 3;
  }

  @Override
  public Search start(Findings findings, Limits limits) {
    return new SideBySide(limits.threads(), member -> new FessWorker(findings, limits, member));
  }

  /** One thread's share of the variants. */
  static final class FessWorker implements Search {
    private final Findings findings;
    private final Limits each;
    private int variant;
    private int spellNodes = FIRST_SPELL_NODES;
    private boolean finished;

    // The search that is kept, and the one on trial.
    private final @Nullable FeatureSpaceSearch[] searches = new FeatureSpaceSearch[2];

    FessWorker(Findings findings, Limits limits, int member) {
      this.findings = findings;
      each = limits.withMemoryBytes(limits.memoryBytes() / limits.threads() / searches.length);
      variant = member;
    }

    @Override
    public boolean resume(Deadline deadline) {
      while (isOpen(deadline)) {
        if (searches[1] == null) {
          giveSpell(0, deadline);
        }
        if (isOpen(deadline)) {
          giveSpell(1, deadline);
          if (!deadline.passed()) {
            searches[1] = null;
            spellNodes = Math.min(MOST_SPELL_NODES, spellNodes + spellNodes / 10);
          }
        }
      }
      return !finished;
    }

    private boolean isOpen(Deadline deadline) {
      return !finished && !findings.isDecided() && !deadline.passed();
    }

    private void giveSpell(int slot, Deadline deadline) {
      long before = deadline.turnsPlayed();
      if (!MemoryBudget.suffices(() -> finished = !searchIn(slot).search(spellNodes, deadline))) {
        searches[slot] = null;
        if (deadline.turnsPlayed() == before) {
          findings.ranOutOfMemory();
          finished = true;
        }
      }
    }

    private FeatureSpaceSearch searchIn(int slot) {
      FeatureSpaceSearch search = searches[slot];
      if (search == null) {
        search = new FeatureSpaceSearch(findings, variant, each);
        searches[slot] = search;
        variant += each.threads();
      }
      return search;
    }
  }
}
