package tug.cli;

import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tug.cli.io.Console;
import tug.cli.io.Status;
import tug.level.Entry;
import tug.level.LevelException;
import tug.puzzle.Puzzle;
import tug.report.JsonLine;
import tug.report.Words;
import tug.search.Limits;
import tug.search.follow.FollowResult;

@Command(
    name = "follow",
    description = "Tell whether the search has the moves to follow known routes.",
    footerHeading = "%nExamples:%n",
    footer = {"  tug follow pack/routes.tsv", "  tug follow pack/routes.tsv --turns 100000 --json"})
final class FollowCommand implements Subcommand {
  private static final long USUAL_TURNS = 600_000;

  @Parameters(paramLabel = "TABLE", description = WinningRoutes.TABLE_HELP)
  String table = "";

  @Option(names = "--json", description = "Print one JSON object a route.")
  boolean json;

  @Mixin InputOptions input = new InputOptions();
  @Mixin WeightsOption weights = new WeightsOption();
  @Mixin LimitOptions limitOptions = new LimitOptions();

  private int routes;
  private int followed;

  @Override
  public Status run(Console console) {
    Limits limits = limitOptions.limitsOrTurns(USUAL_TURNS, console).withThreads(1);
    UnaryOperator<Puzzle> reweighting = weights.reweighting();
    Status status =
        WinningRoutes.read(
            table,
            input,
            console,
            row -> true,
            win -> follow(win, reweighting.apply(win.puzzle()), limits, console));
    if (!json) {
      console.print("Followed " + followed + " of " + Words.count(routes, "route") + ".\n");
    }
    return status.and(followed == routes ? Status.SUCCESS : Status.UNDECIDED);
  }

  private void follow(WinningRoutes.KnownWin win, Puzzle puzzle, Limits limits, Console console) {
    if (puzzle.macroAdvice().isEmpty()) {
      throw new LevelException("macro moves are not used on this level");
    }
    int length = win.route().length();
    FollowResult result =
        length == 0 ? new FollowResult(true, 0, 0) : FollowResult.of(puzzle, win.route(), limits);
    routes++;
    followed += result.won() ? 1 : 0;
    Entry entry = new Entry(win.row().file(), win.row().level(), puzzle.level(), null);
    if (json) {
      console.print(
          JsonLine.about(entry)
              .put("givenLength", length)
              .put("finished", result.won())
              .put("length", result.moves())
              .put("turns", result.turns())
              .end());
    } else {
      String outcome =
          result.won()
              ? "followed in " + Words.count(result.turns(), "turn")
              : "stopped after move " + result.moves() + " of " + length;
      console.print(Words.label(entry) + ": " + outcome + "\n");
    }
  }
}
