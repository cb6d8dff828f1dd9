/** Fits a rule set's weights to levels with known routes. */
@NullMarked
package tug.search.fit;

import org.jspecify.annotations.NullMarked;
