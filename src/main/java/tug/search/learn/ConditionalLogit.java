package tug.search.learn;

import java.util.Arrays;
import java.util.List;
import tug.heuristic.model.FeatureVector;

/**
 * Finds the weights under which the first of each {@link Comparison} is likeliest, where an
 * entrant's chance is its effort times the exponential of its score. It climbs by Adagrad.
 */
final class ConditionalLogit {
  private static final int ROUNDS = 120;
  private static final double RATE = 0.1;

  private ConditionalLogit() {}

  /**
   * The stiffness draws each weight towards 0, as so many comparisons would that showed nothing.
   */
  static double[] fit(List<Comparison> comparisons, int weightCount, double stiffness) {
    double[] weights = new double[weightCount];
    double[] squaredSlopes = new double[weightCount];
    for (int round = 0; round < ROUNDS; round++) {
      double[] slopes = Arrays.stream(weights).map(weight -> -stiffness * weight).toArray();
      comparisons.forEach(comparison -> addSlopes(comparison, weights, slopes));
      for (int i = 0; i < weightCount; i++) {
        squaredSlopes[i] += slopes[i] * slopes[i];
        weights[i] += RATE * slopes[i] / Math.sqrt(squaredSlopes[i] + 1);
      }
    }
    return weights;
  }

  private static void addSlopes(Comparison comparison, double[] weights, double[] slopes) {
    List<FeatureVector.Sample> entrants = comparison.entrants();
    double[] odds = new double[entrants.size()];
    Arrays.setAll(
        odds, i -> comparison.efforts()[i] * StrictMath.exp(score(entrants.get(i), weights)));
    double all = Arrays.stream(odds).sum();
    for (int i = 0; i < odds.length; i++) {
      double surprise = comparison.weight() * ((i == 0 ? 1 : 0) - odds[i] / all);
      FeatureVector.Sample entrant = entrants.get(i);
      for (int entry = 0; entry < entrant.features().length; entry++) {
        slopes[entrant.features()[entry]] += surprise * entrant.values()[entry];
      }
    }
  }

  private static double score(FeatureVector.Sample entrant, double[] weights) {
    double score = 0;
    for (int entry = 0; entry < entrant.features().length; entry++) {
      score += weights[entrant.features()[entry]] * entrant.values()[entry];
    }
    return score;
  }
}
