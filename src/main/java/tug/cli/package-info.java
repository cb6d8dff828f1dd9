/** The commands and their options. {@link tug.cli.Main} picks a {@code Subcommand}. */
@NullMarked
package tug.cli;

import org.jspecify.annotations.NullMarked;
