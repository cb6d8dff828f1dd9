package tug.cli;

import tug.cli.io.Console;
import tug.cli.io.Status;

/** One of tug's commands. Picocli fills its annotated fields; {@link Main} lists them all. */
interface Subcommand {
  /**
   * Does the command's work.
   *
   * @throws tug.level.LevelException for bad usage, or input that stops the whole command
   */
  Status run(Console console);
}
