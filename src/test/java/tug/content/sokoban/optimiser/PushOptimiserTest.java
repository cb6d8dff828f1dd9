package tug.content.sokoban.optimiser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tug.content.RuleSets;
import tug.content.Seeds;
import tug.content.sokoban.Rooms;
import tug.content.sokoban.Truth;
import tug.engine.Game;
import tug.format.route.Routes;
import tug.heuristic.Guide;
import tug.level.Dir;
import tug.level.Metric;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.Aim;
import tug.search.Constraints;
import tug.search.Limits;
import tug.search.Request;
import tug.search.Verdict;
import tug.search.portfolio.Solver;
import tug.state.Bounds;

class PushOptimiserTest {
  private static final int WANDERING_MOVES = 150;

  @ParameterizedTest
  @EnumSource(Metric.class)
  void aRamblingRouteStillWinsAndNearlyAlwaysBecomesAShortestOne(Metric metric) {
    AtomicInteger tried = new AtomicInteger();
    AtomicInteger shortest = new AtomicInteger();
    Seeds.forLevels(
        300,
        random -> Rooms.random(random, "sokoban", 5, 5, 3),
        (level, random) -> {
          Puzzle puzzle = RuleSets.compile(level).measuredIn(metric);
          if (puzzle.guides().isPresent()
              && Solver.solve(puzzle, exactly(metric)) instanceof Verdict.Solved best) {
            Route given = ramble(puzzle, random);
            int cost = costOf(puzzle, optimise(puzzle, given));
            assertTrue(cost <= costOf(puzzle, given));
            tried.incrementAndGet();
            shortest.addAndGet(cost == best.cost() ? 1 : 0);
          }
        });
    assertTrue(tried.get() > 20 && shortest.get() >= 0.9 * tried.get(), shortest + " of " + tried);
  }

  private static Request exactly(Metric metric) {
    return new Request(Aim.BFS, Limits.ofTurns(1_000_000).withThreads(1))
        .withConstraints(Constraints.NONE.withMetric(metric));
  }

  @Test
  void boxesThatCrossSwapTheirGoals() {
    Puzzle puzzle =
        RuleSets.compile(
            Rooms.of("#######", "#@    #", "# $ $ #", "#     #", "# . . #", "#     #", "#######"));
    Route crossed = Routes.parse("rDldRRdrruuLDuLulDD", "sokoban");
    assertEquals(8, costOf(puzzle.measuredIn(Metric.PUSHES), crossed));
    assertEquals(4, costOf(puzzle.measuredIn(Metric.PUSHES), optimise(puzzle, crossed)));
  }

  /** Wanders among the states that can be won, and then goes straight to a win. */
  private static Route ramble(Puzzle puzzle, Random random) {
    Truth truth = new Truth(puzzle);
    Game game = puzzle.newGame();
    List<Move> moves = new ArrayList<>();
    while (game.outcome() == Outcome.PLAYING) {
      int mark = game.board().mark();
      int most = moves.size() < WANDERING_MOVES ? Bounds.DEAD : truth.movesLeft(game.board());
      Move move = Move.step(random.nextInt(Dir.COUNT));
      game.turn(move);
      if (truth.movesLeft(game.board()) < most) {
        moves.add(move);
      } else {
        game.board().rewind(mark);
      }
    }
    return new Route(moves);
  }

  private static Route optimise(Puzzle puzzle, Route given) {
    Guide.Team team =
        PushOptimiser.teamFor(puzzle.level(), puzzle.newGame(), given, puzzle.metric());
    Guide guide = team.newGuide(0, 1, 1 << 26);
    while (guide.advance() > 0) {
      // It gives up by itself.
    }
    return guide.route();
  }

  private static int costOf(Puzzle puzzle, Route route) {
    Replay replay = Replay.of(puzzle, route);
    assertTrue(replay.won(), route.toString());
    return puzzle.metric() == Metric.MOVES ? replay.turns() : replay.pushes();
  }
}
