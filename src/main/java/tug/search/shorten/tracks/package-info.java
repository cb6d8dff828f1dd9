/** What the searches that keep near a winning route know of it. */
@NullMarked
package tug.search.shorten.tracks;

import org.jspecify.annotations.NullMarked;
