package tug.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tug.analysis.Analysis;
import tug.analysis.Check;
import tug.analysis.Expectations;
import tug.analysis.Intention;
import tug.analysis.Revision;
import tug.analysis.questions.Inquiry;
import tug.analysis.questions.ModGuard;
import tug.analysis.questions.ModGuard.Judgement;
import tug.cli.batch.Attempt;
import tug.cli.batch.Batch;
import tug.cli.batch.Claims;
import tug.cli.batch.Drafts;
import tug.cli.batch.Entries;
import tug.cli.batch.Printout;
import tug.cli.batch.Selection;
import tug.cli.batch.Watch;
import tug.cli.io.Console;
import tug.cli.io.PackFiles;
import tug.cli.io.Status;
import tug.content.RuleSets;
import tug.input.ExpectationHeaders;
import tug.level.Entry;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.report.analysis.AnalysisReport;
import tug.report.analysis.CheckReport;
import tug.report.analysis.RevisionReport;
import tug.search.Limits;
import tug.search.core.Deadline;

@Command(
    name = "check",
    description = "Test what levels' headers or table expect of them, and fail on any difference.",
    footerHeading = "%nHeaders:%n",
    footer = {
      "  expect: solvable | unsolvable    (default: solvable)",
      "  shortest: 14",
      "  intended: UL7-D2",
      "  needs: FLAG IS WIN, break WALL IS STOP",
      "  goal: win | bonus | transform    (default: win)",
      "",
      "Examples:",
      "  tug check levels",
      "  tug check level.tug --watch"
    })
final class CheckCommand implements Subcommand, Watch.Subject {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = InputOptions.FILE_HELP)
  List<String> files = new ArrayList<>();

  @Mixin InputOptions input = new InputOptions();
  @Mixin TableOptions tables = new TableOptions();
  @Mixin GoalOption goal = new GoalOption();

  @Option(names = "--json", description = "Print one JSON object a level.")
  boolean json;

  @Option(
      names = "--watch",
      description =
          "Check a level again each time that it is saved, and say what the edit has changed.")
  boolean watch;

  @Option(
      names = "--fail-on-cheese",
      description = "Also hunt for cheese, and fail on any that the table does not accept.")
  boolean failsOnCheese;

  @Mixin LimitOptions limits = new LimitOptions();

  private final Drafts drafts = new Drafts();
  private @Nullable Console console;

  /** That of the level in hand under {@code --watch}. */
  private volatile @Nullable Route winning;

  @Override
  public Status run(Console out) {
    console = out;
    if (watch) {
      List<String> watched = new ArrayList<>(files);
      watched.addAll(tables.files(files));
      return new Watch(this, drafts, out).run(watched).and(statusOfTables());
    }
    try (Entries entries = entries()) {
      Status status = newBatch(() -> false).run(entries, this);
      return out.isStopped() ? status.and(tables.finish(true)) : status.and(statusOfTables());
    }
  }

  private Status statusOfTables() {
    tables.refuseUnmetRows(files);
    return tables.finish(true);
  }

  @Override
  public void caughtUp() {
    Status unused = statusOfTables();
  }

  @Override
  public Entries entries() {
    Console out = requireNonNull(console);
    Selection selection = goal.addTo(tables.addTo(input.selection(files), out));
    List<String> paths = new ArrayList<>(files);
    if (selection.wantsAll()) {
      paths.addAll(PackFiles.remnantsBelow(files, selection.dialect()));
    }
    return new Entries(paths, selection, out::warnOnce);
  }

  @Override
  public Batch newBatch(BooleanSupplier putBack) {
    Console out = requireNonNull(console);
    return new Batch(out, limits.limits(out, putBack), json ? "result" : "");
  }

  @Override
  public Printout run(Entry entry, Attempt attempt) {
    Puzzle puzzle = RuleSets.compile(entry.levelOrThrow());
    Expectations expected = ExpectationHeaders.read(puzzle);
    Route last = Iterables.getFirst(drafts.routesOf(entry), null);
    Intention intention = ExpectationHeaders.intention(puzzle.level());
    boolean hunts = failsOnCheese && intention.isStated();
    Judgement<List<Check>> judgement =
        ModGuard.check(puzzle, expected, last, attempt.deadline().share(hunts ? 0.5 : 1));
    List<Check> checks = new ArrayList<>(judgement.answer());
    Analysis analysis =
        hunts && !judgement.isWithheld()
            ? ModGuard.analyze(
                    puzzle,
                    RuleSets::compile,
                    new Inquiry(intention, null, List.of(), Set.of()),
                    attempt.deadline())
                .answer()
            : null;
    if (analysis != null) {
      checks.add(CheckReport.ofCheese(analysis));
    }
    Status status =
        switch (Check.worstOf(checks)) {
          case PASSED -> Status.SUCCESS;
          case UNDECIDED -> Status.UNDECIDED;
          case FAILED -> Status.FAILURE;
        };
    winning = checks.get(0).route();
    Revision revision = watch ? revise(entry, puzzle, attempt).orElse(null) : null;
    CheckReport report = new CheckReport(entry, puzzle, checks, last, attempt.spent());
    boolean open =
        judgement.standard().stream().anyMatch(check -> check.result() == Check.Result.UNDECIDED)
            || (analysis != null && !analysis.finished() && status != Status.FAILURE);
    Claims claims = Claims.of(judgement.standard());
    if (revision == null) {
      return new Printout(status, json ? report.json().end() : report.text(), open, claims);
    }
    RevisionReport edit = new RevisionReport(puzzle, revision);
    String out = json ? report.json().put("edit", edit::write).end() : report.text() + edit.text();
    return new Printout(status, out, open, claims)
        .withAnalysis(new AnalysisReport(entry, puzzle, revision.after(), attempt.spent()));
  }

  /** It has a limit of its own, as the checks may have used theirs up. */
  private Optional<Revision> revise(Entry entry, Puzzle puzzle, Attempt attempt) {
    Limits own = attempt.deadline().limits().withTime(limits.timeWhileWatching());
    List<Route> leads = Stream.ofNullable(winning).toList();
    return drafts.revise(
        entry,
        puzzle,
        new Inquiry(ExpectationHeaders.intention(puzzle.level()), null, leads, Set.of()),
        Deadline.of(own));
  }

  @Override
  public void printed(Entry entry, Printout result) {
    if (watch && result.status() != Status.ERROR) {
      AnalysisReport report = result.analysis();
      drafts.keep(entry, report == null ? null : report.analysis(), winning);
    }
  }

  @Override
  public String describe(Status status) {
    return switch (status) {
      case SUCCESS -> "passed";
      case UNDECIDED -> "undecided";
      case FAILURE -> "failed";
      case ERROR -> "with errors";
    };
  }
}
