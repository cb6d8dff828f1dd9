package tug.cli;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tug.analysis.Check;
import tug.analysis.Expectations;
import tug.analysis.questions.Judge;
import tug.analysis.questions.Judge.Judgement;
import tug.cli.batch.Attempt;
import tug.cli.batch.Batch;
import tug.cli.batch.Claims;
import tug.cli.batch.Entries;
import tug.cli.batch.Job;
import tug.cli.batch.Printout;
import tug.cli.io.Console;
import tug.cli.io.SaveWatcher;
import tug.cli.io.Status;
import tug.content.RuleSets;
import tug.format.LevelFiles;
import tug.input.ExpectationHeaders;
import tug.level.Entry;
import tug.level.LevelException;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.report.analysis.CheckReport;

@Command(
    name = "check",
    description = "Test what levels' headers expect of them, and fail on any difference.",
    footerHeading = "%nHeaders:%n",
    footer = {
      "  expect: solvable | unsolvable    (default: solvable)",
      "  shortest: 14",
      "  intended: UL7-D2",
      "  needs: FLAG IS WIN, break WALL IS STOP",
      "",
      "Examples:",
      "  tug check levels",
      "  tug check level.tug --watch"
    })
final class CheckCommand implements Subcommand, Job {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = InputOptions.FILE_HELP)
  List<String> files = new ArrayList<>();

  @Mixin InputOptions input = new InputOptions();

  @Option(names = "--json", description = "Print one JSON object a level.")
  boolean json;

  @Option(names = "--watch", description = "Check a level again each time that it is saved.")
  boolean watch;

  @Mixin LimitOptions limits = new LimitOptions();

  // For --watch, by each level's place.
  private final Map<String, Route> lastRoutes = new ConcurrentHashMap<>();
  private final Map<String, Status> lastStatuses = new ConcurrentHashMap<>();

  @Override
  public Status run(Console console) {
    if (watch) {
      return watch(console);
    }
    try (Entries entries = input.entries(files, console)) {
      return newBatch(console).run(entries, this);
    }
  }

  /** Runs until it is stopped, and then gives the status of the levels as they were last saved. */
  private Status watch(Console console) {
    if (files.contains(LevelFiles.STANDARD_INPUT)) {
      throw new LevelException("--watch needs files or folders, not standard input");
    }
    SaveWatcher watcher = new SaveWatcher(files);
    Set<Entry> checked = Set.of();
    do {
      Set<Entry> saved;
      try (Entries entries = input.entries(files, console)) {
        saved = ImmutableSet.copyOf(entries);
      }
      Set<Entry> changed = Sets.difference(saved, checked);
      if (!changed.isEmpty()) {
        changed.forEach(entry -> lastStatuses.put(place(entry), Status.UNDECIDED));
        newBatch(console).run(changed.iterator(), this);
        console.note("Watching for changes. Ctrl-C stops.");
      }
      checked = saved;
    } while (watcher.awaitSave(console));
    return checked.stream()
        .map(entry -> lastStatuses.getOrDefault(place(entry), Status.ERROR))
        .reduce(Status.SUCCESS, Status::and);
  }

  @Override
  public Printout run(Entry entry, Attempt attempt) {
    Puzzle puzzle = RuleSets.compile(entry.levelOrThrow());
    Expectations expected = ExpectationHeaders.read(puzzle);
    Route last = lastRoutes.get(place(entry));
    Judgement<List<Check>> judgement = Judge.check(puzzle, expected, last, attempt.deadline());
    List<Check> checks = judgement.answer();
    Status status =
        switch (Check.worstOf(checks)) {
          case PASSED -> Status.SUCCESS;
          case UNDECIDED -> Status.UNDECIDED;
          case FAILED -> Status.FAILURE;
        };
    if (watch) {
      Route winning = checks.get(0).route();
      if (winning != null) {
        lastRoutes.put(place(entry), winning);
      }
    }
    CheckReport report = new CheckReport(entry, puzzle, checks, last, attempt.spent());
    boolean open =
        judgement.standard().stream().anyMatch(check -> check.result() == Check.Result.UNDECIDED);
    return new Printout(
        status, json ? report.json() : report.text(), open, Claims.of(judgement.standard()));
  }

  @Override
  public void printed(Entry entry, Printout result) {
    if (watch) {
      lastStatuses.put(place(entry), result.status());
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

  private Batch newBatch(Console console) {
    return new Batch(console, limits.limits(console), json ? "result" : "");
  }

  private static String place(Entry entry) {
    return entry.file() + " #" + entry.position();
  }
}
