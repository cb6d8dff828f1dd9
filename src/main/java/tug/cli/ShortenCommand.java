package tug.cli;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tug.analysis.questions.ModGuard;
import tug.cli.batch.Attempt;
import tug.cli.batch.Claims;
import tug.cli.batch.Printout;
import tug.cli.io.Console;
import tug.cli.io.Status;
import tug.content.RuleSets;
import tug.input.ExpectationHeaders;
import tug.level.Entry;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Outcome;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.report.JsonLine;
import tug.report.Notation;
import tug.report.VerdictReport;
import tug.report.Words;
import tug.report.analysis.Difference;
import tug.report.board.PlayReport;
import tug.search.Aim;
import tug.search.Constraints;
import tug.search.Request;
import tug.search.Verdict;
import tug.search.core.Constrained;

@Command(
    name = "shorten",
    customSynopsis = "tug shorten [OPTIONS] FILE [MOVES...]",
    description =
        "Make a winning route shorter. With no MOVES, take each level's intended route or saved solution.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  tug shorten level.tug R3-U-D-R5",
      "  tug shorten pack.xsb --level 3 rrlrUU --json",
      "  tug shorten pack.sok --metric pushes --save better.sok"
    })
final class ShortenCommand extends RouteCommand {
  @Mixin ConstraintOptions constraints = new ConstraintOptions();
  @Mixin SaveOption save = new SaveOption();

  private @Nullable Console watcher;

  @Override
  public Status run(Console console) {
    watcher = console.isTerminal() ? console : null;
    return save.around(
        List.of(route.file()),
        input,
        console,
        () -> run(console, "verdict", !route.hasRoute(), constraints.goal));
  }

  @Override
  public void printed(Entry entry, Printout result) {
    save.keep(entry, result);
  }

  @Override
  public Printout run(Entry entry, Attempt attempt) {
    Level level = entry.levelOrThrow();
    Puzzle puzzle = RuleSets.compile(level);
    Constraints allowed = constraints.question(Aim.POLISHED, "").constraints(level);
    Constrained task = Constrained.of(puzzle, allowed);
    Route given =
        route.hasRoute() ? routeFor(level) : ExpectationHeaders.intendedOrSaved(task.puzzle());
    PlayReport replay = new PlayReport(entry, task.puzzle(), given, false);
    if (replay.outcome() != Outcome.WON && !level.setting().isModded()) {
      Status status = replay.outcome() == Outcome.UNDEFINED ? Status.ERROR : Status.FAILURE;
      return refusal(entry, status, "only a winning route can be shortened: " + replay.summary());
    }
    int movesAllowed = task.movesAllowed(given);
    if (movesAllowed < replay.turns()) {
      String when = movesAllowed < 0 ? "at the start" : "on move " + (movesAllowed + 1);
      return refusal(
          entry, Status.FAILURE, "the route itself goes against --without or --keep, " + when);
    }
    Request request = attempt.request(Aim.POLISHED).withConstraints(allowed);
    if (route.hasRoute() && !level.setting().isModded()) {
      attempt.onImprovement(new Gains(task.puzzle(), given, attempt)::show);
    }
    Verdict best = ModGuard.shorten(puzzle, given, request, attempt.deadline()).answer();
    List<Difference> savings =
        best instanceof Verdict.Solved solved
            ? Difference.between(task.puzzle(), given, solved.route())
            : List.of();
    VerdictReport report =
        new VerdictReport(entry, puzzle.measuredIn(allowed.metric()), best, attempt.spent());
    String out;
    if (json) {
      JsonLine line = report.json().put("givenLength", given.length());
      if (puzzle.countsPushes()) {
        line.put("givenPushes", Notation.pushes(puzzle, given));
      }
      out = line.put("savings", writer -> write(savings, writer)).end();
    } else {
      out =
          report.text()
              + saving(puzzle, given, best)
              + savings.stream().map(each -> "  " + each.line() + "\n").collect(joining());
    }
    boolean open = best instanceof Verdict.Solved solved && !solved.shortest();
    return new Printout(Status.of(best), out, open, Claims.of(best));
  }

  private static void write(List<Difference> savings, JsonWriter writer) throws IOException {
    writer.beginArray();
    for (Difference each : savings) {
      writer.beginObject().name("what").value(each.what());
      writer.name("moves").value(each.movesSaved()).endObject();
    }
    writer.endArray();
  }

  /** Tells a person who is watching of each better route, and of its greatest saving. */
  private final class Gains {
    private final Puzzle puzzle;
    private final Attempt attempt;
    private Route last;

    Gains(Puzzle puzzle, Route given, Attempt attempt) {
      this.puzzle = puzzle;
      this.attempt = attempt;
      last = given;
    }

    void show(Route better) {
      if (watcher != null && !better.equals(last)) {
        String how =
            Difference.between(puzzle, last, better).stream()
                .max(comparingInt(Difference::movesSaved))
                .map(most -> " (" + most.what() + ")")
                .orElse("");
        watcher.note(
            Words.seconds(attempt.deadline().timeSpent())
                + ": "
                + Notation.size(puzzle, better)
                + how);
        last = better;
      }
    }
  }

  private Printout refusal(Entry entry, Status status, String why) {
    Printout error = Printout.error(entry, new LevelException(why), json ? "verdict" : "");
    return new Printout(status, error.out(), error.problem(), false);
  }

  private static String saving(Puzzle puzzle, Route given, Verdict best) {
    if (!(best instanceof Verdict.Solved solved)) {
      return "";
    }
    if (puzzle.countsPushes() && !solved.route().equals(given)) {
      return "The route given has " + Notation.size(puzzle, given) + ".\n";
    }
    int saved = given.length() - solved.route().length();
    return saved == 0
        ? "No shorter than the route given.\n"
        : Words.count(saved, "move") + " fewer than the " + given.length() + " given.\n";
  }
}
