package tug.search.shorten;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import tug.search.shorten.tracks.Dice;

/**
 * A few things to work on, each with a length in moves. Short ones are drawn most often, and so are
 * those that have had little work. Once it is full, the least likely makes way.
 */
final class Rota<T extends Rota.Contender> {
  abstract static class Contender {
    /** How often it has been drawn since it last got shorter. */
    int tries;

    abstract int length();
  }

  /**
   * One that is longer by this percentage is drawn about a third as often. With 0, only the
   * shortest is.
   */
  private static final int[] TOLERANCES = {0, 0, 2, 3, 6, 12};

  private static final int TOLERANCE_TO_STAY = 5;

  private final int capacity;
  private final List<T> items = new ArrayList<>();

  Rota(int capacity) {
    this.capacity = capacity;
  }

  List<T> items() {
    return items;
  }

  /** Of equals it is the newest, so that work drifts among them. The rota must not be empty. */
  T shortest() {
    return Collections.min(Lists.reverse(items), Comparator.comparingInt(Contender::length));
  }

  T draw(Dice dice) {
    int tolerance = dice.oneOf(TOLERANCES);
    T drawn = shortest();
    int leastLength = drawn.length();
    double least = Double.MAX_VALUE;
    for (T item : tolerance == 0 ? List.<T>of() : items) {
      double staleness =
          staleness(item, leastLength, tolerance) + Math.log(dice.random().nextExponential());
      if (staleness < least) {
        least = staleness;
        drawn = item;
      }
    }
    drawn.tries++;
    return drawn;
  }

  private static double staleness(Contender item, int leastLength, int tolerance) {
    double percentLonger = 100.0 * item.length() / leastLength - 100;
    return percentLonger / tolerance + Math.log1p(item.tries);
  }

  /** One that is there already becomes the newest. */
  void add(T item) {
    items.remove(item);
    items.add(item);
    if (items.size() > capacity) {
      T shortest = shortest();
      items.stream()
          .filter(other -> other != shortest)
          .max(
              Comparator.comparingDouble(
                  other -> staleness(other, shortest.length(), TOLERANCE_TO_STAY)))
          .ifPresent(items::remove);
    }
  }
}
