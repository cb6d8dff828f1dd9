package tug.content.sokoban.reachability;

/**
 * What the parts of the searches cost, in nanoseconds on the machine that the manual's figures are
 * from. They are counted and not timed, so that a run can be repeated.
 */
public final class Toil {
  /** What a turn stands for. */
  public static final int A_TURN = 1_000;

  public static final int A_FORAYS_STATE = 4_200;
  public static final int AN_EXACT_NODE = 1_500;
  public static final int A_SUBSET_STEP = 5;
  public static final int A_PERIMETER_PULL = 115;
  public static final int A_MIRRORED_BOX = 2;

  private static final int A_FLOODED_SQUARE = 14;
  private static final int AN_ARRIVAL = 90;
  private static final int A_CLUSTERED_BOX = 22;

  private Toil() {}

  /**
   * A push in an exact search, with its bounds. The matching takes up to the square of the boxes.
   */
  public static long ofAnExactPush(int boxes) {
    return 400 + 15L * boxes + (boxes <= LoneBox.MOST_MATCHED_BOXES ? boxes * boxes / 3 : 0);
  }

  /** All that these tools have ever done. */
  public static long of(BoxMap map, Regions regions, BoxReachability haul) {
    return A_CLUSTERED_BOX * map.clustered()
        + A_FLOODED_SQUARE * regions.flooded()
        + AN_ARRIVAL * haul.allArrivals();
  }
}
