/** Shortens a route by a beam search that chases its boards, move by move. */
@NullMarked
package tug.search.shorten.pursuit;

import org.jspecify.annotations.NullMarked;
