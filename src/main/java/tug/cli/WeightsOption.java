package tug.cli;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tug.input.TrialWeights;
import tug.puzzle.Puzzle;

/** The option that tries other weights for the search, with no rebuild. */
final class WeightsOption {
  @Option(
      names = "--weights",
      paramLabel = "FILE",
      description = "JSON with weights to use in place of the search's own, as fit prints them.")
  @Nullable String file;

  /** Returns null if the option is not given. */
  @Nullable TrialWeights read() {
    return file == null ? null : TrialWeights.read(file);
  }

  /** Reads the file, and returns what gives a puzzle its weights. */
  UnaryOperator<Puzzle> reweighting() {
    TrialWeights trial = read();
    return trial == null ? UnaryOperator.identity() : trial::applyTo;
  }
}
