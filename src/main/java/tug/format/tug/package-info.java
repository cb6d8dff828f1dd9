/** Reads and writes level text. */
@NullMarked
package tug.format.tug;

import org.jspecify.annotations.NullMarked;
