package tug.cli;

import picocli.CommandLine.Command;
import tug.analysis.Hint;
import tug.analysis.Judge;
import tug.analysis.Judge.Ruling;
import tug.content.RuleSets;
import tug.format.Entry;
import tug.level.Level;
import tug.level.Route;
import tug.report.HintReport;
import tug.state.Puzzle;

@Command(
    name = "hint",
    customSynopsis = "tug hint [OPTIONS] FILE [MOVES...]",
    description = "Give a stuck player the next step, or say how far to undo.",
    footerHeading = "%nExamples:%n",
    footer = {"  tug hint level.tug UL7-D2", "  tug hint pack.xsb --level 3 3r2U"})
final class HintCommand extends RouteCommand {
  @Override
  public Status run(Console console) {
    return run(console, "status");
  }

  @Override
  public Result run(Entry entry, Attempt attempt) {
    Level level = entry.levelOrThrow();
    Puzzle puzzle = RuleSets.compile(level);
    Route played = routeFor(level);
    Ruling<Hint> ruling = Judge.hint(puzzle, played, attempt.deadline());
    Hint hint = ruling.answer();
    HintReport report = new HintReport(entry, puzzle, hint, ruling.caveat());
    Status status =
        switch (hint.winnable()) {
          case YES -> Status.SUCCESS;
          case NO -> Status.FAILURE;
          case UNDECIDED -> Status.UNDECIDED;
        };
    return new Result(status, json ? report.json(attempt.spent()) : report.text());
  }
}
