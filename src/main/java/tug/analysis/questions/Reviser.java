package tug.analysis.questions;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tug.analysis.Analysis;
import tug.analysis.Idea;
import tug.analysis.Revision;
import tug.level.Level;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.core.Deadline;

/** Finds out what an edit has done to a level. */
final class Reviser {
  private static final double SHARE_OF_THE_OLD_VERSION = 0.3;

  private Reviser() {}

  /**
   * Analyzes the new version of a level that has no mods.
   *
   * @param oldAnalysis if it is null, the old version is analyzed first
   */
  static Revision compare(
      Puzzle old,
      @Nullable Analysis oldAnalysis,
      Puzzle puzzle,
      Function<Level, Puzzle> compiler,
      Inquiry inquiry,
      Deadline deadline) {
    Analysis before =
        oldAnalysis == null
            ? Analyzer.analyze(old, compiler, inquiry, deadline.share(SHARE_OF_THE_OLD_VERSION))
            : oldAnalysis;
    List<Route> leads = Lists.transform(before.ideas(), Idea::route);
    Idea meant = before.intended();
    Analysis after =
        Analyzer.analyze(
            puzzle,
            compiler,
            inquiry.withLeads(leads),
            meant == null ? null : Precedent.of(old, meant),
            deadline);
    // What the search has only now come upon may have been there all along.
    List<Idea> known = new ArrayList<>(before.ideas());
    after.ideas().stream()
        .filter(idea -> Checker.winsOnItsLastMove(old, idea.route()))
        .forEach(known::add);
    return new Revision(
        before,
        after,
        known.stream().mapToInt(Idea::length).min().orElse(-1),
        after.ideas().stream().filter(idea -> known.stream().noneMatch(idea::isSameAs)).toList(),
        before.ideas().stream()
            .filter(idea -> !Checker.wins(puzzle, idea.route()))
            .filter(idea -> after.ideas().stream().noneMatch(idea::isSameAs))
            .toList());
  }
}
