/** BFS and A*, the only source of lower bounds. Start at {@code ExactSearch}. */
@NullMarked
package tug.search.exact;

import org.jspecify.annotations.NullMarked;
