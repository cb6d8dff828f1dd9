/** Reads the level files of Baba Is You. Start at {@link tug.format.game.GameLevelReader}. */
@NullMarked
package tug.format.game;

import org.jspecify.annotations.NullMarked;
