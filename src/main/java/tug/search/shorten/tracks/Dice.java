package tug.search.shorten.tracks;

import java.util.random.RandomGenerator;

/**
 * Draws the settings of one short search. No setting suits every route, and many short searches
 * that differ find more than one long one.
 */
public record Dice(RandomGenerator random) {
  public int oneOf(int... options) {
    return options[random.nextInt(options.length)];
  }

  public boolean roll(int percent) {
    return random.nextInt(100) < percent;
  }
}
