/** A run's streams, files and signals. Only the {@link tug.cli.io.Console} prints. */
@NullMarked
package tug.cli.io;

import org.jspecify.annotations.NullMarked;
