/** A Sokoban level's floor, its turn and its packed states. */
@NullMarked
package tug.content.sokoban.board;

import org.jspecify.annotations.NullMarked;
