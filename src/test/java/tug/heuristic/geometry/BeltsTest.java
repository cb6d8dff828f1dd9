package tug.heuristic.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import tug.content.game.Sketch;
import tug.format.route.Routes;
import tug.heuristic.MacroAdvice;
import tug.puzzle.Puzzle;
import tug.state.Ages;
import tug.state.Position;

class BeltsTest {
  private static final String TWO_ROOMS =
      """
      BABA IS   YOU  wall   BELT IS   SHIFT
      .    .    .    wall   .    .    .
      .    baba .    belt:%s .    flag .
      .    .    .    wall   .    .    .
      WALL IS   STOP wall   FLAG IS   WIN
      """;

  private static BoardSurvey surveyAfter(String way, String moves) {
    Puzzle puzzle = Sketch.puzzle(TWO_ROOMS.formatted(way));
    Position position = puzzle.newPosition(Ages.KEPT);
    MacroAdvice advice = puzzle.macroAdvice().orElseThrow().onRoles(position);
    BoardSurvey view = new BoardSurvey(position.board(), advice.roles(), advice::isSteered);
    Routes.parse(moves, "game").moves().forEach(position.game()::turn);
    view.survey(advice.roles());
    return view;
  }

  private static boolean hasTheFlagInReach(String way) {
    BoardSurvey view = surveyAfter(way, "U");
    return view.depthOf(view.roles.goals()) == 0;
  }

  @Test
  void aRegionLeadsAlongABeltAndNotAgainstIt() {
    assertTrue(hasTheFlagInReach("r"));
    assertFalse(hasTheFlagInReach("l"));
  }

  @Test
  void aBeltThatRunsIntoAWallCanBeCrossed() {
    assertTrue(hasTheFlagInReach("u"));
  }

  @Test
  void theRoomBehindABeltIsLostOnceItIsRidden() {
    assertEquals(surveyAfter("l", "U").access.regionSize, surveyAfter("r", "RR").access.regionSize);
    assertTrue(surveyAfter("r", "U").access.regionSize > surveyAfter("r", "RR").access.regionSize);
  }
}
