/**
 * Learns the weights of the search by macro moves in hindsight: from the boards and moves that led
 * its own runs to a win, or to some progress that it was slow to make. {@link
 * tug.search.learn.WeightLearner} is the entry.
 */
@NullMarked
package tug.search.learn;

import org.jspecify.annotations.NullMarked;
