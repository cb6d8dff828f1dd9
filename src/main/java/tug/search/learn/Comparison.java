package tug.search.learn;

import java.util.List;
import tug.heuristic.model.FeatureVector;

/**
 * Something that led on, against rivals that were tried at the same time and did not.
 *
 * @param entrants the features of each, numbered as the weights are. The first led on
 * @param efforts what was spent on each
 * @param weight how much it counts
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Comparison(List<FeatureVector.Sample> entrants, double[] efforts, double weight) {}
