/**
 * What follows from a level before any rule is read: its words, its kinds, and the shortcuts that
 * are sound for it. Start at {@link tug.content.game.setup.CompiledLevel}.
 */
@NullMarked
package tug.content.game.setup;

import org.jspecify.annotations.NullMarked;
