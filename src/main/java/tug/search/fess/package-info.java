/**
 * Feature space search for any route, by a rule set's {@link tug.heuristic.Guide}. Start at {@code
 * FeatureSpaceSearch}.
 */
@NullMarked
package tug.search.fess;

import org.jspecify.annotations.NullMarked;
