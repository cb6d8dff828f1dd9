package tug.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tug.analysis.Analysis;
import tug.analysis.Revision;
import tug.analysis.questions.Inquiry;
import tug.analysis.questions.ModGuard;
import tug.analysis.questions.ModGuard.Judgement;
import tug.answer.AnalyzeQuestion;
import tug.cli.batch.Attempt;
import tug.cli.batch.Batch;
import tug.cli.batch.Drafts;
import tug.cli.batch.Entries;
import tug.cli.batch.PackRows;
import tug.cli.batch.PageFile;
import tug.cli.batch.Printout;
import tug.cli.batch.Resumable;
import tug.cli.batch.Watch;
import tug.cli.io.Console;
import tug.cli.io.RouteSource;
import tug.cli.io.Status;
import tug.content.RuleSets;
import tug.format.LevelFiles;
import tug.level.Entry;
import tug.level.Level;
import tug.level.LevelException;
import tug.puzzle.Puzzle;
import tug.report.JsonLine;
import tug.report.analysis.AnalysisReport;
import tug.report.analysis.RevisionReport;
import tug.search.Limits;

@Command(
    name = "analyze",
    description = "Tell how a level can be won, and whether its intended route can be bypassed.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  tug analyze folder",
      "  tug analyze folder --level prison --full",
      "  tug analyze level.tug --intended UL7-D2 --time 10",
      "  tug analyze folder --html report.html",
      "  tug analyze levels.jsonl --csv --time 1 > features.csv"
    })
