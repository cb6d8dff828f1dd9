package tug.search.macro;

import com.google.common.primitives.Floats;
import java.util.random.RandomGenerator;
import tug.heuristic.model.FeatureVector;
import tug.heuristic.model.Weights;

/** The weights that say how much a search does, and not what is good. */
final class Sizes {
  /** The weights hold the logarithms of these. */
  enum Size {
    DRAWS_A_VISIT,
    PLAYS_A_VISIT,
    MACRO_NOISE,
    BOARD_NOISE,
    /** A board whose score has fallen by less than this is visited all the same. */
    SLACK,
    /** One that scores this much below those being visited is not kept. */
    HOPELESS,
    /** The thousands of turns before any visit goes back. Short searches only lose by that. */
    PATIENCE,
    /** The turns of rehearsal for each real one. */
    REHEARSING,
    /** The thousands of turns before the first rehearsal. */
    BEFORE_REHEARSING
  }

  // Beyond these, a size from a user's weights could keep a visit from ever ending.
  private static final float LEAST = 1f / 256;
  private static final float MOST = 1024;

  private final float[] sizes;

  Sizes(Weights weights) {
    sizes = weights.reals("size.", Size.values());
    for (int i = 0; i < sizes.length; i++) {
      sizes[i] = Floats.constrainToRange((float) StrictMath.exp(sizes[i]), LEAST, MOST);
    }
  }

  float of(Size size) {
    return sizes[size.ordinal()];
  }

  /** It has an exponential distribution. */
  float noise(Size mean, RandomGenerator random) {
    return of(mean) * (10 - FeatureVector.log(random.nextInt(1 << 10))) * 0.69f;
  }
}
