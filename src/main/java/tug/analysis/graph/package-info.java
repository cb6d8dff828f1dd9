/**
 * Facts from a level's {@link tug.analysis.graph.StateGraph}, which holds single steps with no
 * pruning, and gives exact counts where it can hold a whole level.
 */
@NullMarked
package tug.analysis.graph;

import org.jspecify.annotations.NullMarked;
