/**
 * Shortens a Sokoban route by large neighbourhood search. Start at {@link
 * tug.content.sokoban.optimiser.PushOptimiser}. Its routes are replayed by the planner, and it
 * proves nothing.
 */
@NullMarked
package tug.content.sokoban.optimiser;

import org.jspecify.annotations.NullMarked;
