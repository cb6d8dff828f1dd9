package tug.content.sokoban.guide;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.content.sokoban.pruning.Matching;
import tug.content.sokoban.reachability.BoxMap;
import tug.content.sokoban.reachability.BoxReachability;
import tug.content.sokoban.reachability.LoneBox;

/**
 * How far a state's boxes are from some squares that they are wanted on: the fewest steps, were
 * each alone on the floor and had a square of its own.
 */
final class Gap {
  private static final int NO_BOX = -1;

  /** A box is seldom truly this much worse off than at its best, and the guess would be too shy. */
  private static final int MOST_DOUBT = 8;

  final int[] wanted;
  private final byte[] isWanted;
  private final Matching matching;

  // The matching knows boxes by number, and those that stay keep theirs.
  private final int[] squareOf;
  private final int[] numberAt;
  private final IntArrayList freeNumbers = new IntArrayList();

  Gap(LoneBox lone, int[] wanted) {
    this.wanted = wanted;
    int squares = lone.floor.size;
    isWanted = new byte[squares];
    int[] steps = new int[squares * wanted.length];
    Arrays.fill(steps, BoxReachability.NEVER);
    BoxReachability haul = lone.onEmptyFloor();
    for (int i = 0; i < wanted.length; i++) {
      isWanted[wanted[i]] = 1;
      haul.clear();
      haul.startOnAnySide(wanted[i]);
      haul.spread(lone.way.reversed());
      int[] distances = haul.distances();
      for (int arrival = haul.count() - 1; arrival >= 0; arrival--) {
        steps[haul.square(arrival) * wanted.length + i] = distances[haul.stance(arrival)];
      }
    }
    // The player's side is left out, so that a box that stays needs no new goal.
    matching = new Matching(wanted.length, steps);
    squareOf = new int[wanted.length];
    numberAt = new int[squares + 1];
    Arrays.fill(squareOf, NO_BOX);
    Arrays.fill(numberAt, NO_BOX);
  }

  /** 1 for a wanted square, and 0 for any other. */
  int wantedAt(int square) {
    return isWanted[square];
  }

  /**
   * The steps for the boxes on a map. It is {@link BoxReachability#NEVER} or more if there is no
   * way.
   */
  int measure(BoxMap map) {
    for (int number = 0; number < squareOf.length; number++) {
      int square = squareOf[number];
      if (square == NO_BOX || !map.blocked[square]) {
        freeNumbers.add(number);
        if (square != NO_BOX) {
          numberAt[square] = NO_BOX;
        }
      }
    }
    for (int box = map.first(); !freeNumbers.isEmpty(); box = map.after(box)) {
      if (numberAt[box] == NO_BOX) {
        int number = freeNumbers.popInt();
        numberAt[box] = number;
        squareOf[number] = box;
        matching.place(number, box);
      }
    }
    return matching.cost();
  }

  /** Guesses twice what the steps would change by, were one of the boxes last measured moved. */
  int twiceTheChange(int from, int to) {
    int least = matching.changeAtLeast(numberAt[from], to);
    return least + Math.min(least + MOST_DOUBT, matching.changeAtMost(numberAt[from], to));
  }
}
