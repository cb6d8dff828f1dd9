package tug.content.sokoban.guide;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import tug.content.sokoban.Rooms;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.BoxMap;
import tug.content.sokoban.reachability.Plans;
import tug.content.sokoban.reachability.Rings;
import tug.heuristic.model.NoveltyTable;
import tug.state.MemoryBudget;

class PlanQueueTest {
  @Test
  void aPlanWhoseLikeIsOftenPlayedGivesWayToAWorseOne() {
    Floor floor = new Floor(Rooms.of("#######", "#@$--.#", "#######"));
    BoxMap map = new BoxMap(new Rings(floor));
    MemoryBudget budget = new MemoryBudget(1 << 20);
    PlanQueue queue = new PlanQueue(new NoveltyTable(budget, 1 << 12), 0, budget);
    int usual = Plans.of(floor.starts[0], floor.goals[0] << 2);
    int fresh = Plans.of(floor.starts[0], floor.starts[0] << 2);
    queue.add(0, fresh, 20, map);
    for (int node = 1; node <= 50; node++) {
      queue.add(node, usual, 0, map);
    }
    List<Integer> played = new ArrayList<>();
    while (!queue.isEmpty()) {
      queue.take();
      queue.countAsPlayed();
      played.add(queue.plan());
    }
    assertEquals(usual, played.get(0));
    assertEquals(1, Collections.frequency(played.subList(0, 10), fresh));
    assertEquals(51, played.size());
  }
}
