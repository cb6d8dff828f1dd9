package tug.api;

import java.util.function.Function;
import tug.analysis.questions.ModGuard;
import tug.answer.AnalyzeQuestion;
import tug.answer.NoAnswer;
import tug.answer.SolveQuestion;
import tug.content.RuleSets;
import tug.level.Entry;
import tug.report.Effort;
import tug.report.VerdictReport;
import tug.search.Limits;
import tug.search.Progress;
import tug.search.Query;
import tug.search.core.Deadline;

/**
 * The lines of {@code tug solve --json} and {@code tug analyze --json}, each with its line feed. As
 * on the command line, whatever goes wrong with a level becomes a line with the verdict {@code
 * error}. Any number of threads may call it at once.
 */
public final class ResultLines {
  private static final String VERDICT = "verdict";

  private ResultLines() {}

  public static String solve(Entry entry, Query query, Limits limits) {
    return lineOf(
        entry,
        limits,
        deadline ->
            new SolveQuestion(query)
                .answer(entry, Progress.SILENT, deadline)
                .json(Effort.of(deadline))
                .end());
  }

  /** The intended route is that of the level's {@code intended} header, if it has one. */
  public static String analyze(Entry entry, Limits limits) {
    return lineOf(
        entry, limits, deadline -> new AnalyzeQuestion(null, null).answerInJson(entry, deadline));
  }

  private static String lineOf(Entry entry, Limits limits, Function<Deadline, String> answer) {
    Deadline deadline = Deadline.of(limits);
    return NoAnswer.unless(
        () ->
            ModGuard.ofUnplayable(entry.levelOrThrow(), RuleSets::compile)
                .map(
                    why ->
                        NoAnswer.undecidedLine(
                            entry, VERDICT, VerdictReport.word(why), why, Effort.of(deadline)))
                .orElseGet(() -> answer.apply(deadline)),
        failure -> NoAnswer.errorLine(entry, VERDICT, NoAnswer.cause(failure)));
  }
}
