/** What all readers share: decoding, lines, limits, and text that is safe to show. */
@NullMarked
package tug.format.text;

import org.jspecify.annotations.NullMarked;
