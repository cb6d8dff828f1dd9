/**
 * The rules of the Keke AI Competition's simulator, quirks included. {@link
 * tug.content.keke.KekePuzzle} is the entry point, and {@code docs/keke.md} states the rules.
 *
 * <p>A turn is {@code Steps}, {@code Hazards} and {@code SentenceReader}, all working on one {@code
 * KekeScene}. What does not follow from the objects' cells is in their {@code Marks} and in two
 * registers.
 */
@NullMarked
package tug.content.keke;

import org.jspecify.annotations.NullMarked;
