package tug.heuristic.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The features of one thing at a time, such as a board. Describers name their features once, and
 * then fill it in again and again. They know no weight: a {@link Model} scores it.
 */
public final class FeatureVector {
  private static final float[] LOGS = new float[1024];

  static {
    for (int i = 0; i < LOGS.length; i++) {
      LOGS[i] = (float) (StrictMath.log1p(i) / StrictMath.log(2));
    }
  }

  /** The features that the constants of an enum name. */
  public final class Terms<E extends Enum<E>> {
    private final int first = names.size();

    private Terms(String prefix, E[] constants) {
      for (E constant : constants) {
        names.add(prefix + Weights.nameOf(constant));
      }
    }

    public void add(E feature, float value) {
      FeatureVector.this.add(first + feature.ordinal(), value);
    }

    public void flag(E feature, boolean holds) {
      if (holds) {
        add(feature, 1);
      }
    }

    /** Adds a count by its {@link #log}. */
    public void count(E feature, int count) {
      add(feature, log(count));
    }
  }

  /** A copy of the entries. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  public record Sample(int[] features, float[] values) {}

  /** What the user's wishes add to its score, whatever the model. */
  public float bonus;

  private final List<String> names = new ArrayList<>();
  // Most features are 0, so only the others are listed. One may be listed more than once.
  private int[] features = new int[64];
  private float[] values = new float[features.length];
  private int size;

  /** The base 2 logarithm of one more than a count, the same on every machine. */
  public static float log(int count) {
    if (count < LOGS.length) {
      return LOGS[count];
    }
    int halvings =
        Integer.numberOfLeadingZeros(LOGS.length - 1) - Integer.numberOfLeadingZeros(count);
    return LOGS[count >> halvings] + halvings;
  }

  /** Names one more feature, and returns its number. */
  public int name(String name) {
    names.add(name);
    return names.size() - 1;
  }

  public <E extends Enum<E>> Terms<E> group(String prefix, E[] constants) {
    return new Terms<>(prefix, constants);
  }

  /** By their numbers. */
  public List<String> names() {
    return List.copyOf(names);
  }

  public void clear() {
    size = 0;
    bonus = 0;
  }

  public void add(int feature, float value) {
    if (value == 0) {
      return;
    }
    if (size == features.length) {
      features = Arrays.copyOf(features, 2 * size);
      values = Arrays.copyOf(values, 2 * size);
    }
    features[size] = feature;
    values[size++] = value;
  }

  /** The number of entries, each of which adds a value to a feature. */
  public int size() {
    return size;
  }

  public int featureAt(int entry) {
    return features[entry];
  }

  public float valueAt(int entry) {
    return values[entry];
  }

  public Sample copy() {
    return new Sample(Arrays.copyOf(features, size), Arrays.copyOf(values, size));
  }
}
