package tug.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tug.answer.SolveQuestion;
import tug.answer.SolveQuestion.Solution;
import tug.cli.batch.Attempt;
import tug.cli.batch.Batch;
import tug.cli.batch.Entries;
import tug.cli.batch.Printout;
import tug.cli.batch.Resumable;
import tug.cli.batch.Selection;
import tug.cli.io.Console;
import tug.cli.io.Status;
import tug.input.SearchOptions;
import tug.level.Entry;
import tug.level.Level;
import tug.level.LevelException;

@Command(
    name = "solve",
    description = "Find a winning route, or prove that there is none.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  tug solve level.tug",
      "  tug solve pack.xsb --level 1-5 --shortest --time 10",
      "  tug solve pack.sok --metric pushes --save solved.sok",
      "  tug solve level.tug --without \"ROCK IS PUSH\"",
      "  tug solve level.tug --via \"WALL IS YOU\" --via \"FLAG IS WIN\"",
      "  tug solve folder --json --resume out.jsonl >> out.jsonl"
    })
final class SolveCommand implements Subcommand, Resumable {
  @Parameters(arity = "1..*", paramLabel = "FILE", description = InputOptions.FILE_HELP)
  List<String> files = new ArrayList<>();

  @Mixin InputOptions input = new InputOptions();

  @Option(names = "--json", description = "Print one JSON object a level.")
  boolean json;

  @Option(names = "--shortest", description = "Only a route proved shortest counts as solved.")
  boolean shortest;

  @Option(
      names = "--any",
      description = "Stop at the first winning route, once its worst detours are out.")
  boolean any;

  @Option(
      names = "--search",
      paramLabel = "ORDER",
      description = "bfs or astar: this order alone, in place of the default mix.")
  @Nullable String order;

  @Option(
      names = "--after",
      paramLabel = "MOVES",
      description = "Only routes that begin with these moves.")
  String after = "";

  @Mixin ConstraintOptions constraints = new ConstraintOptions();
  @Mixin TableOptions tables = new TableOptions();
  @Mixin SaveOption save = new SaveOption();
  @Mixin WeightsOption weights = new WeightsOption();
  @Mixin LimitOptions limits = new LimitOptions();
  @Mixin BatchOptions batch = new BatchOptions();

  private SolveQuestion question = SolveQuestion.USUAL;

  /**
   * Takes the arguments if they are only files and perhaps {@code --json}. Building the parser is
   * half the time of such a run, which a designer starts after every edit.
   */
  boolean takePlainArguments(String[] args) {
    List<String> given = new ArrayList<>(List.of(args));
    boolean wantsJson = given.remove("--json");
    for (String argument : given) {
      if (argument.startsWith("-")) {
        return false;
      }
    }
    files = given;
    json = wantsJson && !given.isEmpty();
    return !given.isEmpty();
  }

  @Override
  public Status run(Console console) {
    question =
        constraints
            .question(SearchOptions.aim(any, shortest, order), after)
            .withWeights(weights.read());
    if (save.name != null && batch.resume != null) {
      throw new LevelException("--save would lack the routes that --resume skips: choose one");
    }
    return save.around(files, input, console, () -> solveAll(console));
  }

  @Override
  public void printed(Entry entry, Printout result) {
    save.keep(entry, result);
  }

  private Status solveAll(Console console) {
    Batch runner = new Batch(console, limits.limits(console), json ? "verdict" : "");
    Selection selection =
        constraints.goal.addTo(tables.addGoalsTo(input.selection(files), console));
    try (Entries entries = batch.entries(files, selection, this, console)) {
      return runner.run(entries, this).and(entries.skippedStatus()).and(tables.finish(false));
    }
  }

  @Override
  public Printout run(Entry entry, Attempt attempt) {
    Solution solution = question.answer(entry, attempt, attempt.deadline());
    String out =
        json ? solution.json(attempt.spent()).end() : solution.report(attempt.spent()).text();
    return Printout.of(solution, out);
  }

  @Override
  public String fingerprint(Level level) {
    return question.fingerprint(level);
  }

  @Override
  public boolean needsProof() {
    return question.query().aim().needsProof();
  }
}