final class AnalyzeCommand implements Subcommand, Resumable, Watch.Subject {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = InputOptions.FILE_HELP)
  List<String> files = new ArrayList<>();

  @Mixin InputOptions input = new InputOptions();

  @Mixin IntentionOptions intention = new IntentionOptions();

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

  @Mixin TableOptions tables = new TableOptions();
  @Mixin GoalOption goal = new GoalOption();

  @Option(
      names = "--brief",
      description =
          "About five lines a level, also for a pack, which otherwise gets a row for each.")
  boolean brief;

  @Option(
      names = "--full",
      description = "All that is found: every idea, spare pieces, dead ends and difficulty.")
  boolean full;

  @Option(
      names = "--watch",
      description =
          "Analyze a level again each time that it is saved, and say what the edit has changed. The default --time is then 5.")
  boolean watch;

  @Option(names = "--json", description = "Print one JSON object a level.")
  boolean json;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Also write one web page that draws the levels and plays their routes.")
  @Nullable String html;

  @Mixin ExportOptions export = new ExportOptions();

  @Mixin LimitOptions limits = new LimitOptions();
  @Mixin BatchOptions batch = new BatchOptions();

  private final Drafts drafts = new Drafts();

  private @Nullable Console console;
  private @Nullable PageFile page;

  /** Null unless the levels are getting rows. */
  private volatile @Nullable PackRows table;

  @Override
  public Status run(Console out) {
    console = out;
    if (brief && full) {
      throw new LevelException("choose one of --brief and --full");
    }
    if (watch && batch.resume != null) {
      throw new LevelException("choose one of --watch and --resume");
    }
    Batch runner = newBatch(() -> false);
    List<String> inputs = readRoutes();
    if (export.isWanted(optionsOfAReport())) {
      try (Entries entries = entries()) {
        return export.run(entries, question(), limits.limits(out), out).and(statusOfTables());
      }
    }
    try (PageFile opened = html == null ? null : new PageFile(html, inputs, batch.isShard(), out)) {
      page = opened;
      if (opened != null && batch.resume != null) {
        opened.inherit();
      }
      return watch ? watch(inputs, out) : runOnce(runner);
    }
  }

  private Map<String, Boolean> optionsOfAReport() {
    return ImmutableMap.of(
        "--json",
        json && !export.graph,
        "--brief",
        brief,
        "--full",
        full,
        "--html",
        html != null,
        "--watch",
        watch,
        "--intended",
        intention.moves != null && !export.playsIntended(),
        "--failed",
        failed != null,
        "--needs",
        intention.needs != null,
        "--playtest",
        !intention.playtests.isEmpty(),
        "--resume",
        batch.resume != null);
  }

  private Status runOnce(Batch runner) {
    try (Entries entries = entries()) {
      chooseLayout(entries);
      Status status = runner.run(entries, this).and(entries.skippedStatus());
      caughtUp();
      return status.and(statusOfTables());
    }
  }

  private Status statusOfTables() {
    if (!batch.isShard() && !requireNonNull(console).isStopped()) {
      tables.refuseUnmetRows(files);
    }
    return tables.finish(false);
  }

  private Status watch(List<String> inputs, Console out) {
    if (!files.contains(LevelFiles.STANDARD_INPUT)) {
      try (Entries entries = entries()) {
        chooseLayout(entries);
      }
    }
    return new Watch(this, drafts, out).run(inputs).and(tables.finish(false));
  }

  private void chooseLayout(Entries entries) {
    table =
        !json && !brief && !full && entries.hasSeveral()
            ? new PackRows(watch ? drafts : null)
            : null;
  }

  @Override
  public Entries entries() {
    Console out = requireNonNull(console);
    return batch.entries(files, goal.addTo(tables.addTo(input.selection(files), out)), this, out);
  }

  @Override
  public Batch newBatch(BooleanSupplier putBack) {
    Console out = requireNonNull(console);
    Limits each = limits.limits(out, putBack);
    return new Batch(
        out, watch ? each.withTime(limits.timeWhileWatching()) : each, json ? "verdict" : "");
  }

  @Override
  public void caughtUp() {
    PackRows finished = table;
    table = null;
    if (finished != null) {
      requireNonNull(console).print(finished.totals());
    }
    if (page != null) {
      page.save();
    }
  }

  @Override
  public Printout run(Entry entry, Attempt attempt) {
    Level level = entry.levelOrThrow();
    Puzzle puzzle = RuleSets.compile(level);
    Inquiry inquiry = question().inquiry(puzzle).withLeads(drafts.routesOf(entry));
    Revision revision = drafts.revise(entry, puzzle, inquiry, attempt.deadline()).orElse(null);
    Judgement<Analysis> judgement =
        revision == null
            ? ModGuard.analyze(puzzle, RuleSets::compile, inquiry, attempt.deadline())
            : Judgement.plain(revision.after());
    Analysis analysis = judgement.answer();
    AnalysisReport report = new AnalysisReport(entry, puzzle, analysis, attempt.spent());
    RevisionReport edit = revision == null ? null : new RevisionReport(puzzle, revision);

    String out;
    if (json) {
      JsonLine line = edit == null ? report.json() : report.json().put("edit", edit::write);
      out = question().end(line, judgement);
    } else {
      out = (full ? report.fullText() : report.brief().text()) + (edit == null ? "" : edit.text());
    }
    Printout result =
        Printout.of(judgement, puzzle, out).withAnalysis(table != null || watch ? report : null);
    return page == null ? result : result.withSheet(page.draft(report, fingerprint(level)));
  }

  @Override
  public Printout present(Entry entry, Printout result) {
    PackRows rows = table;
    return rows == null ? result : rows.present(entry, result);
  }

  @Override
  public String describe(Status status) {
    return status == Status.FAILURE ? Printout.FAILED_ANALYSIS : Resumable.super.describe(status);
  }

  @Override
  public boolean sumsUp() {
    return table != null;
  }

  @Override
  public void printed(Entry entry, Printout result) {
    if (page != null) {
      page.put(entry, result);
    }
    AnalysisReport report = result.analysis();
    if (watch && report != null) {
      drafts.keep(entry, report.analysis(), null);
    }
  }

  @Override
  public boolean maySkip(Entry entry, String fingerprint) {
    return page == null || page.holds(entry, fingerprint);
  }

  @Override
  public String fingerprint(Level level) {
    return question().fingerprint(level);
  }

  /** Puts the text of each route in place of its source, and gives all that the run reads. */
  private List<String> readRoutes() {

    RouteSource lost = RouteSource.of(failed, failedFile, "--failed and --failed-file");
    List<String> inputs = intention.read(files, lost, input.charset());
    failed = lost == null ? null : lost.read(input.charset());
    if (batch.resume != null) {
      inputs.add(batch.resume);
    }
    inputs.addAll(tables.files(files));
    return inputs;
  }

  private AnalyzeQuestion question() {
    Set<Inquiry.Extra> extras = EnumSet.noneOf(Inquiry.Extra.class);
    if (full || json || export.csv || html != null) {
      extras.add(Inquiry.Extra.REMOVALS);
    }
    if (html != null) {
      extras.add(Inquiry.Extra.FIXES);
    }
    return new AnalyzeQuestion(
        intention.moves, intention.needs, intention.playtests, failed, extras);
  }
}
