package tug.content.sokoban.guide;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.SplittableRandom;

/**
 * The choices in which the variants of a {@link SokobanGuide} differ. No one choice is best: each
 * solves some levels at once that the others search in vain.
 *
 * @param lookAhead a box is stranded unless it can serve a stage at least this far ahead
 * @param prefersRoom whether the player's room ranks before the boxes' distance from goals
 * @param unpacksStranded whether taking a packed box back is advised if it frees stranded ones
 * @param exitsFill whether each square where a box starts counts as the source of only one box
 * @param parkingCost how strongly a packing order with few parkings is preferred
 */
public record Style(
    long seed,
    Priority progress,
    Detail detail,
    int lookAhead,
    boolean prefersRoom,
    boolean unpacksStranded,
    boolean exitsFill,
    int parkingCost) {
  private static final int TO_THE_END = 1000;

  /** How packed boxes weigh against stranded ones. */
  enum Priority {
    PACKED_FIRST,
    STRANDED_FIRST,
    DIFFERENCE
  }

  /** A further measure by which states are sorted into cells. */
  enum Detail {
    NONE,
    BARRIERS,
    CLASHES
  }

  public static Style of(int variant, long runSeed) {
    long seed = HashCommon.mix(runSeed) + variant;
    if (variant == 0) {
      return new Style(seed, Priority.PACKED_FIRST, Detail.NONE, 1, true, false, true, 16);
    }
    if (variant == 1) {
      return new Style(
          seed, Priority.DIFFERENCE, Detail.CLASHES, TO_THE_END, false, false, true, 16);
    }
    SplittableRandom random = new SplittableRandom(seed);
    return new Style(
        seed,
        Priority.values()[random.nextInt(Priority.values().length)],
        Detail.values()[random.nextInt(Detail.values().length)],
        random.nextBoolean() ? 1 : TO_THE_END,
        random.nextBoolean(),
        random.nextBoolean(),
        random.nextInt(4) > 0,
        2 << random.nextInt(4));
  }
}
