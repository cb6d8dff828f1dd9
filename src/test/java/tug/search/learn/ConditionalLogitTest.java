package tug.search.learn;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import tug.heuristic.model.FeatureVector;

class ConditionalLogitTest {
  private static final FeatureVector.Sample MARKED =
      new FeatureVector.Sample(new int[] {0}, new float[] {1});
  private static final FeatureVector.Sample PLAIN =
      new FeatureVector.Sample(new int[0], new float[0]);

  /** The marked one leads on in 60 of 80, at this effort against the other's 1. */
  private static double[] fit(double effort) {
    return ConditionalLogit.fit(
        List.of(
            new Comparison(List.of(MARKED, PLAIN), new double[] {effort, 1}, 60),
            new Comparison(List.of(PLAIN, MARKED), new double[] {1, effort}, 20)),
        2,
        0);
  }

  @Test
  void aWeightIsTheLogarithmOfHowMuchLikelierItsFeatureLeadsOn() {
    assertArrayEquals(new double[] {Math.log(3), 0}, fit(1), 0.05);
  }

  @Test
  void whatLeadsOnOnlyAsOftenAsItCostsGainsNothing() {
    assertArrayEquals(new double[] {0, 0}, fit(3), 0.05);
  }
}
