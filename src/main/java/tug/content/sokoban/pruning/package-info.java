/**
 * Deadlocks and lower bounds, on which proofs rest. Start at {@link
 * tug.content.sokoban.pruning.PushBounds}.
 */
@NullMarked
package tug.content.sokoban.pruning;

import org.jspecify.annotations.NullMarked;
