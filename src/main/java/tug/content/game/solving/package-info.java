/**
 * What search is told of a level, through {@link tug.content.game.solving.GamePuzzle}. Proofs rest
 * on {@code QuietSteps}, {@code GameWalking} and {@code GameBounds}. {@code GameFeatures} and the
 * {@code Phrasebook} only guess.
 */
@NullMarked
package tug.content.game.solving;

import org.jspecify.annotations.NullMarked;
