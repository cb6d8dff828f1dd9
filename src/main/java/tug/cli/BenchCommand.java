package tug.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tug.cli.batch.Entries;
import tug.cli.batch.Printout;
import tug.cli.bench.BundledLevels;
import tug.cli.bench.SearchSignature;
import tug.cli.bench.Speedometer;
import tug.cli.io.Console;
import tug.cli.io.Status;
import tug.content.RuleSets;
import tug.level.Entry;
import tug.level.LevelException;
import tug.report.Speed;
import tug.report.Words;
import tug.search.Limits;

@Command(
    name = "bench",
    description = "Measure turns a second, states a second and bytes a state.",
    footerHeading = "%nExamples:%n",
    footer = {"  tug bench", "  tug bench pack.xsb --level 100 --threads 1 --json"})
final class BenchCommand implements Subcommand {
  private static final int MAX_LEVELS = 20;
  private static final Duration WHOLE_RUN = Duration.ofSeconds(40);
  private static final Duration LONGEST_LEVEL = Duration.ofSeconds(5);

  @Parameters(
      paramLabel = "FILE",
      description = "Levels to measure. The default is one bundled level of each rule set.")
  List<String> files = new ArrayList<>();

  @Mixin InputOptions input = new InputOptions();

  @Option(names = "--json", description = "Print one JSON object a level.")
  boolean json;

  @Mixin LimitOptions limitOptions = new LimitOptions();

  @Override
  public Status run(Console console) {
    Limits limits = limitOptions.limits(console);
    List<Entry> entries = files.isEmpty() ? bundled() : given(console);
    if (!limitOptions.isTimeGiven()) {
      Duration share = WHOLE_RUN.dividedBy(Math.max(1, entries.size()));
      limits = limits.withTime(share.compareTo(LONGEST_LEVEL) < 0 ? share : LONGEST_LEVEL);
    }
    OptionalLong signature =
        files.isEmpty()
            ? OptionalLong.of(SearchSignature.compute(console::isStopped))
            : OptionalLong.empty();
    if (!json && !console.isStopped()) {
      signature.ifPresent(total -> console.print("Signature: " + total + "\n"));
      console.print(Speed.heading(limits.threads()));
    }
    Status status = Status.SUCCESS;
    for (Entry entry : entries) {
      if (!console.isStopped()) {
        Printout result = measure(entry, limits, signature, console);
        result.printTo(console);
        status = status.and(result.status());
      }
    }
    return status;
  }

  private Printout measure(Entry entry, Limits limits, OptionalLong signature, Console console) {
    console.status("Measuring " + Words.label(entry));
    return Printout.guarded(
        entry,
        json ? "verdict" : "",
        () -> {
          Speed speed = Speedometer.measure(entry, RuleSets.compile(entry.levelOrThrow()), limits);
          return new Printout(Status.SUCCESS, json ? speed.json(signature) : speed.row());
        });
  }

  private List<Entry> bundled() {
    if (!input.levels.isEmpty()) {
      throw new LevelException("--level needs a FILE");
    }
    return BundledLevels.read(input.rules());
  }

  private List<Entry> given(Console console) {
    List<Entry> first = new ArrayList<>();
    try (Entries entries = input.entries(files, console)) {
      while (first.size() < MAX_LEVELS && entries.hasNext()) {
        first.add(entries.next());
      }
      if (entries.hasNext()) {
        console.warn("measuring the first " + MAX_LEVELS + " levels; choose others with --level");
      }
    }
    return first;
  }
}
