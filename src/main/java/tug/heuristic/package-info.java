/**
 * How a rule set steers a search for any route: by {@link tug.heuristic.DomainFeatures} and an
 * {@link tug.heuristic.Evaluator} with named {@link tug.heuristic.Weights}, or by a {@link
 * tug.heuristic.Guide}. No proof rests on anything here.
 */
@NullMarked
package tug.heuristic;

import org.jspecify.annotations.NullMarked;
