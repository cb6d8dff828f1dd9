/**
 * The search for any route by macro moves. {@link tug.search.macro.MacroSearch} picks a board, a
 * {@code Proposer} makes up macro moves for it, a {@code Pilot} plays them turn by turn, and a
 * {@code BoardDescriber} scores where they lead. Nothing here proves anything.
 */
@NullMarked
package tug.search.macro;

import org.jspecify.annotations.NullMarked;
