package tug.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tug.answer.SolveQuestion;
import tug.level.Metric;
import tug.search.Aim;
import tug.search.Query;

/** The options that say which routes count, and how they are measured. */
final class ConstraintOptions {
  @Option(
      names = "--without",
      paramLabel = "RULE",
      description = "Only routes on which this rule is never active. May be repeated.")
  List<String> without = new ArrayList<>();

  @Option(
      names = "--keep",
      paramLabel = "RULE",
      description = "Only routes on which this rule is never broken. May be repeated.")
  List<String> keep = new ArrayList<>();

  @Option(
      names = "--via",
      paramLabel = "RULE",
      description =
          "Only routes that make this rule, or with \"break RULE\" break it. If repeated, in the order given.")
  List<String> via = new ArrayList<>();

  @Mixin GoalOption goal = new GoalOption();

  @Option(
      names = "--metric",
      paramLabel = "UNIT",
      description =
          "What a shortest route has fewest of: moves (the default) or, in Sokoban, pushes.")
  Metric metric = Metric.MOVES;

  SolveQuestion question(Aim aim, String after) {
    return new SolveQuestion(new Query(aim, without, keep, via, goal.goal(), metric, after));
  }
}
