/**
 * The frame of a {@link tug.content.game.turn.Turn}, into which each {@link
 * tug.content.game.turn.Declaration} puts its phases, responses and tests. All death passes through
 * {@link tug.content.game.turn.Deaths}, and the right to move through {@code Restraints}.
 */
@NullMarked
package tug.content.game.turn;

import org.jspecify.annotations.NullMarked;
