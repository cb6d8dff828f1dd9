package tug.report.analysis;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.analysis.Analysis;
import tug.analysis.Grading;
import tug.analysis.Hint;
import tug.analysis.Hunt;
import tug.analysis.Idea;
import tug.analysis.Saving;
import tug.format.text.UserText;
import tug.report.Notation;
import tug.report.Phrases;
import tug.report.Words;
import tug.search.Headway;
import tug.search.Verdict;

/** The gist of an analysis: the answer first, and then about four lines. */
public record BriefReport(AnalysisReport report) {
  private static final int MOST_OTHER_IDEAS = 2;
  private static final int MOST_CHANGES_IN_A_ROW = 3;

  public Standing standing() {
    return Standing.of(analysis());
  }

  public String text() {
    StringBuilder text = new StringBuilder(Words.label(report.entry())).append(": ");
    text.append(UserText.printable(answer())).append('\n');
    details().forEach(line -> text.append("  ").append(UserText.printable(line)).append('\n'));
    return text.toString();
  }

  /** One line. */
  public String answer() {
    Analysis analysis = analysis();
    Hunt hunt = analysis.hunt();
    return switch (standing()) {
      case BYPASSED, SHORTCUT -> standing().word + ", " + gist();
      case SOUND, NONE_FOUND, TOO_HARD ->
          (analysis.intended() == null
                  ? "solved. "
                  : analysis.intendedFailure() == null
                      ? "the intended route wins. "
                      : "the intended route wins once it is adapted. ")
              + HuntWords.assuranceInFull(analysis, requireNonNull(hunt));
      case ROUTE_FAILS -> "the intended route FAILS";
      case SOLVED -> "solved in " + length(analysis.ideas().get(0));
      case UNSOLVABLE -> "unsolvable, " + gist();
      case OPEN, REFUSED -> "unknown, " + whyOpen();
    };
  }

  /** What a row has to say beside the standing. */
  public String gist() {
    Analysis analysis = analysis();
    Hunt hunt = analysis.hunt();
    return switch (standing()) {
      case BYPASSED -> HuntWords.gist(requireNonNull(hunt).cheese().get(0), analysis.intended());
      case SHORTCUT -> HuntWords.saving(requireNonNull(requireNonNull(hunt).saving()));
      case SOUND, NONE_FOUND, TOO_HARD -> HuntWords.assurance(analysis, requireNonNull(hunt));
      case ROUTE_FAILS -> String.join(" ", standingOf(requireNonNull(analysis.intendedFailure())));
      case SOLVED -> analysis.hasWords() ? inShort(analysis.ideas().get(0)) : "";
      case UNSOLVABLE -> ((Verdict.Unsolvable) analysis.verdict()).reason();
      case OPEN, REFUSED -> {
        Headway headway = analysis.headway();
        String obstacle =
            headway == null ? "" : new HeadwayWords(report.puzzle(), headway).obstacle();
        yield obstacle.isEmpty() || !hasMetALimit() ? whyOpen() : "so far, " + obstacle;
      }
    };
  }

  private String whyOpen() {
    return hasMetALimit() ? "no win turned up within the " + reason() : reason();
  }

  private boolean hasMetALimit() {
    return reason().endsWith(" limit");
  }

  private String reason() {
    return ((Verdict.Unknown) analysis().verdict()).reason();
  }

  /** A row that wraps pushes others off the screen. The level's own report has every change. */
  private String inShort(Idea idea) {
    int changes = idea.changes().size();
    return changes <= MOST_CHANGES_IN_A_ROW
        ? Phrases.changesOf(idea)
        : changes + " changes, chiefly " + HintSteps.keyOf(idea, report.puzzle());
  }

  private List<String> details() {
    Analysis analysis = analysis();
    List<String> lines = new ArrayList<>();
    Idea meant = analysis.intended();
    Hunt hunt = analysis.hunt();
    if (hunt != null) {
      addIntention(lines, hunt);
      addOtherWays(lines, hunt);
      if (meant != null) {
        addOwnIdea(lines, hunt);
      }
      lines.addAll(HuntWords.playtests(analysis, hunt));
    } else {
      addStanding(lines, "Intended", analysis.intendedFailure());
      addUnaided(lines);
    }
    addStanding(lines, "Failed route", analysis.failure());
    return lines;
  }

  private void addIntention(List<String> lines, Hunt hunt) {
    Idea meant = analysis().intended();
    if (meant == null) {
      lines.add(
          "Intended, with no moves given: " + Phrases.changes(hunt.intention().needs()) + ".");
    } else if (analysis().intendedFailure() == null) {
      lines.add("Intended, wins in " + Phrases.moves(meant.length()) + told(meant));
    } else {
      lines.add(
          "The intended moves no longer win. Adapted, they win in "
              + Phrases.moves(meant.length())
              + told(meant));
      lines.add("  " + Notation.counted(report.puzzle(), meant.route()));
    }
  }

