package tug.search.macro.features;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tug.content.game.Sketch;
import tug.engine.Board;
import tug.heuristic.MacroAdvice;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.model.FeatureVector;
import tug.puzzle.Puzzle;
import tug.search.macro.play.MacroContext;
import tug.search.macro.play.PathFinder;
import tug.state.Ages;
import tug.state.Position;

class ShotDescriberTest {
  private static final String RANGE =
      """
      BABA  IS     YOU    .    .    skull . .
      .     .      .      .    .    skull . BABA
      .     KEKE   .      .    .    skull . IS
      .     .      keke:%s .   WIN  skull . .
      .     IS     .      %s   .    skull . .
      .     .      baba   .    .    skull . .
      SKULL IS     DEFEAT .    .    skull . .
      """;

  private final FeatureVector vector = new FeatureVector();
  private Board board;

  private Shots shotsWith(String facing, String word) {
    Puzzle puzzle = Sketch.puzzle(RANGE.formatted(facing, word));
    Position position = puzzle.newPosition(Ages.KEPT);
    board = position.board();
    MacroAdvice advice = puzzle.macroAdvice().orElseThrow().onRoles(position);
    BoardSurvey view = new BoardSurvey(board, advice.roles(), advice::isSteered);
    view.survey(advice.roles());
    advice.describeBoard(view);
    MacroContext context =
        new MacroContext(
            board,
            view,
            puzzle.newFeatures(position),
            advice,
            new PathFinder(board, PathFinder.HASTY),
            puzzle.weights(),
            new SplittableRandom(0));
    Shots shots = new Shots();
    new ShotDescriber(context, vector).describe(shots);
    return shots;
  }

  @Test
  void aRunnerThatWouldFinishASentenceHasAShot() {
    Shots shots = shotsWith("r", "MOVE");
    assertEquals("keke", board.kinds().name(shots.kindToStart));
    assertEquals(List.of(board.firstOfKind(board.kinds().named("text_win"))), shots.loads);
    assertEquals("shot.deliversToASentence", vector.names().get(vector.featureAt(0)));
  }

  @Test
  void oneThatFacesAwayHasNone() {
    Shots shots = shotsWith("u", "MOVE");
    assertEquals(1, shots.runners.size());
    assertEquals(Board.NONE, shots.kindToStart);
  }

  @Test
  void nothingIsARunnerThatNoRuleCouldSetGoing() {
    assertEquals(List.of(), shotsWith("r", "STOP").runners);
  }
}
