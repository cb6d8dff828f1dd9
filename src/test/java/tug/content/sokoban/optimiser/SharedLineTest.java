package tug.content.sokoban.optimiser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import tug.content.RuleSets;
import tug.content.sokoban.Rooms;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.PushLine;
import tug.format.route.Routes;
import tug.level.Dir;
import tug.level.Metric;
import tug.level.Route;
import tug.puzzle.Puzzle;

class SharedLineTest {
  /** Each box is pushed past its goal, and back. */
  private static final Puzzle TWO_LANES =
      RuleSets.compile(Rooms.of("########", "#@$.   #", "#      #", "# $.   #", "########"));

  private static final Route ROUND_ABOUT = Routes.parse("RRdrruLdllldRRurrdL", "sokoban");

  private final Floor floor = new Floor(TWO_LANES.level());
  private final PushLine line = PushLine.of(floor, TWO_LANES.newGame(), ROUND_ABOUT);
  private final SharedLine shared = new SharedLine(line, Metric.MOVES);

  private void keepFirstPushOf(int first, int end) {
    Excerpt excerpt = new Excerpt(line, first, end, new int[] {line.from(first)});
    shared.replace(excerpt, new int[] {line.push(first)});
  }

  @Test
  void gainsInTwoPartsOfOneOldRouteAreBothKept() {
    keepFirstPushOf(0, 3);
    keepFirstPushOf(3, 6);
    assertEquals(Routes.parse("RlddR", "sokoban"), shared.best().route());
  }

  @Test
  void pushesThatThePlayerCannotGetToAreRefused() {
    Excerpt excerpt = new Excerpt(line, 0, 3, new int[] {line.from(0)});
    int fromInsideTheWall = line.from(0) << 2 | Dir.UP.ordinal();
    shared.replace(excerpt, new int[] {fromInsideTheWall});
    assertEquals(line, shared.best());
  }
}
