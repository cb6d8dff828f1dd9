package tug.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tug.analysis.Intention;
import tug.analysis.Mending;
import tug.analysis.questions.ModGuard;
import tug.api.Tug;
import tug.cli.batch.Attempt;
import tug.cli.batch.Batch;
import tug.cli.batch.Entries;
import tug.cli.batch.Job;
import tug.cli.batch.Printout;
import tug.cli.batch.Selection;
import tug.cli.io.Console;
import tug.cli.io.Status;
import tug.content.RuleSets;
import tug.input.ExpectationHeaders;
import tug.level.Entry;
import tug.level.Level;
import tug.puzzle.Puzzle;
import tug.report.analysis.FixReport;

@Command(
    name = "fix",
    description =
        "Find small edits that stop a level's cheese and keep its intended route. It writes no file.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  tug fix folder --level prison",
      "  tug fix level.tug --intended UL7-D2 --needs \"make ROCK IS YOU\""
    })
final class FixCommand implements Subcommand, Job {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = InputOptions.FILE_HELP)
  List<String> files = new ArrayList<>();

  @Mixin InputOptions input = new InputOptions();
  @Mixin IntentionOptions intention = new IntentionOptions();
  @Mixin TableOptions tables = new TableOptions();
  @Mixin GoalOption goal = new GoalOption();

  @Option(names = "--json", description = "Print one JSON object a level.")
  boolean json;

  @Mixin LimitOptions limits = new LimitOptions();

  @Override
  public Status run(Console console) {
    Batch runner = new Batch(console, limits.limits(console), json ? "result" : "");
    List<String> unused = intention.read(files, null, input.charset());
    Selection selection = goal.addTo(tables.addTo(input.selection(files), console));
    try (Entries entries = new Entries(files, selection, console::warnOnce)) {
      return runner.run(entries, this).and(tables.finish(false));
    }
  }

  @Override
  public Printout run(Entry entry, Attempt attempt) {
    Puzzle puzzle = RuleSets.compile(entry.levelOrThrow());
    Intention meant =
        ExpectationHeaders.intention(puzzle, intention.moves, intention.needs, intention.playtests);
    Mending mending = ModGuard.mend(puzzle, RuleSets::compile, meant, attempt.deadline());
    FixReport report = new FixReport(entry, puzzle, mending);
    boolean isOpen = mending.cheese() != null && mending.fixes().isEmpty();
    boolean isProved = !mending.fixes().isEmpty() && mending.fixes().get(0).proved();
    return new Printout(
        isOpen ? Status.UNDECIDED : Status.SUCCESS,
        json ? report.json(FixCommand::levelJson, attempt.spent()) : report.text(attempt.spent()),
        "",
        !isProved);
  }

  /** What was expected of the old level, such as its shortest route, may hold no longer. */
  private static String levelJson(Mending.Fix fix) {
    Level bare =
        fix.edited()
            .withNotes(Map.of("intended", fix.route().toString()))
            .withGoal(fix.edited().goal());
    return Tug.toJson(new Entry("", 1, bare, null));
  }

  @Override
  public String describe(Status status) {
    return switch (status) {
      case SUCCESS -> "with a fix or no cheese";
      case UNDECIDED, FAILURE -> "with no fix";
      case ERROR -> "with errors";
    };
  }
}
