/**
 * One file for each word or pair, named after it. {@link tug.content.game.words.Declarations} lists
 * them.
 */
@NullMarked
package tug.content.game.words;

import org.jspecify.annotations.NullMarked;
