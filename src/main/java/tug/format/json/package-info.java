/** Reads and writes level JSON, and reads the Keke competition's. */
@NullMarked
package tug.format.json;

import org.jspecify.annotations.NullMarked;
