/** What {@code tug bench} measures. */
@NullMarked
package tug.cli.bench;

import org.jspecify.annotations.NullMarked;
