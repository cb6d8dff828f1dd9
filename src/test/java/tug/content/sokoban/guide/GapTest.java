package tug.content.sokoban.guide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tug.content.sokoban.Rooms;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.BoxMap;
import tug.content.sokoban.reachability.LoneBox;

class GapTest {
  private static final Floor HALL =
      new Floor(
          Rooms.of(
              "#########",
              "#@------#",
              "#-$$$---#",
              "#---#---#",
              "#-------#",
              "#---...-#",
              "#-------#",
              "#########"));
  private static final LoneBox LONE = new LoneBox(HALL, false);

  @Test
  void itIsTheFewestPushesWithAGoalForEachBox() {
    Floor floor = new Floor(Rooms.of("########", "#@$-$..#", "########"));
    LoneBox lone = new LoneBox(floor, false);
    BoxMap map = new BoxMap(lone.rings);
    map.set(floor.starts);
    assertEquals(5, new Gap(lone, floor.goals).measure(map));
    map.set(floor.goals);
    assertEquals(0, new Gap(lone, floor.goals).measure(map));
  }

  @Test
  void whatItMeasuredBeforeMakesNoDifference() {
    Random random = new Random(1);
    Gap used = new Gap(LONE, HALL.goals);
    BoxMap map = new BoxMap(LONE.rings);
    int[] live = IntStream.range(0, HALL.size).filter(square -> !LONE.isDead(square)).toArray();
    Set<Integer> gaps = new HashSet<>();
    for (int trial = 0; trial < 200; trial++) {
      map.set(random.ints(0, live.length).distinct().limit(3).map(i -> live[i]).toArray());
      int gap = used.measure(map);
      assertEquals(new Gap(LONE, HALL.goals).measure(map), gap);
      gaps.add(gap);
    }
    assertTrue(gaps.size() > 5, gaps::toString);
  }
}
