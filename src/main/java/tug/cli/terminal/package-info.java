/** Playing levels at a terminal. Only this package uses JLine. */
@NullMarked
package tug.cli.terminal;

import org.jspecify.annotations.NullMarked;
