package tug.report.analysis;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tug.analysis.Analysis;
import tug.analysis.Change;
import tug.analysis.Grading;
import tug.analysis.Hunt;
import tug.analysis.Idea;
import tug.analysis.Intention;
import tug.analysis.Saving;
import tug.level.Route;
import tug.report.Phrases;
import tug.report.Words;

/** Words for what the hunt for bypasses has found. */
final class HuntWords {
  private static final int MOST_SKIPPED = 4;

  private HuntWords() {}

  /** How sure it is that there is no cheese. */
  static String assurance(Analysis analysis, Hunt hunt) {
    if (hunt.finding() == Hunt.Finding.NO_OTHER_WAY) {
      return analysis.intended() == null
          ? "Proved: no win does without its needs"
          : analysis.hasWords()
              ? "Proved: no other way"
              : "Proved: it has one idea, and no shortcut";
    }
    String quiet = quietWays(hunt);
    if (!hunt.solvesUnaided()) {
      return "Too hard for tug: this says little" + (quiet.isEmpty() ? "" : "; found " + quiet);
    }
    return quiet.isEmpty()
        ? "None found, and tug solves the level by itself"
        : "Only " + quiet + " found";
  }

  /** Such as {@code 2 variants and 1 accepted way}. */
  private static String quietWays(Hunt hunt) {
    long accepted = hunt.gradings().stream().filter(Grading::accepted).count();
    long variants =
        hunt.gradings().stream()
            .filter(way -> way.grade() == Grading.Grade.VARIANT && !way.accepted())
            .count();
    List<String> counts =
        Stream.of(Words.count(variants, "variant"), Words.count(accepted, "accepted way"))
            .filter(count -> !count.startsWith("0"))
            .toList();
    return Phrases.list(counts, counts.size());
  }

  /** The other ways that are worth a line, worst first. */
  static List<Grading> otherWays(Hunt hunt) {
    return hunt.gradings().stream()
        .filter(way -> way.grade().compareTo(Grading.Grade.DETOUR) < 0)
        .toList();
  }

  /** Such as {@code accepted cheese}. */
  static String grade(Grading way) {
    return switch (way.grade()) {
      case CHEESE -> way.accepted() ? "accepted cheese" : "cheese";
      case VARIANT -> way.accepted() ? "accepted variant" : "variant";
      case DETOUR -> "detour";
      case INTENDED -> "as intended";
    };
  }

  /** What it skips, and how its rules differ. */
  static String gist(Grading way, @Nullable Idea meant) {
    if (meant == null && !way.skipped().isEmpty()) {
      return "no need to " + Phrases.choice(way.skipped(), MOST_SKIPPED);
    }
    if (meant == null || !way.idea().bypasses(meant)) {
      return Phrases.idea(way.idea());
    }
    return difference(way.idea(), meant, way.skipped());
  }

  /** The text for the column of accepted ways. */
  static String toAccept(Idea idea) {
    return idea.changes().isEmpty() ? Intention.NO_CHANGE : Joiner.on(", ").join(idea.changes());
  }

  /** A line for each playtest. */
  static List<String> playtests(Analysis analysis, Hunt hunt) {
    List<String> lines = new ArrayList<>();
    for (Route route : hunt.intention().playtests()) {
      lines.add(
          "Playtest "
              + (lines.size() + 1)
              + hunt.playtestOf(route)
                  .map(
                      way ->
                          ", "
                              + grade(way)
                              + " in "
                              + Phrases.moves(way.idea().length())
                              + ": "
                              + gist(way, analysis.intended())
                              + ".")
                  .orElse(" does not win. --failed tells where it is lost."));
    }
    return lines;
  }

  /** The same, as a sentence that stands by itself. */
  static String assuranceInFull(Analysis analysis, Hunt hunt) {
    String question = analysis.hasWords() ? "Any cheese? " : "Any shortcut? ";
    return (hunt.finding() == Hunt.Finding.NO_OTHER_WAY ? "" : question)
        + assurance(analysis, hunt);
  }

  /** What a bypass does without, and what it does in its place. */
  private static String difference(Idea bypass, Idea meant, List<String> effects) {
    List<String> skipped =
        Stream.concat(
                Sets.difference(meant.changes(), bypass.changes()).stream().map(Change::toString),
                effects.stream().limit(MOST_SKIPPED))
            .distinct()
            .toList();
    List<String> instead = new ArrayList<>();
    Sets.difference(bypass.changes(), meant.changes())
        .forEach(change -> instead.add(change.toString()));
    String others = Phrases.list(instead, instead.size());
    if (!bypass.winners().equals(meant.winners())) {
      others += (others.isEmpty() ? "" : ", and ") + Phrases.win(bypass.winners());
    } else if (skipped.isEmpty()) {
      return "it is shorter if you also " + others;
    }
    if (skipped.isEmpty()) {
      return "instead, " + others;
    }
    String needless = "no need to " + Phrases.choice(skipped, skipped.size());
    return others.isEmpty() ? needless : needless + "; instead, " + others;
  }

  static String saving(Saving saving) {
    List<String> spared = Lists.transform(saving.spared(), Phrases::name);
    String alone = spared.isEmpty() ? "" : "it leaves " + Phrases.list(spared, 4) + " alone";
    if (saving.intendedMoves() <= saving.moves()) {
      return alone.isEmpty() ? "it walks no circles" : alone;
    }
    String from = saving.after() == null ? "the start" : doing(saving.after());
    String to = saving.until() == null ? "the win" : doing(saving.until());
    return (alone.isEmpty() ? "" : alone + ", and ")
        + ("from " + from + " to " + to + " takes " + Phrases.moves(saving.moves()))
        + (", not " + saving.intendedMoves());
  }

  private static String doing(Change change) {
    return (change.makes() ? "making " : "breaking ") + change.rule();
  }
}
