package tug.heuristic.model;

import java.util.random.RandomGenerator;

/** Decides the choices that the constants of an enum name. Their weights are log odds. */
public final class Chances<E extends Enum<E>> {
  private final float[] likelihoods;

  /** A missing weight gives even odds. */
  public Chances(Weights weights, String group, E[] choices) {
    likelihoods = new float[choices.length];
    for (E choice : choices) {
      float logOdds = weights.realOrZero("odds." + group + "." + Weights.nameOf(choice));
      likelihoods[choice.ordinal()] = (float) (1 / (1 + StrictMath.exp(-logOdds)));
    }
  }

  public boolean roll(E choice, RandomGenerator random) {
    return random.nextFloat() < likelihoods[choice.ordinal()];
  }
}
