/** Shortens a route by searching afresh for the few things that it must bring about. */
@NullMarked
package tug.search.shorten.landmarks;

import org.jspecify.annotations.NullMarked;
