/**
 * The {@code sokoban} and {@code pukoban} rule sets. {@link tug.content.sokoban.SokobanPuzzle} is
 * the entry point.
 *
 * <p>Turns are played by the planner alone. The other packages reason about simplified levels, such
 * as one box on an empty floor, to prune, bound and guide a search. There a <em>square</em> is a
 * cell of the {@link tug.content.sokoban.board.Floor}, and a <em>stance</em> is a box's square with
 * the side on which the player stands: {@code square * 4 + direction from the box to the player}.
 */
@NullMarked
package tug.content.sokoban;

import org.jspecify.annotations.NullMarked;
