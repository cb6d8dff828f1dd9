package tug.content;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tug.analysis.Change;
import tug.analysis.graph.Dependence;
import tug.analysis.graph.RouteIdeas;
import tug.analysis.questions.AnalysisContract;
import tug.content.Walk.Claim;
import tug.engine.Game;
import tug.engine.Suppression;
import tug.level.Level;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Route;
import tug.puzzle.Itinerary;
import tug.puzzle.Puzzle;
import tug.search.Aim;
import tug.search.Limits;
import tug.search.Request;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.core.Expander;
import tug.search.core.RouteFilter;
import tug.search.portfolio.Solver;
import tug.state.Ages;
import tug.state.Bounds;
import tug.state.Position;

/** The seeded random-play suite that every rule set inherits. {@link Seeds} has its options. */
public abstract class RulesContract {
  private static final int USUAL_LEVELS = 150;
  private static final int TURNS = 40;
  private static final int REFERENCE_STATES = 1500;

  /** A small level that the rule set accepts. Some should be solvable and some not. */
  protected abstract Level randomLevel(Random random);

  protected Walk.Aging aging() {
    return Walk.Aging.NONE;
  }

  /** Returns the number of levels. */
  protected final int forRandomLevels(BiConsumer<Puzzle, Random> check) {
    return Seeds.forLevels(
        USUAL_LEVELS,
        this::randomLevel,
        (level, random) -> check.accept(RuleSets.compile(level), random));
  }

  protected static Move randomMove(Game game, Random random) {
    return game.moves().get(random.nextInt(game.moves().size()));
  }

  protected static List<String> picture(Game game) {
    return game.pieces().stream().map(piece -> piece.name() + piece.pos()).sorted().toList();
  }

  @Test
  void undoRestoresTheBoard() {
    forRandomLevels(
        (puzzle, random) -> {
          Game game = puzzle.newGame();
          Game neverUndone = puzzle.newGame();
          for (int turn = 0; turn < TURNS && game.outcome() == Outcome.PLAYING; turn++) {
            List<Integer> before = Reference.whole(game.board());
            int mark = game.board().mark();
            game.turn(randomMove(game, random));
            game.board().rewind(mark);
            assertEquals(before, Reference.whole(game.board()));
            Move move = randomMove(game, random);
            game.turn(move);
            neverUndone.turn(move);
            assertEquals(neverUndone.pieces(), game.pieces());
            assertEquals(neverUndone.outcome(), game.outcome());
          }
        });
  }

  @Test
  void packingRoundTrips() {
    for (Ages ages : Ages.values()) {
      forRandomLevels((puzzle, random) -> playThroughPackedStates(puzzle, ages, random));
    }
  }

  /** A game that is packed and unpacked after every turn must play as an untouched one does. */
  private static void playThroughPackedStates(Puzzle puzzle, Ages ages, Random random) {
    Game plain = puzzle.newGame();
    List<Expander> sides = new ArrayList<>();
    sides.add(new Expander(puzzle.newPosition(ages), RouteFilter.NONE));
    sides.add(new Expander(puzzle.newPosition(ages), RouteFilter.NONE));
    for (int turn = 0; turn < TURNS && plain.outcome() == Outcome.PLAYING; turn++) {
      Expander from = sides.get(turn % 2);
      Expander to = sides.get(1 - turn % 2);
      Move move = randomMove(plain, random);
      plain.turn(move);
      from.position().game().turn(move);
      if (from.position().game().outcome() == Outcome.UNDEFINED
          || (ages == Ages.MERGED && from.position().game().ageMattered())) {
        return;
      }
      assertEquals(plain.outcome(), from.position().game().outcome());
      if (plain.outcome() == Outcome.PLAYING) {
        int[] key = key(from);
        to.position().unpack(key, 0, key.length, from.spot());
        assertEquals(picture(plain), picture(to.position().game()));
        assertArrayEquals(key, key(to));
        assertEquals(from.spot(), to.spot());
      }
    }
  }

  private static int[] key(Expander expander) {
    return expander.pack().toArray();
  }

  @Test
  void floodedWalksAreThoseThatThePlannerPlays() {
    forRandomLevels(
        (puzzle, random) -> {
          Position pruned = puzzle.newPosition(Ages.KEPT);
          Position position =
              new Position(pruned.game(), pruned.codec(), pruned.walking(), Bounds.BLIND);
          Game game = position.game();
          Expander expander = new Expander(position, RouteFilter.NONE);
          for (int turn = 0; turn < TURNS && game.outcome() == Outcome.PLAYING; turn++) {
            int[] key = key(expander);
            position.unpack(key, 0, key.length, expander.spot());
            Map<List<Move>, List<String>> successors = new HashMap<>();
            expander.expand(
                moves -> successors.put(expander.movesTaken(), picture(game)), Deadline.never());
            int mark = game.board().mark();
            successors.forEach(
                (moves, picture) -> {
                  moves.forEach(game::turn);
                  assertEquals(picture, picture(game), moves::toString);
                  game.board().rewind(mark);
                });
            Move move = randomMove(game, random);
            game.turn(move);
            assertTrue(
                successors.containsKey(List.of(move))
                    || (game.outcome() != Outcome.WON
                        && (Arrays.equals(key, key(expander)) || isStuck(game))),
                () -> "left out " + move + " to " + picture(game));
          }
        });
  }

  private static boolean isStuck(Game game) {
    int mark = game.board().mark();
    for (int i = 0; i < game.moves().size() && game.outcome() == Outcome.PLAYING; i++) {
      game.turn(game.moves().get(i));
    }
    return game.board().mark() == mark;
  }

