package tug.cli;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;
import tug.report.Version;

/** The table of commands, and their parsers. */
public final class Commands {
  /** In the order of the help. */
  static final List<String> NAMES =
      List.of(
          "solve", "play", "show", "analyze", "fix", "hint", "check", "routes", "record", "shorten",
          "serve", "bench", "fit", "learn", "follow");

  private Commands() {}

  static @Nullable Subcommand create(String name) {
    return switch (name) {
      case "solve" -> new SolveCommand();
      case "play" -> new PlayCommand();
      case "show" -> new ShowCommand();
      case "analyze" -> new AnalyzeCommand();
      case "fix" -> new FixCommand();
      case "hint" -> new HintCommand();
      case "check" -> new CheckCommand();
      case "routes" -> new RoutesCommand();
      case "record" -> new RecordCommand();
      case "shorten" -> new ShortenCommand();
      case "serve" -> new ServeCommand();
      case "bench" -> new BenchCommand();
      case "fit" -> new FitCommand();
      case "learn" -> new LearnCommand();
      case "follow" -> new FollowCommand();
      default -> null;
    };
  }

  /** The parser of all commands, for help and for tools that describe them. It is slow to build. */
  public static CommandLine all() {
    CommandLine top = top();
    for (String name : NAMES) {
      top.addSubcommand(parser(Objects.requireNonNull(create(name))));
    }
    return top;
  }

  /** The parser of one command alone, since reading annotations is much of a short run's time. */
  static CommandLine parser(Subcommand command) {
    CommandLine parser = new CommandLine(command);
    parser.getCommandSpec().addOption(helpOption());
    parser.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
    return parser
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .registerConverter(int.class, text -> wholeNumber(text, Integer::parseInt))
        .registerConverter(long.class, text -> wholeNumber(text, Long::parseLong))
        .registerConverter(double.class, Commands::number);
  }

  static String version() {
    return "tug " + Version.NUMBER;
  }

  private static CommandLine top() {
    CommandSpec spec = CommandSpec.create().name("tug").version(version());
    spec.addOption(helpOption());
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Print the version.")
            .build());
    spec.usageMessage()
        .customSynopsis("tug COMMAND [OPTIONS] FILE...")
        .description("Solve and analyze Baba Is You, Keke, Sokoban, pukoban and worm levels.")
        .footerHeading("%nExamples:%n")
        .footer(
            "  tug solve level.tug",
            "  tug play level.tug UL7-D2 --trace",
            "  tug solve --help",
            "",
            "Exit status: 0 every level solved, 1 some level is unsolvable or some route",
            "does not win, 2 bad usage or input, 3 some level is undecided.");
    return new CommandLine(spec);
  }

  private static OptionSpec helpOption() {
    return OptionSpec.builder("-h", "--help")
        .usageHelp(true)
        .description("Show this help.")
        .build();
  }

  private static <T> T wholeNumber(String text, Function<String, T> parser) {
    try {
      return parser.apply(text.strip());
    } catch (NumberFormatException e) {
      throw new TypeConversionException("\"" + text + "\" is not a whole number");
    }
  }

  /** Stricter than Java's own syntax, in which {@code 2d} is a number. */
  private static double number(String text) {
    try {
      return new BigDecimal(text.strip()).doubleValue();
    } catch (NumberFormatException e) {
      throw new TypeConversionException("\"" + text + "\" is not a number such as 10 or 0.5");
    }
  }
}
