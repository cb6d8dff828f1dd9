/**
 * Words as data. The {@link tug.content.game.lexicon.Dictionary} joins the game's list of words to
 * the {@link tug.content.game.lexicon.Semantics} that are declared of them.
 */
@NullMarked
package tug.content.game.lexicon;

import org.jspecify.annotations.NullMarked;
