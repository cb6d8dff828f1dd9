/**
 * Boards and rules as text, for {@code show} and {@code play}. Start at {@link
 * tug.report.board.BoardText}.
 */
@NullMarked
package tug.report.board;

import org.jspecify.annotations.NullMarked;
