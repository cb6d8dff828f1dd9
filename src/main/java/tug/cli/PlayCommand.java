package tug.cli;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tug.cli.batch.Entries;
import tug.cli.batch.PackCache;
import tug.cli.batch.Printout;
import tug.cli.batch.Selection;
import tug.cli.io.Console;
import tug.cli.io.OutputFile;
import tug.cli.io.Status;
import tug.content.RuleSets;
import tug.format.route.RouteTable;
import tug.format.route.Routes;
import tug.input.ExpectationHeaders;
import tug.input.IntendedRoutes;
import tug.level.Entry;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.report.Words;
import tug.report.board.PlayReport;
import tug.report.picture.RouteGif;

@Command(
    name = "play",
    customSynopsis = {
      "tug play [OPTIONS] FILE [MOVES...]",
      "       tug play [OPTIONS] --routes TABLE"
    },
    description =
        "Replay a route and draw the result. With no MOVES, take each level's intended route or saved solution.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  tug play level.tug UL7-D2 --trace",
      "  tug play pack.xsb --level 3 3r2U",
      "  tug play level.tug - < route.txt",
      "  tug play --routes routes.tsv --json"
    })
final class PlayCommand implements Subcommand {
  @Mixin RouteOptions given = new RouteOptions();

  @Option(
      names = "--routes",
      paramLabel = "TABLE",
      description = "Replay each row of a table with the columns file, level and moves.")
  @Nullable String table;

  @Option(names = "--trace", description = "Give the board after every turn.")
  boolean trace;

  @Option(
      names = "--gif",
      paramLabel = "FILE",
      description = "Also write the route as an animation.")
  @Nullable String gif;

  @Option(
      names = "--no-routes",
      description = "Take no level's goal or intended route from a routes.tsv near it.")
  boolean noTable;

  @Mixin GoalOption goal = new GoalOption();
  @Mixin InputOptions input = new InputOptions();

  @Option(names = "--json", description = "Print one JSON object a route.")
  boolean json;

  private boolean several;

  @Override
  public Status run(Console console) {
    if (table != null && gif != null) {
      throw new LevelException("--gif takes one route, not --routes");
    }
    if (table != null && noTable) {
      throw new LevelException("choose one of --routes and --no-routes");
    }
    if (table != null && given.file == null && !given.hasRoute()) {
      return playTable(table, console);
    }
    if (table != null) {
      throw new LevelException("play takes either a FILE and its MOVES, or --routes TABLE");
    }
    if (!given.hasRoute()) {
      return playSaved(console);
    }
    String route = given.read(input);
    return print(input.single(given.file(), selection(console), console), route, console);
  }

  private Selection selection(Console console) {
    Selection chosen = input.selection(List.of(given.file()));
    if (noTable) {
      return goal.addTo(chosen);
    }
    IntendedRoutes rows =
        given.hasRoute()
            ? IntendedRoutes.ofGoals(chosen.charset(), console::warnOnce)
            : new IntendedRoutes(null, chosen.charset(), console::warnOnce);
    return goal.addTo(chosen.expecting(rows::applyTo));
  }

  private Status playSaved(Console console) {
    Status status = Status.SUCCESS;
    try (Entries entries =
        new Entries(List.of(given.file()), selection(console), console::warnOnce)) {
      several = entries.hasSeveral();
      if (several && gif != null) {
        throw new LevelException("--gif takes one route: choose a level with --level");
      }
      while (!console.isStopped() && entries.hasNext()) {
        status = status.and(print(entries.next(), null, console));
      }
    }
    return status;
  }

  private Status playTable(String path, Console console) {
    Status status = Status.SUCCESS;
    boolean anyRow = false;
    several = true;
    Selection selection = input.selection(List.of());
    try (Stream<RouteTable.Row> rows = RouteTable.read(path, selection.charset(), console::warn);
        PackCache packs = new PackCache(selection.dialect(), console::warnOnce)) {
      Iterator<RouteTable.Row> unread = rows.iterator();
      while (!console.isStopped() && unread.hasNext()) {
        RouteTable.Row row = unread.next();
        if (row.error() != null) {
          status = status.and(print(new Entry(path, 1, null, row.error()), "", console));
        } else if (selection.wants(row.level())) {
          Entry found =
              goal.addTo(selection.expecting(row::aim)).prepare(packs.get(row.path(), row.level()));
          Entry entry = found.at(row.file(), row.level());
          status = status.and(print(entry, row.moves(), console));
          anyRow = true;
        }
      }
    }
    if (!anyRow && status == Status.SUCCESS && !console.isStopped()) {
      throw new LevelException(path + ": the table has no row for the positions in --level");
    }
    return status;
  }

  private Status print(Entry entry, @Nullable String route, Console console) {
    input.noteMods(entry, console);
    Printout result =
        Printout.guarded(entry, json ? "outcome" : "", () -> play(entry, route, console));
    result.printTo(console);
    return result.status();
  }

  private Printout play(Entry entry, @Nullable String routeText, Console console) {
    Level level = entry.levelOrThrow();
    Puzzle puzzle = RuleSets.compile(level);
    Route route =
        routeText == null
            ? ExpectationHeaders.intendedOrSaved(puzzle)
            : Routes.parse(routeText, level.rules());
    if (gif != null) {
      OutputFile animation = OutputFile.at(gif, given.inputs(), RouteGif::isOwn);
      animation.write(console, out -> RouteGif.write(puzzle, route, out));
    }
    PlayReport report = new PlayReport(entry, puzzle, route, trace);
    String out = json ? report.json() : !several || trace ? report.text() : report.headline();
    return switch (report.outcome()) {
      case WON -> new Printout(Status.SUCCESS, out);
      case PLAYING, ENDED -> new Printout(Status.FAILURE, out);
      case UNDEFINED ->
          new Printout(Status.ERROR, out, Words.label(entry) + ": " + report.summary(), false);
    };
  }
}
