package tug.search.follow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tug.content.game.Sketch;
import tug.format.route.Routes;
import tug.heuristic.MacroAdvice;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.model.FeatureVector;
import tug.level.Move;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.Limits;
import tug.search.macro.MacroOperatorsTest;
import tug.state.Ages;
import tug.state.MemoryBudget;
import tug.state.Position;

class FollowResultTest {
  private static final Limits LIMITS = Limits.ofTurns(20_000).withMemoryBytes(1 << 26);

  /** The rock fills the water after four moves, and WIN then goes round a bend. */
  private static final Puzzle FORD =
      Sketch.puzzle(
          """
          BABA  IS   YOU  .    water .   .   .    .
          ROCK  IS   PUSH .    water .   .   .    .
          baba  .    .    rock water .   WIN .    .
          .     .    .    .    water .   .   .    .
          WATER IS   SINK .    water .   .   .    .
          .     .    .    .    water BABA IS .    .
          """);

  private static final Route ROUTE = Routes.parse("RRRRRRURDDD", "game");

  @Test
  void aRouteIsFollowedToTheWin() {
    FollowResult result = FollowResult.of(FORD, ROUTE, LIMITS);
    assertTrue(result.won());
    assertEquals(ROUTE.length(), result.moves());
  }

  @Test
  void itStopsWhereAKindOfMoveIsMissing() {
    // Nothing is drawn that could push, so only the walk up to the rock is done.
    FollowResult result = FollowResult.of(MacroOperatorsTest.withOnly(FORD, "wait"), ROUTE, LIMITS);
    assertEquals(new FollowResult(false, 2, LIMITS.turns()), result);
  }

  @Test
  void nearnessRisesAlongTheRouteAndFallsOffIt() {
    Gauge gauge = new Gauge(FORD, ROUTE, false);
    Position position = gauge.position;
    float before = gauge.score();
    for (Move move : ROUTE.prefix(ROUTE.length() - 1).moves()) {
      position.game().turn(move);
      float score = gauge.score();
      assertTrue(score >= before);
      before = score;
    }
    assertEquals(ROUTE.length() - 1, gauge.nearness.movesDone());
    Routes.parse("RDL", "game").moves().forEach(position.game()::turn);
    assertTrue(gauge.score() < before);
  }

  @Test
  void playersWhoAreStackedOtherwiseHaveNotReachedABoard() {
    // R leaves two on the right, and LR leaves them on the left of the same two cells.
    Puzzle puzzle =
        Sketch.puzzle(
            """
       BABA IS   YOU  .    .
       FLAG IS   WIN  .    .
       WALL IS   STOP .    .
       wall baba baba baba wall
       .    .    .    .    .
       .    .    flag .    .
       """);
    Gauge gauge = new Gauge(puzzle, Routes.parse("RDD", "game"), false);
    gauge.play("LR");
    assertEquals(0, gauge.nearness.movesDone());
  }

  @ParameterizedTest
  @CsvSource({"false, 1", "true, 0"})
  void aMoverOutOfPlaceCountsOnlyWhereItIsMinded(boolean mindsMovers, int movesDone) {
    Puzzle puzzle =
        Sketch.puzzle(
            """
       BABA IS YOU  .
       FLAG IS WIN  .
       KEKE IS MOVE .
       keke .  .    .
       baba .  flag .
       """);
    Gauge gauge = new Gauge(puzzle, Routes.parse("RR", "game"), mindsMovers);
    gauge.play("WR");
    assertEquals(movesDone, gauge.nearness.movesDone());
  }

  /** Scores a board of its own. */
  private static final class Gauge {
    final Position position;
    final RouteNearness nearness;
    private final MacroAdvice advice;
    private final BoardSurvey view;

    Gauge(Puzzle puzzle, Route route, boolean mindsMovers) {
      position = puzzle.newPosition(Ages.KEPT);
      advice = puzzle.macroAdvice().orElseThrow().onRoles(position);
      view = new BoardSurvey(position.board(), advice.roles(), advice::isSteered);
      nearness =
          new RouteNearness(puzzle, route, position, view, new MemoryBudget(1 << 20), mindsMovers);
    }

    float score() {
      view.survey(advice.roles());
      return nearness.score(new FeatureVector());
    }

    /** Only the last board is scored. */
    void play(String moves) {
      Routes.parse(moves, "game").moves().forEach(position.game()::turn);
      score();
    }
  }
}
