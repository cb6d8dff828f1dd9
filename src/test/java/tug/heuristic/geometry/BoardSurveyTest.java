package tug.heuristic.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import tug.content.game.Sketch;
import tug.heuristic.MacroAdvice;
import tug.puzzle.Puzzle;
import tug.state.Ages;
import tug.state.Position;

class BoardSurveyTest {
  private static BoardSurvey surveyOf(String condition) {
    Puzzle puzzle =
        Sketch.puzzle(
            """
      %s BABA IS   YOU  .
      .    .    wall .    .
      baba .    wall baba+tile flag
      .    .    wall .    .
      WALL IS   STOP wall .
      """
                .formatted(condition));
    Position position = puzzle.newPosition(Ages.KEPT);
    MacroAdvice advice = puzzle.macroAdvice().orElseThrow().onRoles(position);
    return new BoardSurvey(position.board(), advice.roles(), advice::isSteered);
  }

  @Test
  void onlyWhatIsSteeredNowIsAPlayer() {
    assertEquals(2, surveyOf(".").playerCount);
    assertEquals(1, surveyOf("LONELY").playerCount);
  }

  @Test
  void aConditionOnTheMoveIsTakenToHold() {
    assertEquals(2, surveyOf("IDLE").playerCount);
  }
}
