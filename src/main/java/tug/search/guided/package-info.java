/** Runs the search that a rule set brings as its {@link tug.heuristic.Guide}. */
@NullMarked
package tug.search.guided;

import org.jspecify.annotations.NullMarked;
