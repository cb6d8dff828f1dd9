package tug.cli;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tug.cli.batch.Entries;
import tug.cli.io.Console;
import tug.cli.io.Status;
import tug.content.RuleSets;
import tug.level.Entry;
import tug.level.LevelException;
import tug.level.Outcome;
import tug.puzzle.Puzzle;
import tug.report.Words;
import tug.search.Limits;
import tug.search.learn.WeightLearner;
import tug.state.MemoryBudget;

@Command(
    name = "learn",
    description =
        "Learn the macro search's weights from its own runs on some levels, and print them.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  tug learn pack/ > weights.json",
      "  tug learn pack/ --weights weights.json --seed 1 > next.json"
    })
final class LearnCommand implements Subcommand {
  private static final long USUAL_TURNS = 300_000;

  /** All that a search does is kept until it ends, which takes up to this much memory. */
  private static final int BYTES_A_TURN = 400;

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "Level files and folders.")
  List<String> paths = List.of();

  @Mixin InputOptions input = new InputOptions();
  @Mixin WeightsOption weights = new WeightsOption();
  @Mixin LimitOptions limitOptions = new LimitOptions();

  private @Nullable WeightLearner learner;
  private int levels;
  private int won;

  @Override
  public Status run(Console console) {
    Limits given = limitOptions.limitsOrTurns(USUAL_TURNS, console).withThreads(1);
    Limits limits = given.withTurns(Math.min(given.turns(), given.memoryBytes() / BYTES_A_TURN));
    UnaryOperator<Puzzle> reweighting = weights.reweighting();
    Status status = Status.SUCCESS;
    try (Entries entries = input.entries(paths, console)) {
      while (entries.hasNext() && !console.isStopped()) {
        Entry entry = entries.next();
        try {
          console.status("Searching " + Words.label(entry));
          study(reweighting.apply(RuleSets.compile(entry.levelOrThrow())), limits);
        } catch (LevelException e) {
          console.warn(Words.label(entry) + ": " + e.getMessage());
          status = Status.ERROR;
        }
      }
    }
    console.status("");
    if (learner == null) {
      throw new LevelException("there is no level to learn from");
    }
    console.print(learner.weights().toJson() + "\n");
    console.note(
        "Learnt from " + Words.count(levels, "level") + ". The old weights won " + won + ".");
    return status;
  }

  private void study(Puzzle puzzle, Limits limits) {
    if (puzzle.macroAdvice().isEmpty()) {
      throw new LevelException("macro moves are not used on this level");
    }
    if (puzzle.newGame().outcome() != Outcome.PLAYING) {
      return;
    }
    WeightLearner own = learner == null ? new WeightLearner(puzzle.weights()) : learner;
    learner = own;
    if (!MemoryBudget.suffices(() -> won += own.study(puzzle, limits) ? 1 : 0)) {
      throw new LevelException("there is too little memory to search it");
    }
    levels++;
  }
}
