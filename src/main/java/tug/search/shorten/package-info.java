/**
 * Searches for a shorter route than a known one, which prove nothing. Start at {@link
 * tug.search.shorten.Shortener} and {@link tug.search.shorten.Rerun}.
 */
@NullMarked
package tug.search.shorten;

import org.jspecify.annotations.NullMarked;
