package tug.content.sokoban.guide;

/** What a {@link SokobanGuide} sees in a state, and what it makes of that. */
final class Measures {
  // The advisors, as bits. Each but the last wants one measure improved.
  private static final int PACKER = 1;
  private static final int RESCUER = 1 << 1;
  private static final int CONNECTOR = 1 << 2;
  private static final int OPENER = 1 << 3;
  private static final int UNTANGLER = 1 << 4;
  private static final int WIDENER = 1 << 5;
  private static final int EXPLORER = 1 << 6;
  static final int ADVISORS = 7;

  private final Style style;
  private final int mostPacked;

  /** Deliveries made in the {@link PackingOrder}. */
  int packed;

  /** Boxes that are out of that order. */
  int stranded;

  /** The regions into which the boxes cut the floor. */
  int regions;

  /** Ways through or round that boxes close, less the boxes that stand in the open. */
  int barriers;

  /** Pairs of boxes in each other's way. See {@link Hotspots}. */
  int clashes;

  /** The squares that the player can reach. */
  int room;

  /** The pushes from each box to its nearest goal. */
  int distance;

  Measures(Style style, int mostPacked) {
    this.style = style;
    this.mostPacked = mostPacked;
  }

  long features() {
    return switch (style.detail()) {
      case NONE -> progress();
      case BARRIERS -> append(progress(), barriers + 32, 6);
      case CLASHES -> append(progress(), clashes, 7);
    };
  }

  /** It takes all 52 bits that a rank has. */
  long rank() {
    long rank = append(append(progress(), barriers + 32, 6), clashes, 7);
    return style.prefersRoom()
        ? append(append(rank, 255 - room, 8), distance, 9)
        : append(rank, distance, 17);
  }

  private long progress() {
    int unpacked = mostPacked - packed;
    long progress =
        switch (style.progress()) {
          case PACKED_FIRST -> append(append(0, unpacked, 11), stranded, 6);
          case STRANDED_FIRST -> append(append(0, stranded, 6), unpacked, 11);
          case DIFFERENCE -> append(0, unpacked + stranded, 17);
        };
    return append(progress, regions, 5);
  }

  private static long append(long number, int field, int bits) {
    return number << bits | Math.max(0, Math.min(field, (1 << bits) - 1));
  }

  /**
   * A mask of the advisors whose purpose a step from the other state to this one serves.
   *
   * @param explores whether it lets the player into a place that was fenced off
   */
  int advisorsServed(Measures before, boolean explores) {
    int rescuer = stranded < before.stranded ? RESCUER : 0;
    if (packed < before.packed) {
      return style.unpacksStranded() ? rescuer : 0;
    }
    int served = rescuer | (explores ? EXPLORER : 0);
    served |= packed > before.packed ? PACKER : 0;
    served |= regions < before.regions ? CONNECTOR : 0;
    if (regions <= before.regions) {
      served |= barriers < before.barriers ? OPENER : 0;
      served |= clashes < before.clashes ? UNTANGLER : 0;
      served |= room > before.room ? WIDENER : 0;
    }
    return served;
  }
}