  private void addOtherWays(List<String> lines, Hunt hunt) {
    List<Grading> ways = HuntWords.otherWays(hunt);
    for (Grading way : Iterables.limit(ways, MOST_OTHER_IDEAS)) {
      String grade = HuntWords.grade(way);
      lines.add(
          Ascii.toUpperCase(grade.charAt(0))
              + grade.substring(1)
              + ", "
              + length(
                  analysis().ideas().stream()
                      .filter(way.idea()::isSameAs)
                      .findFirst()
                      .orElse(way.idea()))
              + told(way.idea()));
      if (way.equals(ways.get(0)) && way.idea().length() > 0) {
        lines.add("  " + Notation.counted(report.puzzle(), way.idea().route()));
      }
    }
    if (ways.size() > MOST_OTHER_IDEAS) {
      lines.add("--full gives " + (ways.size() - MOST_OTHER_IDEAS) + " more.");
    }
    if (!hunt.cheese().isEmpty()) {
      lines.add(
          "`tug fix` looks for edits that stop it. To allow it, put \""
              + HuntWords.toAccept(ways.get(0).idea())
              + "\" in the table's column accepted.");
    }
  }

  private void addOwnIdea(List<String> lines, Hunt hunt) {
    Analysis analysis = analysis();
    List<Idea> bypasses = analysis.bypasses();
    Saving saving = hunt.saving();
    if (!bypasses.isEmpty()) {
      if (saving != null
          && (standing() == Standing.SHORTCUT
              || saving.route().length() < bypasses.get(0).length())) {
        lines.add(
            "Its own idea wins in "
                + Phrases.moves(saving.route().length())
                + ": "
                + HuntWords.saving(saving)
                + ".");
        if (standing() == Standing.SHORTCUT) {
          lines.add("  " + Notation.counted(report.puzzle(), saving.route()));
        }
      }
      return;
    }
    if (saving == null) {
      lines.add(
          analysis.ideas().get(0).shortest()
              ? "No route is shorter."
              : "No shorter route turned up.");
    } else {
      String why = saving.isShortcut() ? "." : ": " + HuntWords.saving(saving) + ".";
      lines.add("The same idea wins in " + length(analysis.ideas().get(0)) + why);
      lines.add("  " + Notation.counted(report.puzzle(), saving.route()));
    }
    if (standing() == Standing.SHORTCUT && analysis.hasWords()) {
      lines.add(HuntWords.assuranceInFull(analysis, hunt) + ".");
    } else if (standing() == Standing.TOO_HARD) {
      lines.add(
          "No "
              + (analysis.hasWords() ? "cheese" : "shortcut")
              + " turned up, but nor did any route without help. More --time may tell more.");
    }
  }

  private void addUnaided(List<String> lines) {
    Analysis analysis = analysis();
    List<Idea> ideas = analysis.ideas();
    if (!ideas.isEmpty()) {
      addWithRoute(lines, "Best, ", ideas.get(0));
      addOthers(lines, "Another way, ", ideas, MOST_OTHER_IDEAS);
      if (analysis.hasWords()) {
        lines.add(
            analysis.ideasComplete()
                ? "Proved: every win includes "
                    + (ideas.size() == 1 ? "that idea." : "one of those ideas.")
                : "There may be other ways to win.");
      }
    } else if (analysis.verdict() instanceof Verdict.Unknown unknown) {
      if (analysis.headway() != null) {
        lines.addAll(new HeadwayWords(report.puzzle(), analysis.headway()).lines());
      }
      if (unknown.lowerBound() > 1) {
        lines.add("A win would take at least " + Phrases.moves(unknown.lowerBound()) + ".");
      }
    } else if (analysis.verdict() instanceof Verdict.Unsolvable) {
      new EditSections(analysis)
          .repairsInWords().stream()
              .limit(MOST_OTHER_IDEAS)
              .forEach(repair -> lines.add("To repair it, " + repair));
    }
  }

  private void addWithRoute(List<String> lines, String title, Idea idea) {
    lines.add(title + length(idea) + told(idea));
    if (idea.length() > 0) {
      lines.add("  " + Notation.counted(report.puzzle(), idea.route()));
    }
  }

  private void addOthers(List<String> lines, String title, List<Idea> ideas, int most) {
    ideas.stream()
        .skip(1)
        .limit(most)
        .forEach(idea -> lines.add(title + length(idea) + told(idea)));
    if (ideas.size() > 1 + most) {
      lines.add("--full gives " + (ideas.size() - 1 - most) + " more.");
    }
  }

  private void addStanding(List<String> lines, String title, @Nullable Hint hint) {
    if (hint != null) {
      lines.add(title + ": " + String.join(" ", standingOf(hint)));
    }
  }

  private List<String> standingOf(Hint hint) {
    return Lists.transform(report.standing("", hint).statements(), Section.Statement::text);
  }

  private String told(Idea idea) {
    return analysis().hasWords() ? ": " + Phrases.idea(idea) + "." : ".";
  }

  private static String length(Idea idea) {
    return Phrases.moves(idea.length()) + (idea.shortest() ? "" : " or fewer");
  }

  private Analysis analysis() {
    return report.analysis();
  }
}
