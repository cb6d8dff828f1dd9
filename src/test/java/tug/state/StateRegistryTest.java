package tug.state;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StateRegistryTest {
  @Test
  void agreesWithAHashMapWhileItsTableAndPagesGrow() {
    Random random = new Random(1);
    StateRegistry store = new StateRegistry(new MemoryBudget(Long.MAX_VALUE));
    Map<String, Integer> nodes = new HashMap<>();
    for (int i = 0; i < 120_000; i++) {
      int[] key = random.ints(random.nextInt(40), 0, 2).toArray();
      int spot = random.nextInt(3);
      int node = store.intern(StateRegistry.hash(key, 0, key.length), key, 0, key.length, spot);
      Integer known = nodes.putIfAbsent(Arrays.toString(key) + spot, node);
      assertEquals(known == null, store.added());
      assertEquals(known == null ? node : known, node);
      assertArrayEquals(key, store.key(node));
      assertEquals(spot, store.spot(node));
    }
    assertEquals(nodes.size(), store.size());
  }

  @Test
  void keysWithOneHashStayApart() {
    StateRegistry store = new StateRegistry(new MemoryBudget(Long.MAX_VALUE));
    int first = store.intern(7, new int[] {1, 2}, 0, 2, 0);
    assertNotEquals(first, store.intern(7, new int[] {1, 3}, 0, 2, 0));
    assertNotEquals(first, store.intern(7, new int[] {1, 2, 0}, 0, 3, 0));
    assertEquals(first, store.intern(7, new int[] {1, 2}, 0, 2, 0));
  }

  @Test
  void staysWithinItsBudget() {
    MemoryBudget budget = new MemoryBudget(100_000);
    StateRegistry store = new StateRegistry(budget);
    int[] key = new int[1];
    assertThrows(
        MemoryBudget.Exhausted.class,
        () -> {
          for (; key[0] < 100_000; key[0]++) {
            store.intern(StateRegistry.hash(key, 0, 1), key, 0, 1, 0);
          }
        });
    assertTrue(store.size() > 500 && budget.usedBytes() <= 100_000);
  }
}
