package tug.spark;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tug.api.Tug;
import tug.input.SearchOptions;
import tug.level.Goal;
import tug.level.LevelException;
import tug.level.Metric;
import tug.level.Spelling;
import tug.search.Aim;
import tug.search.Limits;
import tug.search.Query;

/** The options that it shares with the {@code tug} command, which mean the same. */
final class WorkOptions {
  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      description = "Wall-clock limit for each level (default: 60, or none with --turns).")
  @Nullable Double seconds;

  @Option(
      names = "--turns",
      paramLabel = "N",
      description =
          "Limit on the turns played for each level. With one core a task the result repeats.")
  long turns = Limits.NO_TURN_LIMIT;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of the search's choices (default: 0).")
  long seed;

  @Option(
      names = "--rules",
      paramLabel = "NAME",
      description = "The rule set. The default follows from the file.")
  @Nullable String rules;

  @Option(
      names = "--ignore-mods",
      description = "Go by the standard rules in a pack with Lua mods.")
  boolean ignoresMods;

  @Option(names = "--any", description = "solve: stop at the first winning route.")
  boolean any;

  @Option(names = "--shortest", description = "solve: only a route proved shortest counts.")
  boolean shortest;

  @Option(names = "--search", paramLabel = "ORDER", description = "solve: bfs or astar alone.")
  @Nullable String search;

  @Option(
      names = "--without",
      paramLabel = "RULE",
      description = "solve: this rule is never active.")
  List<String> without = new ArrayList<>();

  @Option(names = "--keep", paramLabel = "RULE", description = "solve: this rule is never broken.")
  List<String> keep = new ArrayList<>();

  @Option(
      names = "--via",
      paramLabel = "RULE",
      description = "solve: these rules are made, in order.")
  List<String> via = new ArrayList<>();

  @Option(names = "--goal", paramLabel = "GOAL", description = "solve: win, bonus or transform.")
  @Nullable Goal goal;

  @Option(names = "--metric", paramLabel = "UNIT", description = "solve: moves or pushes.")
  Metric metric = Metric.MOVES;

  @Option(
      names = "--after",
      paramLabel = "MOVES",
      description = "solve: routes begin with these moves.")
  String after = "";

  Work work(String command, TaskShare share) {
    Aim aim = SearchOptions.aim(any, shortest, search);
    Query query = new Query(aim, without, keep, via, goal, metric, after);
    Work.Verb verb = Spelling.choose("command", command, List.of(Work.Verb.values()));
    if (verb == Work.Verb.ANALYZE && !query.equals(new Query(Aim.POLISHED))) {
      throw new LevelException("analyze takes none of the options that are for solve; see --help");
    }
    return new Work(
        verb,
        query,
        rules == null ? null : Tug.ruleSet(rules),
        ignoresMods,
        SearchOptions.time(seconds, turns),
        turns,
        seed,
        share);
  }
}
