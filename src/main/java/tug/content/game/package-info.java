/**
 * The rules of Baba Is You. This package is their part of the library: a {@link
 * tug.content.game.Harness} to try them in.
 *
 * <p>Play is {@code lexicon}, {@code setup}, {@code rules}, {@code turn} and {@code words}, each
 * built on those before. {@code reachability} proves without search, and {@code solving} is what
 * search is told.
 */
@NullMarked
package tug.content.game;

import org.jspecify.annotations.NullMarked;