  @Test
  void everyAssumptionHoldsAlongRandomWalks() {
    Multiset<Claim> tested = ConcurrentHashMultiset.create();
    int levels =
        forRandomLevels(
            (puzzle, random) ->
                new Walk(puzzle, puzzle.newGame(), aging(), random, tested).run(game -> {}));
    assertTrue(levels <= 100 || tested.count(Claim.FLOOD) > levels / 10, "too few of " + tested);
  }

  @Test
  void theBoundNeverExceedsTheShortestRoute() {
    AtomicInteger tight = new AtomicInteger();
    int levels =
        forRandomLevels(
            (puzzle, random) -> {
              Position position = puzzle.newPosition(Ages.KEPT);
              Game game = position.game();
              for (int turn = 0; turn < 4 && game.outcome() == Outcome.PLAYING; turn++) {
                position.bounds().enter();
                int bound = position.bounds().movesLeft();
                OptionalInt shortest =
                    Reference.search(game, turn == 0 ? REFERENCE_STATES : REFERENCE_STATES / 4)
                        .map(Reference::shortest)
                        .orElse(OptionalInt.empty());
                if (shortest.isPresent()) {
                  assertTrue(bound <= shortest.getAsInt(), bound + " exceeds " + shortest);
                  assertEquals(Optional.empty(), puzzle.refutation());
                  tight.addAndGet(bound > 1 && bound == shortest.getAsInt() ? 1 : 0);
                }
                game.turn(randomMove(game, random));
              }
            });
    // Only a bound that is sometimes exact would be caught if it were one too high.
    assertTrue(levels <= 100 || tight.get() >= 3, "only " + tight.get() + " bounds were exact");
  }

  @Test
  void everySearchAgreesWithPlainBfsOverWholeBoards() {
    Multiset<Boolean> bySolvability = ConcurrentHashMultiset.create();
    int levels =
        forRandomLevels(
            (puzzle, random) ->
                Reference.search(puzzle, REFERENCE_STATES)
                    .filter(reference -> reference.certain() && puzzle.doubt().isEmpty())
                    .ifPresent(
                        reference -> {
                          bySolvability.add(reference.shortest().isPresent());
                          for (Aim aim : Aim.values()) {
                            checkVerdict(puzzle, reference, aim, 1 + random.nextInt(3));
                          }
                        }));
    assertFalse(
        levels > 100
            && Math.min(bySolvability.count(true), bySolvability.count(false)) < levels / 20,
        "too few levels are solved or unsolvable: " + bySolvability);
  }

  /** The changes are those of a random walk, so that they can come about. */
  @Test
  void searchesAgreeWithPlainBfsWhereRulesAreSuppressedOrAskedFor() {
    forRandomLevels(
        (puzzle, random) -> {
          Game game = puzzle.newGame();
          List<Move> moves = Stream.generate(() -> randomMove(game, random)).limit(TURNS).toList();
          List<Change> changes =
              new ArrayList<>(RouteIdeas.firstMoves(puzzle, new Route(moves)).keySet());
          changes.removeIf(change -> random.nextInt(3) == 0);
          if (!changes.isEmpty() && changes.size() < Suppression.MOST_RULES) {
            Puzzle suppressed = Dependence.without(puzzle, changes);
            playThroughPackedStates(suppressed, Ages.KEPT, random);
            checkAgainstPlainBfs(suppressed, random);
            Puzzle itinerary = new Itinerary(puzzle, List.of(changes.get(0).rule()));
            playThroughPackedStates(itinerary, Ages.MERGED, random);
            checkAgainstPlainBfs(itinerary, random);
          }
        });
  }

  protected static void checkAgainstPlainBfs(Puzzle puzzle, Random random) {
    Reference.search(puzzle, REFERENCE_STATES)
        .filter(reference -> reference.certain() && puzzle.doubt().isEmpty())
        .ifPresent(
            reference -> {
              checkVerdict(puzzle, reference, Aim.ANY, 1 + random.nextInt(2));
              checkVerdict(puzzle, reference, Aim.SHORTEST, 1);
            });
  }

  @Test
  void theAnalyzerAgreesWithAPlainGraphOfAllStates() {
    AtomicInteger solvable = new AtomicInteger();
    int levels =
        forRandomLevels(
            (puzzle, random) -> solvable.addAndGet(AnalysisContract.check(puzzle, random) ? 1 : 0));
    assertFalse(levels > 100 && solvable.get() < levels / 30, "too few levels were compared");
  }

  private static void checkVerdict(Puzzle puzzle, Reference reference, Aim aim, int threads) {
    Limits limits = Limits.of(Duration.ofSeconds(30)).withThreads(threads);
    Verdict verdict = Solver.solve(puzzle, new Request(aim, limits));
    String context = aim + " gave " + verdict;
    if (verdict instanceof Verdict.Unknown unknown
        && unknown.reason().startsWith("nothing can be proved")) {
      // A search may meet an undefined turn that lies deeper than the reference had to look.
      assertTrue(unknown.lowerBound() <= reference.shortest().orElse(Integer.MAX_VALUE), context);
    } else if (reference.shortest().isEmpty()) {
      assertInstanceOf(Verdict.Unsolvable.class, verdict, context);
    } else {
      Verdict.Solved solved = assertInstanceOf(Verdict.Solved.class, verdict, context);
      int shortest = reference.shortest().getAsInt();
      assertTrue(solved.lowerBound() <= shortest && shortest <= solved.route().length(), context);
      assertTrue(solved.shortest() || aim == Aim.ANY || aim == Aim.POLISHED, context);
    }
  }
}
