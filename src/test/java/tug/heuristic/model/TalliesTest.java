package tug.heuristic.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tug.state.MemoryBudget;

class TalliesTest {
  private final Tallies tallies = new Tallies(new MemoryBudget(1 << 26), 1 << 20);

  @Test
  void aCountGoesOnPastSixteenBits() {
    int spot = tallies.commonSpot(NoveltyTable.mix(1, 2));
    for (int count = 0; count < 1 << 17; count++) {
      assertEquals(count, tallies.get(spot));
      assertEquals(count, tallies.add(spot));
    }
    assertEquals(0, tallies.get(tallies.spot(NoveltyTable.mix(1, 2))));
  }

  @Test
  void theKeysOfOneContextLieNearEachOtherAndSeldomCollide() {
    long context = NoveltyTable.mix(3, 4);
    int[] spots =
        IntStream.range(0, 100)
            .map(key -> tallies.spotIn(context, NoveltyTable.mix(key, 0), 12))
            .sorted()
            .distinct()
            .toArray();
    assertTrue(spots.length > 95);
    assertTrue(spots[spots.length - 1] - spots[0] < 1 << 12);
  }

  @Test
  void aCountThatThreadsShareIsSeldomWrittenAndStaysNearTheTruth() {
    Tallies own = tallies.forThread(new SplittableRandom(1));
    int spot = own.commonSpot(NoveltyTable.mix(1, 2));
    int[] counts = IntStream.range(0, 100_000).map(i -> own.add(spot)).distinct().toArray();
    assertEquals(100, counts[100]);
    assertTrue(counts.length < 1_000);
    assertEquals(100_000, tallies.get(spot), 25_000);
  }
}
