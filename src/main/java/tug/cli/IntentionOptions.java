package tug.cli;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tug.cli.io.RouteSource;

/** The options that say how a level is meant to be won, and how others have played it. */
final class IntentionOptions {
  @Option(
      names = "--intended",
      paramLabel = "MOVES",
      description =
          "The route that you have in mind (default: the level's intended: header, or its row in a table).")
  @Nullable String moves;

  @Option(
      names = "--intended-file",
      paramLabel = "FILE",
      description = "Read the intended route from this file.")
  @Nullable String file;

  @Option(
      names = "--needs",
      paramLabel = "CHANGES",
      description =
          "What no win is to do without, such as \"make ROCK IS YOU, break WALL IS STOP\" (default: the level's needs).")
  @Nullable String needs;

  @Option(
      names = "--playtest",
      paramLabel = "MOVES",
      description = "A playtester's route, to grade against the intended one. May be repeated.")
  List<String> playtests = new ArrayList<>();

  /**
   * Puts the text of the intended route in place of its source, and gives all that the run reads.
   */
  List<String> read(List<String> files, @Nullable RouteSource other, Charset charset) {
    RouteSource meant = RouteSource.of(moves, file, "--intended and --intended-file");
    List<String> inputs = RouteSource.inputs(files, meant, other);
    moves = meant == null ? null : meant.read(charset);
    return inputs;
  }
}
