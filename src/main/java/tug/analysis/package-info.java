/**
 * What {@code analyze}, {@code hint} and {@code check} find out, as values: an {@link
 * tug.analysis.Analysis}, a {@link tug.analysis.Hint} and {@link tug.analysis.Check}s. Each says
 * whether it is proved.
 */
@NullMarked
package tug.analysis;

import org.jspecify.annotations.NullMarked;
