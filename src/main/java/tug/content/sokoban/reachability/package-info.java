/** Where the player and single boxes can go. */
@NullMarked
package tug.content.sokoban.reachability;

import org.jspecify.annotations.NullMarked;
