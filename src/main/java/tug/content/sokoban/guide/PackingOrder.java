package tug.content.sokoban.guide;

import java.util.ArrayList;
import java.util.List;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.BoxReachability;

/**
 * The order in which to fill the goals, as stages, and how far a state has got with it. A stage
 * needs boxes on some squares, and then wants boxes on some more, in any order.
 */
final class PackingOrder {
  /**
   * One stage as {@link Unpacking} found it.
   *
   * @param player a square from which the player can work on it
   */
  @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
  record Step(int[] needed, int[] wanted, int player) {}

  private static final class PackingStage {
    final byte[] needs;
    final byte[] wants;

    // Where a box is in the way of the order, or is about to be cut off from its goals.
    final byte[] strands;
    int scoreAtStart;
    int neededCount;

    // For the boxes last read.
    int missing;
    int filled;
    int stranded;

    PackingStage(int squares) {
      needs = new byte[squares];
      wants = new byte[squares];
      strands = new byte[squares];
    }
  }

  private final PackingStage[] stages;
  private final int deliveries;

  // The stages that one move could bring the boxes last read into, latest first.
  private final List<PackingStage> near = new ArrayList<>();
  private int score;
  private int stranded;

  /** A box is stranded unless it can serve a stage that is {@code lookAhead} or more ahead. */
  PackingOrder(Floor floor, List<Step> steps, int lookAhead) {
    stages = new PackingStage[steps.size()];
    BoxReachability haul = new BoxReachability(floor);
    int[] lastServed = new int[floor.size];
    int total = 0;
    for (int i = 0; i < stages.length; i++) {
      Step step = steps.get(i);
      PackingStage stage = new PackingStage(floor.size);
      stages[i] = stage;
      boolean[] blocked = floor.empty();
      for (int square : step.needed) {
        stage.needs[square] = 1;
        blocked[square] = true;
      }
      haul.passages.map(blocked, step.player);
      haul.clear();
      for (int square : step.wanted) {
        stage.wants[square] = 1;
        haul.startOnAnySide(square);
      }
      haul.spread(BoxReachability.Way.PULL);
      for (int arrival = 0; arrival < haul.count(); arrival++) {
        lastServed[haul.arrival(arrival) >>> 2] = i + 1;
      }
      stage.neededCount = step.needed.length;
      stage.scoreAtStart = total;
      total += step.wanted.length;
    }
    deliveries = total;
    for (int i = 0; i < stages.length; i++) {
      PackingStage stage = stages[i];
      for (int square = 0; square < floor.size; square++) {
        boolean late = lastServed[square] <= Math.min(i + lookAhead, stages.length - 1);
        boolean planned = stage.needs[square] + stage.wants[square] > 0;
        stage.strands[square] = (byte) (!planned && (late || floor.isGoal(square)) ? 1 : 0);
      }
    }
  }

  void read(int[] boxes) {
    near.clear();
    for (int i = stages.length - 1; i >= 0; i--) {
      PackingStage stage = stages[i];
      stage.missing = stage.neededCount;
      stage.filled = 0;
      stage.stranded = 0;
      for (int box : boxes) {
        stage.missing -= stage.needs[box];
        stage.filled += stage.wants[box];
        stage.stranded += stage.strands[box];
      }
      if (stage.missing <= 1) {
        near.add(stage);
      }
    }
  }

  /** Measures the boxes last read, with one of them moved. The two squares may be the same. */
  void measure(int from, int to) {
    for (int i = 0; i < near.size(); i++) {
      PackingStage stage = near.get(i);
      if (stage.missing + stage.needs[from] - stage.needs[to] == 0) {
        score = stage.scoreAtStart + stage.filled - stage.wants[from] + stage.wants[to];
        stranded = stage.stranded - stage.strands[from] + stage.strands[to];
        return;
      }
    }
  }

  /** The number of deliveries in the whole order. A parked box makes two or more. */
  int deliveries() {
    return deliveries;
  }

  /** The number of deliveries made. */
  int score() {
    return score;
  }

  int stranded() {
    return stranded;
  }
}
