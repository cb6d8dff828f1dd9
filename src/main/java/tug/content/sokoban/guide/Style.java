package tug.content.sokoban.guide;

import java.util.random.RandomGenerator;

/**
 * The choices in which {@link Foray}s differ. No one choice is best: each solves some levels at
 * once that the others search in vain.
 *
 * @param strayCost what each plan that no advisor chose adds to a rank
 * @param heedsStranded whether to count the boxes that the packing order is going to cut off
 * @param keepsOrder whether to drop states in which a box is frozen on a goal before its turn
 * @param exitsFill whether each exit takes only one box in {@link Unpacking}
 * @param parkingCost how strongly a packing order with few parkings is preferred
 * @param originCost and one that soon moves each box
 */
record Style(
    Detail detail,
    int strayCost,
    boolean heedsStranded,
    boolean keepsOrder,
    boolean exitsFill,
    int parkingCost,
    int originCost) {
  /** A further measure by which states are sorted into cells. */
  enum Detail {
    NONE,
    BARRIERS,
    CLASHES
  }

  /** So high that the plans that stray least always go first. */
  private static final int STRICT = 1_000;

  static Style random(RandomGenerator random) {
    return new Style(
        oneOf(random, Detail.NONE, Detail.BARRIERS, Detail.BARRIERS, Detail.CLASHES),
        oneOf(random, 8, STRICT),
        oneOf(random, true, true, true, false),
        oneOf(random, true, true, true, false),
        random.nextBoolean(),
        oneOf(random, 0, 1, 2),
        oneOf(random, 0, 8));
  }

  @SafeVarargs
  static <T> T oneOf(RandomGenerator random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
