package tug.answer;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.analysis.Analysis;
import tug.analysis.questions.Inquiry;
import tug.analysis.questions.ModGuard;
import tug.analysis.questions.ModGuard.Judgement;
import tug.content.RuleSets;
import tug.format.route.Routes;
import tug.input.ExpectationHeaders;
import tug.input.SavedSolutions;
import tug.level.Entry;
import tug.level.Level;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.report.Effort;
import tug.report.JsonLine;
import tug.report.analysis.AnalysisReport;
import tug.search.Verdict;
import tug.search.core.Deadline;

/**
 * What {@code analyze} asks of a level.
 *
 * @param intended the moves that the designer has in mind, in place of the level's own header
 * @param needs likewise, the changes that no win is to do without
 * @param playtests the moves by which others have played it
 * @param failed moves of which to tell where they lost
 */
public record AnalyzeQuestion(
    @Nullable String intended,
    @Nullable String needs,
    List<String> playtests,
    @Nullable String failed,
    Set<Inquiry.Extra> extras) {
  public AnalyzeQuestion(@Nullable String intended, @Nullable String failed) {
    this(intended, null, List.of(), failed, Set.of(Inquiry.Extra.REMOVALS));
  }

  public Inquiry inquiry(Puzzle puzzle) {
    return new Inquiry(
        ExpectationHeaders.intention(puzzle, intended, needs, playtests),
        failed == null ? null : Routes.parse(failed, puzzle.level().rules()),
        List.of(),
        extras);
  }

  public Judgement<Analysis> answer(Puzzle puzzle, Deadline deadline) {
    return ModGuard.analyze(puzzle, RuleSets::compile, inquiry(puzzle), deadline);
  }

  /** Analyzes a level, and gives its whole line. */
  public String answerInJson(Entry entry, Deadline deadline) {
    Puzzle puzzle = RuleSets.compile(entry.levelOrThrow());
    Judgement<Analysis> judgement = answer(puzzle, deadline);
    return end(
        new AnalysisReport(entry, puzzle, judgement.answer(), Effort.of(deadline)).json(),
        judgement);
  }

  /** Ends the line of an analysis. */
  public String end(JsonLine line, Judgement<Analysis> judgement) {
    Verdict withheld = judgement.isWithheld() ? judgement.standard().verdict() : null;
    return Fingerprint.putOn(line, fingerprint(judgement.answer().level()), withheld).end();
  }

  public String fingerprint(Level level) {
    String meant = intended == null ? level.notes().get("intended") : intended;
    return new Fingerprint("analyze with grades", level)
        .addAll(
            meant == null
                ? Lists.transform(SavedSolutions.all(level), Route::toString)
                : List.of(meant))
        .addAll(failed == null ? List.of() : List.of(failed))
        .addAll(ExpectationHeaders.intentionNotes(level))
        .addAll(needs == null ? List.of() : List.of(needs))
        .addAll(playtests)
        .end();
  }
}
