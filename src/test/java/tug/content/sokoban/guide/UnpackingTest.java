package tug.content.sokoban.guide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tug.content.sokoban.Rooms;
import tug.content.sokoban.board.Floor;
import tug.state.MemoryBudget;

class UnpackingTest {
  private final Floor floor =
      new Floor(Rooms.of("#######", "#..---#", "###-$-#", "###-$-#", "###--@#", "#######"));
  private final Workshop shop = new Workshop(Heading.forward(floor));
  private final MemoryBudget budget = new MemoryBudget(1 << 20);
  private final Random random = new Random(1);

  private int square(int x, int y) {
    return floor.square(floor.grid.cell(x, y));
  }

  private boolean breaksOrder(PackingOrder order, int... boxes) {
    Advisors advisors = new Advisors(shop, order, random);
    shop.map.set(boxes);
    shop.regions.reach(shop.map.blocked, 0);
    advisors.measure();
    return advisors.breaksOrder();
  }

  @Test
  void theFarEndOfAPassageIsFilledFirst() {
    Unpacking unpacking =
        new Unpacking(
            new Workshop(shop.heading.reversed()), List.of(), Style.random(random), random, budget);
    while (unpacking.advance()) {
      assertTrue(unpacking.nodesInVain() < 100);
    }
    assertEquals(
        List.of(square(1, 1), square(2, 1)),
        unpacking.steps().stream()
            .flatMapToInt(step -> Arrays.stream(step.wanted()))
            .boxed()
            .toList());
  }

  @Test
  void aBoxBreaksTheOrderOnlyOnceItIsFrozenBeforeItsTurn() {
    int[] corner = {square(1, 1)};

    PackingOrder cornerLast =
        new PackingOrder(
            shop,
            List.of(new PackingOrder.Step(new int[0], new int[] {square(3, 2)}, 0)),
            false,
            budget);
    assertTrue(breaksOrder(cornerLast, corner[0], square(4, 2)));
    assertFalse(breaksOrder(cornerLast, square(2, 1), square(4, 2)));
    PackingOrder cornerFirst =
        new PackingOrder(
            shop, List.of(new PackingOrder.Step(new int[0], corner, 0)), false, budget);
    assertFalse(breaksOrder(cornerFirst, corner[0], square(4, 2)));
  }
}
