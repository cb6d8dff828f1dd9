package tug.report.analysis;

import com.google.common.collect.Iterables;
import java.util.List;
import tug.analysis.Analysis;
import tug.analysis.Grading;
import tug.analysis.Hunt;
import tug.analysis.Idea;
import tug.analysis.Need;
import tug.analysis.Saving;
import tug.analysis.Winnable;
import tug.puzzle.Puzzle;
import tug.report.Notation;
import tug.report.Phrases;
import tug.report.Words;
import tug.search.Verdict;

/** Words for the ways to win a solved level. */
record IdeaSections(Puzzle puzzle, Analysis analysis) {

  private static final int MOST_DETOURS = 3;

  Section ways() {
    Section section = new Section("Ways to win");
    List<Idea> ideas = analysis.ideas();
    if (analysis.ideasComplete()) {
      section.add(
          true,
          count()
              + ". The list is complete: every win includes "
              + (ideas.size() == 1 ? "it." : "one of them."));
    } else {
      section.add(false, count() + " turned up. There may be more.");
    }
    for (Idea idea : ideas) {
      String length = Phrases.moves(idea.length()) + (idea.shortest() ? "" : " (fewer may do)");
      // The first idea's route has been given with the verdict.
      section.add(
          true,
          "Idea " + number(idea) + ", " + length + ": " + Phrases.idea(idea) + ".",
          number(idea) == 1 ? List.of() : List.of(route(idea)));
    }

    if (analysis.ideasComplete() && !analysis.detours().isEmpty()) {
      section.add(
          analysis.detoursComplete(),
          Words.count(analysis.detours().size(), "detour")
              + (analysis.detoursComplete() ? "" : " or more")
              + ", with extra rule changes that save no move:",
          analysis.detours().stream()
              .limit(MOST_DETOURS)
              .map(idea -> Phrases.idea(idea) + ": " + route(idea))
              .toList());
    }
    return section;
  }

  Section intended(Hunt hunt, Verdict.Solved best) {
    Idea meant = analysis.intended();
    Section section =
        new Section(
            meant == null
                ? "What is intended"
                : analysis.intendedFailure() == null
                    ? "The intended route"
                    : "The intended route, adapted");
    if (meant != null) {
      section.add(
          true,
          "It wins in "
              + Phrases.moves(meant.length())
              + (analysis.hasWords() ? ": " + Phrases.idea(meant) + "." : "."),
          analysis.intendedFailure() == null ? List.of() : List.of(route(meant)));
    }
    for (Grading way : HuntWords.otherWays(hunt)) {
      section.add(
          true,
          "Idea " + number(way.idea()) + " bypasses it: " + HuntWords.gist(way, meant) + ".",
          "Its grade is "
              + HuntWords.grade(way)
              + "."
              + (way.isLoud()
                  ? " To allow it, accept \"" + HuntWords.toAccept(way.idea()) + "\"."
                  : ""));
    }
    HuntWords.playtests(analysis, hunt).forEach(line -> section.add(false, line));
    if (hunt.cheese().isEmpty() && analysis.hasWords()) {
      section.add(
          hunt.finding() == Hunt.Finding.NO_OTHER_WAY,
          HuntWords.assuranceInFull(analysis, hunt) + ".");
    }
    Saving saving = hunt.saving();
    if (saving != null) {
      section.add(
          true,
          (saving.isShortcut()
                  ? "Its own idea has a shortcut, and wins in "
                  : "Its own idea wins in ")
              + (Phrases.moves(saving.route().length()) + ": " + HuntWords.saving(saving) + "."));
    } else if (meant != null && best.route().length() == meant.length()) {
      section.add(
          best.shortest(),
          best.shortest() ? "No route is shorter." : "No shorter route turned up.");
    }
    return section;
  }

  Section needs() {
    Section section = new Section("Rule changes");
    for (Need need : analysis.needs()) {
      Idea instead = need.instead();
      if (instead != null) {
        section.add(
            true,
            "Not needed: " + need.change() + ". " + witness(instead) + " wins without it.",
            number(instead) > 0 ? List.of() : List.of(route(instead)));
      } else if (need.without() == Winnable.NO) {
        section.add(true, "Needed: " + need.change() + ".");
      } else {
        section.add(false, "Seems needed: " + need.change() + ". No win without it turned up.");
      }
    }
    return section;
  }

  private String witness(Idea idea) {
    return number(idea) > 0 ? "Idea " + number(idea) : "This route";
  }

  /** From 1, or 0 for a detour. */
  private int number(Idea idea) {
    return 1 + Iterables.indexOf(analysis.ideas(), idea::isSameAs);
  }

  private String count() {
    return Words.count(analysis.ideas().size(), "idea");
  }

  private String route(Idea idea) {
    return Notation.counted(puzzle, idea.route());
  }
}
