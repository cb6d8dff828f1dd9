package tug.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tug.content.RuleSets;
import tug.engine.Outcome;
import tug.format.Entry;
import tug.format.Routes;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Route;
import tug.report.PlayReport;
import tug.report.VerdictReport;
import tug.report.Words;
import tug.search.Aim;
import tug.search.Request;
import tug.search.Solver;
import tug.search.Verdict;
import tug.state.Puzzle;

@Command(
    name = "shorten",
    description = "Make a winning route shorter.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  tug shorten level.tug R3-U-D-R5",
      "  tug shorten pack.xsb --level 3 rrlrUU --json"
    })
final class ShortenCommand implements Subcommand, Job {
  @Parameters(index = "0", paramLabel = "FILE", description = "The level's file.")
  String file = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "MOVES",
      description = InputOptions.MOVES_HELP)
  List<String> moves = new ArrayList<>();

  @Mixin InputOptions input = new InputOptions();

  @Option(names = "--json", description = "Print one JSON object.")
  boolean json;

  @Mixin LimitOptions limits = new LimitOptions();

  @Override
  public Status run(Console console) {
    return new Batch(console, limits.limits(console), json ? "verdict" : "")
        .run(input.single(file, console), this);
  }

  @Override
  public Result run(Entry entry, Attempt attempt) {
    Level level = entry.levelOrThrow();
    Puzzle puzzle = RuleSets.compile(level);
    Route given = Routes.parse(String.join(" ", moves), level.rules());
    PlayReport replay = new PlayReport(entry, puzzle, given, false);
    if (replay.outcome() != Outcome.WON) {
      Result error =
          Result.error(
              entry,
              new LevelException("only a winning route can be shortened: " + replay.summary()),
              json ? "verdict" : "");
      return replay.outcome() == Outcome.UNDEFINED
          ? error
          : new Result(Status.FAILURE, error.out(), error.problem(), false);
    }
    Request request = new Request(Aim.POLISHED, attempt.limits()).withProgress(attempt);
    Verdict.Solved best = Solver.shorten(puzzle, given, request);
    VerdictReport report = new VerdictReport(entry, puzzle, best, attempt.spent());
    return new Result(
        Status.SUCCESS,
        json
            ? report.json().put("givenLength", given.length()).end()
            : report.text() + saving(given, best.route()));
  }

  private static String saving(Route given, Route best) {
    int saved = given.length() - best.length();
    return saved == 0
        ? "No shorter than the route given.\n"
        : Words.count(saved, "move") + " fewer than the " + given.length() + " given.\n";
  }
}
