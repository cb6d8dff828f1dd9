package tug.heuristic.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import tug.state.MemoryBudget;

class NoveltyTableTest {
  @Test
  void aTallyGoesOnPastWhatTheTableCanHold() {
    NoveltyTable table = new NoveltyTable(new MemoryBudget(1 << 20), 1_000);
    long feature = NoveltyTable.mix(1, 2);
    for (int count = 0; count < 2 * NoveltyTable.MOST; count++) {
      assertEquals(count, table.tally(feature, false));
      assertEquals(count, table.tally(feature, true));
    }
    assertEquals(0, table.tally(~feature, false));
  }
}
