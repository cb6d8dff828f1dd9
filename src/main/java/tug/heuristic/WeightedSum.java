package tug.heuristic;

import com.google.common.base.CaseFormat;

/** Scores one thing at a time by its named features. */
public final class WeightedSum {
  private static final float[] LOGS = new float[1024];

  static {
    for (int i = 0; i < LOGS.length; i++) {
      LOGS[i] = (float) (StrictMath.log1p(i) / StrictMath.log(2));
    }
  }

  /** The features that the constants of an enum name. */
  public final class Terms<E extends Enum<E>> {
    private final float[] weights;

    private Terms(String prefix, E[] constants) {
      weights = weightsOf(prefix, constants);
    }

    public void add(E feature, float value) {
      score += weights[feature.ordinal()] * value;
    }

    public void flag(E feature, boolean holds) {
      score += holds ? weights[feature.ordinal()] : 0;
    }

    /** Adds a count by its {@link #log}. */
    public void count(E feature, int count) {
      add(feature, log(count));
    }
  }

  /** Whoever begins a thing sets this to 0. */
  public float score;

  private final Weights named;

  public WeightedSum(Weights named) {
    this.named = named;
  }

  /** The base 2 logarithm of one more than a count, the same on every machine. */
  public static float log(int count) {
    if (count < LOGS.length) {
      return LOGS[count];
    }
    int halvings =
        Integer.numberOfLeadingZeros(LOGS.length - 1) - Integer.numberOfLeadingZeros(count);
    return LOGS[count >> halvings] + halvings;
  }

  public static String nameOf(Enum<?> constant) {
    return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, constant.name());
  }

  /** For a feature that need have no weight. */
  public float weightOrZero(String name) {
    return named.realOrZero(name);
  }

  /** By their ordinals. */
  public float[] weightsOf(String prefix, Enum<?>[] constants) {
    float[] weights = new float[constants.length];
    for (Enum<?> constant : constants) {
      weights[constant.ordinal()] = (float) named.real(prefix + nameOf(constant));
    }
    return weights;
  }

  public <E extends Enum<E>> Terms<E> group(String prefix, E[] constants) {
    return new Terms<>(prefix, constants);
  }
}
