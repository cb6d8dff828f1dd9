package tug.report.analysis;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tug.analysis.Analysis;
import tug.analysis.Change;
import tug.analysis.Idea;
import tug.analysis.Need;
import tug.analysis.Winnable;
import tug.puzzle.Puzzle;
import tug.report.Notation;
import tug.report.Phrases;
import tug.report.Words;
import tug.search.Verdict;

/** Words for the ways to win a solved level. */
record IdeaSections(Puzzle puzzle, Analysis analysis) {
  private static final int MOST_IDEAS = 5;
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
    for (Idea idea : Iterables.limit(ideas, MOST_IDEAS)) {
      String length = Phrases.moves(idea.length()) + (idea.shortest() ? "" : " (fewer may do)");
      // The first idea's route has been given with the verdict.
      section.add(
          true,
          "Idea " + number(idea) + ", " + length + ": " + Phrases.idea(idea) + ".",
          number(idea) == 1 ? List.of() : List.of(route(idea)));
    }
    if (ideas.size() > MOST_IDEAS) {
      section.add(true, "--json and --html give the other " + (ideas.size() - MOST_IDEAS) + ".");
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

  Section intended(Idea meant, Verdict.Solved best) {
    Section section = new Section("The intended route");
    section.add(
        true,
        "It wins in "
            + Phrases.moves(meant.length())
            + (analysis.hasWords() ? ": " + Phrases.idea(meant) + "." : "."));
    if (best.route().length() < meant.length()) {
      boolean sameIdea = analysis.ideas().get(0).isSameAs(meant) && analysis.hasWords();
      section.add(
          true,
          "A shorter route exists: "
              + Phrases.moves(best.route().length())
              + (sameIdea ? ", with the same rule changes." : "."));
    } else {
      section.add(
          best.shortest(),
          best.shortest() ? "No route is shorter." : "No shorter route turned up.");
    }
    for (Idea idea : Iterables.limit(analysis.bypasses(), MOST_IDEAS)) {
      section.add(true, "Idea " + number(idea) + " bypasses it: " + difference(idea, meant) + ".");
    }
    if (analysis.bypasses().isEmpty() && analysis.hasWords()) {
      boolean proved = analysis.ideasComplete();
      section.add(
          proved,
          proved
              ? "It cannot be bypassed: every win includes that."
              : "No idea that bypasses it turned up.");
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
            number(instead) > 0 && number(instead) <= MOST_IDEAS
                ? List.of()
                : List.of(route(instead)));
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

  private static String difference(Idea idea, Idea meant) {
    List<String> clauses = new ArrayList<>();
    Set<Change> skipped = Sets.difference(meant.changes(), idea.changes());
    if (!skipped.isEmpty()) {
      clauses.add(
          "it does not " + Phrases.choice(skipped.stream().map(Change::toString).toList(), 6));
    }
    if (!idea.winners().equals(meant.winners())) {
      clauses.add(Phrases.win(idea.winners()) + " instead");
    }
    return clauses.isEmpty()
        ? "it is shorter if you also "
            + Phrases.changes(Sets.difference(idea.changes(), meant.changes()))
        : String.join(", and ", clauses);
  }

  /** From 1, or 0 for a detour. */
  private int number(Idea idea) {
    return 1 + Iterables.indexOf(analysis.ideas(), idea::isSameAs);
  }

  private String count() {
    return Words.count(analysis.ideas().size(), "idea");
  }

  private String route(Idea idea) {
    return Notation.readable(puzzle, idea.route());
  }
}
