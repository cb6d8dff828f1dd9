package tug.cli;

import picocli.CommandLine.Command;
import tug.analysis.questions.Judge;
import tug.cli.batch.Attempt;
import tug.cli.batch.Printout;
import tug.cli.io.Console;
import tug.cli.io.Status;
import tug.content.RuleSets;
import tug.level.Entry;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Outcome;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.report.VerdictReport;
import tug.report.Words;
import tug.report.board.PlayReport;
import tug.search.Aim;
import tug.search.Verdict;

@Command(
    name = "shorten",
    customSynopsis = "tug shorten [OPTIONS] FILE MOVES...",
    description = "Make a winning route shorter.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  tug shorten level.tug R3-U-D-R5",
      "  tug shorten pack.xsb --level 3 rrlrUU --json"
    })
final class ShortenCommand extends RouteCommand {
  @Override
  public Status run(Console console) {
    if (!route.hasRoute()) {
      throw new LevelException("shorten takes a FILE and its MOVES");
    }
    return run(console, "verdict");
  }

  @Override
  public Printout run(Entry entry, Attempt attempt) {
    Level level = entry.levelOrThrow();
    Puzzle puzzle = RuleSets.compile(level);
    Route given = routeFor(level);
    PlayReport replay = new PlayReport(entry, puzzle, given, false);
    if (replay.outcome() != Outcome.WON && !level.setting().isModded()) {
      Printout error =
          Printout.error(
              entry,
              new LevelException("only a winning route can be shortened: " + replay.summary()),
              json ? "verdict" : "");
      return replay.outcome() == Outcome.UNDEFINED
          ? error
          : new Printout(Status.FAILURE, error.out(), error.problem(), false);
    }

    Verdict best =
        Judge.shorten(puzzle, given, attempt.request(Aim.POLISHED), attempt.deadline()).answer();
    VerdictReport report = new VerdictReport(entry, puzzle, best, attempt.spent());
    return new Printout(
        Status.of(best),
        json
            ? report.json().put("givenLength", given.length()).end()
            : report.text() + saving(given, best));
  }

  private static String saving(Route given, Verdict best) {
    if (!(best instanceof Verdict.Solved solved)) {
      return "";
    }
    int saved = given.length() - solved.route().length();
    return saved == 0
        ? "No shorter than the route given.\n"
        : Words.count(saved, "move") + " fewer than the " + given.length() + " given.\n";
  }
}
