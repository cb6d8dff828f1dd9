/**
 * What can never happen in a level, by a relaxation in which nothing is ever undone. Start at
 * {@link tug.content.game.reachability.RelaxedReachability}. Proofs rest on it.
 */
@NullMarked
package tug.content.game.reachability;

import org.jspecify.annotations.NullMarked;
