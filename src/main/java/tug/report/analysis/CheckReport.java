package tug.report.analysis;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tug.analysis.Analysis;
import tug.analysis.Check;
import tug.analysis.Grading;
import tug.analysis.Hunt;
import tug.analysis.questions.Checker;
import tug.format.text.UserText;
import tug.level.Entry;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.report.Effort;
import tug.report.JsonLine;
import tug.report.Notation;
import tug.report.Words;

/**
 * How a level measured up to what is expected of it.
 *
 * @param lastRoute the route that won the level as it was saved before, if any
 */
public record CheckReport(
    Entry entry, Puzzle puzzle, List<Check> checks, @Nullable Route lastRoute, Effort effort) {
  /** One line and, for each expectation that is not met, what was found instead. */
  public String text() {
    StringBuilder text = new StringBuilder(Words.label(entry)).append(": ");
    Check.Result result = Check.worstOf(checks);
    text.append(result == Check.Result.FAILED ? "FAILED" : name(result));
    text.append(" (").append(Words.count(checks.size(), "check")).append(")\n");
    if (lastRoute != null) {
      text.append(
          lastRouteWins() ? "  the last route still wins\n" : "  the last route no longer wins\n");
    }
    for (Check check : checks) {
      if (check.result() != Check.Result.PASSED) {
        String link = check.result() == Check.Result.FAILED ? ", but " : " is undecided: ";
        text.append("  ").append(UserText.printable(check.expected() + link + check.found()));
        if (check.route() != null) {
          text.append("\n    ").append(Notation.counted(puzzle, check.route()));
        }
        text.append('\n');
      }
    }
    return text.toString();
  }

  /** The line, still open for further fields. */
  public JsonLine json() {
    JsonLine line = JsonLine.about(entry);
    if (lastRoute != null) {
      line.put("lastRouteWins", lastRouteWins());
    }
    return line.put("result", name(Check.worstOf(checks)))
        .put(
            "checks",
            json -> {
              json.beginArray();
              for (Check check : checks) {
                json.beginObject().name("expected").value(check.expected());
                json.name("result").value(name(check.result())).name("found").value(check.found());
                if (check.route() != null) {
                  json.name("moves").value(check.route().toString());
                }
                json.endObject();
              }
              json.endArray();
            })
        .put(effort);
  }

  /** The check that no cheese turns up. Unlike the others, it passes with no proof. */
  public static Check ofCheese(Analysis analysis) {
    String expected = "no cheese";
    Hunt hunt = analysis.hunt();
    if (hunt == null) {
      return new Check(expected, Check.Result.UNDECIDED, "there is no win to hunt from", null);
    }
    if (hunt.cheese().isEmpty()) {
      return new Check(expected, Check.Result.PASSED, HuntWords.assurance(analysis, hunt), null);
    }
    Grading worst = hunt.cheese().get(0);
    return new Check(
        expected,
        Check.Result.FAILED,
        HuntWords.gist(worst, analysis.intended()),
        worst.idea().route());
  }

  private boolean lastRouteWins() {
    return lastRoute != null && Checker.wins(puzzle, lastRoute);
  }

  private static String name(Check.Result result) {
    return result.name().toLowerCase(Locale.ROOT);
  }
}
