package tug.cli;

import com.google.common.math.Stats;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tug.cli.io.Console;
import tug.cli.io.Status;
import tug.level.Level;
import tug.level.LevelException;
import tug.puzzle.Puzzle;
import tug.report.Words;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.fit.Ladder;
import tug.search.fit.Spsa;
import tug.search.fit.WeightSection;

@Command(
    name = "fit",
    description = "Fit the search's weights to levels with known routes, and print them.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  tug fit pack/routes.tsv --time 600 > weights.json",
      "  tug fit pack/routes.tsv --section evaluator --folds 0"
    })
final class FitCommand implements Subcommand {
  /** The share of the time that goes to the levels that are held out. */
  private static final double TEST_SHARE = 0.15;

  /** What --task-time comes to under --turns. */
  private static final int TURNS_A_SECOND = 1_000_000;

  @Parameters(paramLabel = "TABLE", description = WinningRoutes.TABLE_HELP)
  String table = "";

  @Option(
      names = "--section",
      paramLabel = "NAME",
      description = "Which weights: macro (the default), evaluator or rankings.")
  WeightSection section = WeightSection.MACRO;

  @Option(
      names = "--folds",
      paramLabel = "N",
      description = "Hold out every Nth level and test on those, or none for 0 (default: 4).")
  int folds = 4;

  @Option(
      names = "--task-time",
      paramLabel = "SECONDS",
      description = "The limit of each trial (default: 0.2). --time is for the whole fit.")
  double taskSeconds = 0.2;

  @Mixin InputOptions input = new InputOptions();
  @Mixin WeightsOption weights = new WeightsOption();
  @Mixin LimitOptions limitOptions = new LimitOptions();

  private final List<Ladder> fitted = new ArrayList<>();
  private final List<Ladder> heldOut = new ArrayList<>();
  private @Nullable Puzzle first;

  @Override
  public Status run(Console console) {
    Limits limits = limitOptions.limits(console);

    if (folds < 0 || folds == 1 || taskSeconds <= 0) {
      throw new LevelException("--folds must be 0 or above 1, and --task-time above 0");
    }
    UnaryOperator<Puzzle> reweighting = weights.reweighting();
    Set<String> seen = new HashSet<>();
    // A level's other routes could fall in another fold.
    Status status =
        WinningRoutes.read(
            table, input, console, row -> seen.add(row.path() + " #" + row.level()), this::add);
    if (first == null) {
      throw new LevelException(table + ": the table has no level that uses these weights");
    }
    Deadline deadline = Deadline.of(limits);
    Spsa spsa =
        new Spsa(
            section,
            reweighting.apply(first).weights(),
            limits.limitsTurns()
                ? limits.withTurns((long) Math.ceil(taskSeconds * TURNS_A_SECOND))
                : limits.withTime(Duration.ofNanos((long) (taskSeconds * 1e9))));
    console.status("Fitting to " + Words.count(fitted.size(), "level"));
    spsa.fit(fitted, heldOut.isEmpty() ? deadline : deadline.share(1 - TEST_SHARE));
    console.print(spsa.weights().toJson() + "\n");
    if (!heldOut.isEmpty()) {
      console.note(describe(spsa.compare(heldOut, deadline)));
    }
    console.status("");
    return status;
  }

  private void add(WinningRoutes.KnownWin win) {
    Puzzle puzzle = win.puzzle();
    Level level = puzzle.level();
    if (first != null && !first.level().rules().equals(level.rules())) {
      throw new LevelException(
          "each rule set has its own weights, and these are " + first.level().rules() + "'s");
    }
    if (section.suits(puzzle) && win.route().length() > 0) {
      first = first == null ? puzzle : first;
      boolean held = folds > 0 && (fitted.size() + heldOut.size() + 1) % folds == 0;
      (held ? heldOut : fitted).add(new Ladder(puzzle, win.route()));
    }
  }

  private String describe(Stats leads) {
    if (leads.count() < 2) {
      return "There was no time to test on the levels held out.";
    }
    double error = 2 * leads.sampleStandardDeviation() / Math.sqrt((double) leads.count());
    return String.format(
        Locale.ROOT,
        "On %s held out, the new weights win %.2f times as fast as the old (%.2f to %.2f, from %s).",
        Words.count(heldOut.size(), "level"),
        Math.exp(leads.mean()),
        Math.exp(leads.mean() - error),
        Math.exp(leads.mean() + error),
        Words.count(leads.count(), "trial"));
  }
}
