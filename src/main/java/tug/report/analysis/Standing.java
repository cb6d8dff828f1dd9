package tug.report.analysis;

import tug.analysis.Analysis;
import tug.analysis.Hunt;
import tug.search.Verdict;

/** A level's answer in a word or two, for a row of a table. The worst news comes first. */
public enum Standing {
  BYPASSED("BYPASSED"),
  SHORTCUT("SHORTCUT"),
  ROUTE_FAILS("ROUTE FAILS"),
  UNSOLVABLE("unsolvable"),
  REFUSED("refused"),
  OPEN("open"),
  TOO_HARD("too hard"),
  NONE_FOUND("none found"),
  SOLVED("solved"),
  SOUND("sound");

  public final String word;

  Standing(String word) {
    this.word = word;
  }

  public static Standing of(Analysis analysis) {
    Hunt hunt = analysis.hunt();
    if (analysis.verdict() instanceof Verdict.Unsolvable) {
      return UNSOLVABLE;
    }
    if (hunt == null) {
      Standing unaided = analysis.verdict() instanceof Verdict.Solved ? SOLVED : OPEN;
      return analysis.intendedFailure() == null ? unaided : ROUTE_FAILS;
    }
    boolean shortcut = hunt.saving() != null && hunt.saving().isShortcut();
    return switch (hunt.finding()) {
      case NO_OTHER_WAY -> shortcut ? SHORTCUT : SOUND;
      case BYPASSED, NONE_FOUND, TOO_HARD ->
          !hunt.cheese().isEmpty()
              ? BYPASSED
              : shortcut ? SHORTCUT : hunt.solvesUnaided() ? NONE_FOUND : TOO_HARD;
    };
  }
}
