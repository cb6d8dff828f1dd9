package tug.search.portfolio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import tug.api.Tug;
import tug.content.RuleSets;
import tug.format.route.Routes;
import tug.puzzle.ForwardingPuzzle;
import tug.puzzle.Puzzle;
import tug.search.Aim;
import tug.search.Limits;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.Strategy;
import tug.search.macro.MacroStrategy;
import tug.search.novelty.NoveltyStrategy;

/** A strategy or an evaluator from outside the solver takes its place in the mix. */
class PortfolioTest {
  private static final Puzzle CORRIDOR =
      RuleSets.compile(Tug.parse("BABA IS YOU . .\nFLAG IS WIN . .\nbaba . . . flag"));

  /** Plays its turns to no purpose, and offers a route in the given round. */
  private record Guesser(String route, int lateRound, int share, List<Long> slices)
      implements Strategy {
    @Override
    public int turnShare(Puzzle puzzle) {
      return share;
    }

    @Override
    public int memoryShare() {
      return 1;
    }

    @Override
    public Search start(Findings findings, Limits limits) {
      return deadline -> {
        slices.add(deadline.turnsLeft());
        deadline.countTurns(deadline.turnsLeft());
        if (slices.size() == lateRound) {
          findings.offer(Routes.parse(route, "game"), "guess");
        }
        return slices.size() < lateRound;
      };
    }
  }

  private static Verdict solve(Strategy... mix) {
    return new Solver(CORRIDOR, Deadline.of(Limits.ofTurns(100_000_000)))
        .solve(Aim.ANY, List.of(mix));
  }

  @Test
  void strategiesGetGrowingSlicesInProportionToTheirShares() {
    Guesser wrong = new Guesser("L", 2, 1, new ArrayList<>());
    Guesser right = new Guesser("WRRRR", 3, 5, new ArrayList<>());
    Verdict.Solved solved = assertInstanceOf(Verdict.Solved.class, solve(wrong, right));
    assertEquals("guess", solved.strategy());
    assertFalse(solved.shortest());
    long first = wrong.slices.get(0);
    assertEquals(List.of(first, 3 * first), wrong.slices);
    assertEquals(List.of(5 * first, 15 * first, 45 * first), right.slices);
    assertEquals(69 * first, solved.turns());
  }

  @Test
  void macroMovesStartSoonerAmongManyPieces() {
    String scenery = "\ngrass grass grass grass grass".repeat(40);
    Puzzle meadow =
        RuleSets.compile(Tug.parse("BABA IS YOU . .\nFLAG IS WIN . .\nbaba . . . flag" + scenery));
    assertEquals(Strategy.FIRST_TURNS_A_SHARE, firstSliceBeforeMacroMoves(CORRIDOR));
    assertTrue(firstSliceBeforeMacroMoves(meadow) < Strategy.FIRST_TURNS_A_SHARE / 4);
  }

  private static long firstSliceBeforeMacroMoves(Puzzle puzzle) {
    Guesser first = new Guesser("RRRR", 1, 1, new ArrayList<>());
    new Solver(puzzle, Deadline.of(Limits.ofTurns(1_000_000)))
        .solve(Aim.ANY, List.of(first, new MacroStrategy()));
    return first.slices.get(0);
  }

  @Test
  void aRouteThatDoesNotWinIsNoVerdict() {
    Verdict verdict = solve(new Guesser("RRR", 1, 1, new ArrayList<>()));
    assertEquals("every search gave up", assertInstanceOf(Verdict.Unknown.class, verdict).reason());
  }

  @Test
  void noveltySearchAsksTheEvaluatorThatItIsGiven() {
    AtomicInteger asked = new AtomicInteger();
    Verdict verdict = solve(new NoveltyStrategy(context -> asked::incrementAndGet));
    assertEquals("novelty", assertInstanceOf(Verdict.Solved.class, verdict).strategy());
    assertTrue(asked.get() > 0);
  }

  @Test
  void aForwardingPuzzleForwardsEveryMethod() throws NoSuchMethodException {
    for (Method method : Puzzle.class.getMethods()) {
      Method own = ForwardingPuzzle.class.getMethod(method.getName(), method.getParameterTypes());
      assertEquals(ForwardingPuzzle.class, own.getDeclaringClass(), method.getName());
    }
  }
}
