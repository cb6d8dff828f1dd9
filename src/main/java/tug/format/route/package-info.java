/** Reads and writes routes, and reads route tables. */
@NullMarked
package tug.format.route;

import org.jspecify.annotations.NullMarked;
