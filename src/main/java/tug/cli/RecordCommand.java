package tug.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tug.cli.batch.Entries;
import tug.cli.batch.Selection;
import tug.cli.io.Console;
import tug.cli.io.OutputFile;
import tug.cli.io.Status;
import tug.cli.terminal.Screen;
import tug.cli.terminal.Sitting;
import tug.content.RuleSets;
import tug.format.LevelFiles;
import tug.format.text.UserText;
import tug.input.ExpectationHeaders;
import tug.input.IntendedRoutes;
import tug.input.TableSlot;
import tug.level.Entry;
import tug.level.LevelException;
import tug.level.Outcome;
import tug.puzzle.Puzzle;
import tug.report.Notation;
import tug.report.Phrases;
import tug.report.Words;
import tug.search.Limits;

@Command(
    name = "record",
    description = "Play levels in the terminal, and save each win as the level's intended route.",
    footerHeading = "%nExamples:%n",
    footer = {"  tug record folder", "  tug record folder --level prison"})
final class RecordCommand implements Subcommand {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = "Level files and folders.")
  List<String> files = new ArrayList<>();

  @Mixin InputOptions input = new InputOptions();

  @Option(
      names = "--all",
      description = "Also play the levels that have a route. Each is replaced only if you say so.")
  boolean all;

  @Option(
      names = "--routes",
      paramLabel = "TABLE",
      description =
          "The table to save in (default: the routes.tsv that analyze would find, or a new one).")
  @Nullable String table;

  @Mixin LimitOptions limits = new LimitOptions();

  /** What is printed once the terminal is the user's again. */
  private final StringBuilder summary = new StringBuilder();

  private final List<String> problems = new ArrayList<>();
  private String news = "";

  /** A level, and the file or folder by which it was found. */
  private record Unplayed(Entry entry, String path) {}

  @Override
  public Status run(Console console) {
    if (!files.stream().allMatch(Entries::canBeReadTwice)
        || LevelFiles.STANDARD_INPUT.equals(table)) {
      throw new LevelException("record takes files and folders, not standard input or a pipe");
    }
    Limits ofAHint = limits.limits(console).withTime(limits.timeWhileWatching());
    List<Unplayed> levels = listLevels(console);
    if (levels.isEmpty() && problems.isEmpty()) {
      console.print("Every level has an intended route. --all plays them again.\n");
    }
    try {
      if (!levels.isEmpty()) {
        play(levels, ofAHint, console);
      }
    } finally {
      console.print(summary.toString());
      problems.forEach(console::warn);
    }
    return problems.isEmpty() ? Status.SUCCESS : Status.ERROR;
  }

  /** A level that is chosen by itself is played even if it has a route. */
  private List<Unplayed> listLevels(Console console) {
    Selection selection = input.selection(files);
    boolean isNew = table != null && new File(table).length() == 0;
    IntendedRoutes known =
        new IntendedRoutes(isNew ? null : table, input.charset(), console::warnOnce);
    List<Unplayed> levels = new ArrayList<>();
    int count = 0;
    for (String path : files) {
      try (Entries entries =
          new Entries(
              List.of(path),
              isNew ? selection : selection.expecting(known::applyTo),
              console::warnOnce)) {
        for (; entries.hasNext(); count++) {
          Entry entry = entries.next();
          if (entry.error() != null) {
            problems.add(Words.label(entry) + ": " + entry.error());
          } else {
            levels.add(new Unplayed(entry, path));
          }
        }
      }
    }
    if (!all && count > 1 && selection.wantsAll()) {
      levels.removeIf(level -> hasARoute(level.entry));
    }
    return levels;
  }

  private static boolean hasARoute(Entry entry) {
    return entry.levelOrThrow().notes().containsKey("intended");
  }

  private void play(List<Unplayed> levels, Limits ofAHint, Console console) {
    try (Screen screen = Screen.open(console)) {
      for (Unplayed level : levels) {
        try {
          if (play(level, screen, ofAHint, console).quits()) {
            return;
          }
        } catch (LevelException e) {
          news = Words.label(level.entry) + ": " + e.getMessage();
          problems.add(news);
        }
      }
    }
  }

  private Sitting.Parting play(Unplayed level, Screen screen, Limits ofAHint, Console console) {
    Entry entry = level.entry;
    Puzzle puzzle = RuleSets.compile(entry.levelOrThrow());
    if (puzzle.newGame().outcome() == Outcome.WON) {
      throw new LevelException("it is won at its start, so there is no route to record");
    }
    TableSlot slot =
        table == null
            ? TableSlot.near(entry, level.path, input.charset())
            : new TableSlot(Path.of(table), entry, input.charset());
    OutputFile file = OutputFile.at(slot.table().toString(), files, earlier -> true);
    try {
      // Nobody should play a level through only to learn that the table cannot take the route.
      byte[] unused = slot.with("");
    } catch (IOException e) {
      throw file.failure(e);
    }
    Sitting.Parting parting =
        new Sitting(screen, entry, puzzle, ofAHint, hasARoute(entry) || slot.holdsARoute(), news)
            .play();
    news = "";
    if (parting.route() != null) {
      String moves = Notation.readable(puzzle, parting.route());
      // The route is printed first, so that it outlives a table that cannot be written.
      summary.append(Words.label(entry)).append(": ").append(moves).append('\n');
      file.write(console, out -> out.write(slot.with(moves)));
      news =
          "Saved "
              + Phrases.moves(parting.route().length())
              + " in "
              + slot.table()
              + "."
              + (table == null && ExpectationHeaders.hasOwnRoute(entry.levelOrThrow())
                  ? " The level's own intended: header goes before that."
                  : "");
      summary.append("  ").append(UserText.printable(news)).append('\n');
    }
    return parting;
  }
}
