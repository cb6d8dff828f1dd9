package tug.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tug.analysis.Analysis;
import tug.analysis.questions.Judge;
import tug.analysis.questions.Judge.Judgement;
import tug.cli.batch.Attempt;
import tug.cli.batch.Batch;
import tug.cli.batch.Claims;
import tug.cli.batch.Entries;
import tug.cli.batch.Fingerprint;
import tug.cli.batch.PageFile;
import tug.cli.batch.Printout;
import tug.cli.batch.Resumable;
import tug.cli.batch.Settled;
import tug.cli.io.Console;
import tug.cli.io.RouteSource;
import tug.cli.io.Status;
import tug.content.RuleSets;
import tug.format.route.Routes;
import tug.input.ExpectationHeaders;
import tug.level.Entry;
import tug.level.Level;
import tug.puzzle.Puzzle;
import tug.report.analysis.AnalysisReport;
import tug.search.Verdict;

@Command(
    name = "analyze",
    description = "Explain a level: its ideas, spare pieces, dead ends and difficulty.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  tug analyze level.tug",
      "  tug analyze level.tug --intended UL7-D2 --time 10",
      "  tug analyze folder --html report.html"
    })
final class AnalyzeCommand implements Subcommand, Resumable {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = InputOptions.FILE_HELP)
  List<String> files = new ArrayList<>();

  @Mixin InputOptions input = new InputOptions();

  @Option(
      names = "--intended",
      paramLabel = "MOVES",
      description = "The route that you have in mind (default: the level's intended: header).")
  @Nullable String intended;

  @Option(
      names = "--intended-file",
      paramLabel = "FILE",
      description = "Read the intended route from this file.")
  @Nullable String intendedFile;

  @Option(
      names = "--failed",
      paramLabel = "MOVES",
      description = "A route that did not win: tell on which move it was lost.")
  @Nullable String failed;

  @Option(
      names = "--failed-file",
      paramLabel = "FILE",
      description = "Read the failed route from this file.")
  @Nullable String failedFile;

  @Option(names = "--json", description = "Print one JSON object a level.")
  boolean json;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Also write one web page that draws the levels and plays their routes.")
  @Nullable String html;

  @Mixin LimitOptions limits = new LimitOptions();
  @Mixin BatchOptions batch = new BatchOptions();

  private @Nullable PageFile page;

  @Override
  public Status run(Console console) {
    Batch runner = new Batch(console, limits.limits(console), json ? "verdict" : "");
    List<String> inputs = readRoutes();
    try (PageFile opened = html == null ? null : new PageFile(html, inputs, console)) {
      page = opened;
      if (opened != null && batch.resume != null) {
        opened.inherit();
      }
      try (Entries entries = batch.entries(files, input, this, console)) {
        Status status = runner.run(entries, this).and(entries.skippedStatus());
        if (opened != null) {
          opened.save();
        }
        return status;
      }
    }
  }

  @Override
  public Printout run(Entry entry, Attempt attempt) {
    Puzzle puzzle = RuleSets.compile(entry.levelOrThrow());
    Judgement<Analysis> judgement = analyze(puzzle, attempt);
    Analysis analysis = judgement.answer();
    AnalysisReport report = new AnalysisReport(entry, puzzle, analysis, attempt.spent());
    String fingerprint = fingerprint(entry.levelOrThrow());
    Verdict withheld = judgement.isWithheld() ? judgement.standard().verdict() : null;
    String out = json ? Settled.end(report.json(), fingerprint, withheld) : report.text();
    Printout result =
        new Printout(
            Status.of(analysis.verdict()),
            out,
            !analysis.finished(),
            Claims.of(judgement.standard()));
    return page == null ? result : result.withSheet(page.draft(report, fingerprint));
  }

  @Override
  public void printed(Entry entry, Printout result) {
    if (page != null) {
      page.put(entry, result);
    }
  }

  @Override
  public boolean maySkip(Entry entry, String fingerprint) {
    return page == null || page.holds(entry, fingerprint);
  }

  @Override
  public String fingerprint(Level level) {
    String meant = intended == null ? level.notes().get("intended") : intended;
    return new Fingerprint("analyze", level)
        .addAll(meant == null ? List.of() : List.of(meant))
        .addAll(failed == null ? List.of() : List.of(failed))
        .end();
  }

  /** Puts the text of each route in place of its source, and gives all that the run reads. */
  private List<String> readRoutes() {
    RouteSource meant = RouteSource.of(intended, intendedFile, "--intended and --intended-file");
    RouteSource lost = RouteSource.of(failed, failedFile, "--failed and --failed-file");
    List<String> inputs = RouteSource.inputs(files, meant, lost);
    intended = meant == null ? null : meant.read(input.charset());
    failed = lost == null ? null : lost.read(input.charset());
    if (batch.resume != null) {
      inputs.add(batch.resume);
    }
    return inputs;
  }

  private Judgement<Analysis> analyze(Puzzle puzzle, Attempt attempt) {
    Level level = puzzle.level();
    return Judge.analyze(
        puzzle,
        RuleSets::compile,
        intended == null
            ? ExpectationHeaders.intended(level)
            : Routes.parse(intended, level.rules()),
        failed == null ? null : Routes.parse(failed, level.rules()),
        attempt.deadline());
  }
}
