package tug.report.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.analysis.Analysis;
import tug.analysis.Census;
import tug.analysis.Hint;
import tug.engine.Game;
import tug.format.text.UserText;
import tug.level.Entry;
import tug.level.Outcome;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.report.Effort;
import tug.report.JsonLine;
import tug.report.Notation;
import tug.report.Phrases;
import tug.report.VerdictReport;
import tug.report.Words;
import tug.search.Verdict;

/** An analysis in words for a designer, or as a JSON line. */
public record AnalysisReport(Entry entry, Puzzle puzzle, Analysis analysis, Effort effort) {
  private static final int STORY_LINES = 16;

  public BriefReport brief() {
    return new BriefReport(this);
  }

  /** The JSON line, still open for further fields. */
  public JsonLine json() {
    JsonLine line = new VerdictReport(entry, puzzle, analysis.verdict(), effort).json();
    new AnalysisJson(entry, puzzle, analysis).addTo(line);
    return line;
  }

  /** The answer, and every section. */
  public String fullText() {
    List<Section> sections = sections(false);
    StringBuilder text = new StringBuilder(Words.label(entry)).append(": ");
    text.append(UserText.printable(brief().answer())).append("\n\n");
    sections.forEach(section -> text.append(section.text()).append('\n'));
    if (!analysis.finished()) {
      text.append("Stopped at the limits after ")
          .append(Words.seconds(effort.time()))
          .append(". More --time may tell more");
      boolean anyUnproved =
          sections.stream()
              .flatMap(section -> section.statements().stream())
              .anyMatch(statement -> !statement.proved());
      text.append(anyUnproved ? ", and change what is only [found].\n\n" : ".\n\n");
    }
    return text.toString();
  }

  /** The most useful come first. The page has room for every list, and tells the story itself. */
  public List<Section> sections(boolean forPage) {
    List<Section> sections = new ArrayList<>(List.of(verdict(forPage)));
    addStanding(sections, "The intended route", analysis.intendedFailure());
    addStanding(sections, "The failed route", analysis.failure());
    if (analysis.headway() != null) {
      sections.add(new HeadwayWords(puzzle, analysis.headway()).section());
    }
    if (analysis.verdict() instanceof Verdict.Solved solved) {
      addForSolved(sections, solved);
    } else if (analysis.verdict() instanceof Verdict.Unsolvable) {
      sections.add(new EditSections(analysis).repairs(forPage));
    } else if (analysis.census() != null) {
      sections.add(new CensusSections(puzzle, analysis, analysis.census()).deadEnds());
    }
    sections.removeIf(section -> section.statements().isEmpty());
    return sections;
  }

  private void addForSolved(List<Section> sections, Verdict.Solved solved) {
    IdeaSections ideas = new IdeaSections(puzzle, analysis);
    if (analysis.hunt() != null) {
      sections.add(0, ideas.intended(analysis.hunt(), solved));
      if (analysis.hunt().mending() != null) {
        sections.add(1, new FixReport(entry, puzzle, analysis.hunt().mending()).section());
      }
    }
    if (analysis.hasWords()) {
      sections.add(ideas.ways());
    }
    sections.add(ideas.needs());
    sections.add(new EditSections(analysis).spares());
    if (analysis.census() != null) {
      sections.add(new CensusSections(puzzle, analysis, analysis.census()).deadEnds());
    }
    sections.add(difficulty(solved));
  }

  private void addStanding(List<Section> sections, String title, @Nullable Hint hint) {
    if (hint != null) {
      sections.add(standing(title, hint));
    }
  }

  Section standing(String title, Hint hint) {
    Section section = new Section(title);
    Game game = Replay.of(puzzle, hint.played()).game();
    if (game.outcome() == Outcome.UNDEFINED) {
      section.add(
          true, "Move " + hint.played().length() + " has no one result: " + game.reason() + ".");
    } else if (!hint.hasWon()) {
      section.add(true, "It has not won after " + Phrases.moves(hint.played().length()) + ".");
    }
    return new HintReport(entry, puzzle, hint).addStanding(section);
  }

  private Section verdict(boolean forPage) {
    Section section = new Section("Verdict");
    Census census = analysis.census();
    if (analysis.verdict() instanceof Verdict.Solved solved) {
      Route route = solved.route();
      if (route.length() == 0) {
        return section.add(true, "It is already won at the start.");
      }
      List<String> details = new ArrayList<>(List.of(Notation.counted(puzzle, route)));
      if (!forPage) {
        details.addAll(
            Story.of(puzzle, route).lines(STORY_LINES, analysis.ideas().get(0).changes()));
      }
      String rest = solved.shortest() ? ", and no fewer:" : " (fewer may do):";
      section.add(true, "It can be won in " + Phrases.moves(route.length()) + rest, details);
    } else if (analysis.verdict() instanceof Verdict.Unsolvable unsolvable) {
      section.add(true, "It cannot be won: " + unsolvable.reason() + ".");
      if (census != null
          && census.states() != unsolvable.states()
          && unsolvable.reason().contains(" searched")) {
        section.add(
            true,
            "That search leaves out positions that are plainly lost. Counting those too, there are "
                + (census.whole() ? "" : "at least ")
                + Words.number(Math.max(census.states(), census.whole() ? 0 : unsolvable.states()))
                + ".");
      }
      if (census != null && census.whole()) {
        new CensusSections(puzzle, analysis, census).addObstacles(section);
      }
    } else if (analysis.verdict() instanceof Verdict.Unknown unknown) {
      if (analysis.level().setting().isModded()) {
        return section.add(false, "Unknown: " + unknown.reason() + ".");
      }
      section.add(
          false,
          "Unknown: no win turned up, and no proof that there is none (" + unknown.reason() + ").");
      if (unknown.lowerBound() > 1) {
        section.add(true, "A win would take at least " + Phrases.moves(unknown.lowerBound()) + ".");
      }
    }
    return section;
  }

  private Section difficulty(Verdict.Solved solved) {
    Section section = new Section("Difficulty");
    String least = solved.shortest() ? "" : Math.max(1, solved.lowerBound()) + " to ";
    section.add(true, "Shortest route: " + least + Phrases.moves(solved.route().length()));
    if (analysis.hasWords()) {
      boolean proved = analysis.fewestChangesProved();
      section.add(
          proved, "Rule changes needed: " + analysis.fewestChanges() + (proved ? "" : " or fewer"));
    }
    if (analysis.census() != null) {
      new CensusSections(puzzle, analysis, analysis.census()).addMeasures(section);
    }
    return section;
  }
}
