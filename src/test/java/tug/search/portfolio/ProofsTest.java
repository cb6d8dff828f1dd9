package tug.search.portfolio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tug.api.Tug;
import tug.content.Faulty;
import tug.content.Reference;
import tug.content.RuleSets;
import tug.content.Seeds;
import tug.content.game.RandomGameLevels;
import tug.engine.Game;
import tug.level.Dir;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.Limits;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.Searches;
import tug.search.exact.ExactStrategy;
import tug.search.novelty.NoveltySearch;
import tug.search.novelty.NoveltyStrategy;
import tug.search.novelty.Ordering;
import tug.state.Ages;
import tug.state.Position;

/**
 * Each search that can end in a proof, on its own. In the default mix the first to finish hides the
 * others, and relaxed reachability hides them all.
 */
class ProofsTest {
  private static final Path FAULTS = Path.of("src/test/resources/tug/content/game/faults");
  private static final Limits LIMITS = Limits.ofTurns(200_000).withMemoryBytes(1 << 24);

  @ParameterizedTest
  @CsvSource({
    "unflooded.tug, 1, 3",
    "unflooded.tug, 2, 3",
    "unflooded.tug, 3, 5",
    "unflooded.tug, 4, 3",
    "assumptions.tug, 1, 2",
    "assumptions.tug, 2, 3",
    "assumptions.tug, 3, 4",
    "assumptions.tug, 4, 2",
    "assumptions.tug, 5, 2"
  })
  void aLevelThatStrainsAnAssumptionHasItsTrueLength(String file, int position, int length) {
    Puzzle puzzle = RuleSets.compile(Tug.load(FAULTS.resolve(file)).get(position - 1));
    Verdict[] verdicts = verdictsOf(puzzle, OptionalInt.of(length));
    assertEquals(3, verdicts.length);
    for (Verdict verdict : verdicts) {
      assertTrue(verdict instanceof Verdict.Solved, verdict::toString);
    }
  }

  @Test
  void noSearchContradictsPlainSearch() {
    Multiset<Boolean> bySolvability = ConcurrentHashMultiset.create();
    int levels =
        Seeds.forLevels(
            600,
            RandomGameLevels::drawAny,
            (level, random) -> {
              Puzzle puzzle = RuleSets.compile(level);
              Reference.search(puzzle, 200)
                  .filter(Reference::certain)
                  .ifPresent(
                      plain -> {
                        bySolvability.add(plain.shortest().isPresent());
                        verdictsOf(puzzle, plain.shortest());
                      });
            });
    for (boolean solvable : List.of(true, false)) {
      int count = bySolvability.count(solvable);
      assertFalse(levels > 100 && count < levels / 20, "only " + count + " levels were compared");
    }
  }

  /** Unpacking may give like objects each other's ids, so that the root seems another partition. */
  @Test
  void noveltySearchCanStartInMidRoute() {
    Seeds.forLevels(
        1_500,
        RandomGameLevels::drawAny,
        (level, random) -> {
          Puzzle puzzle = RuleSets.compile(level);
          Route played = new Route(random.ints(8, 0, Dir.COUNT).mapToObj(Move::step).toList());
          Game plain = Replay.of(puzzle, played).game();
          if (plain.outcome() == Outcome.PLAYING) {
            Findings findings = Searches.findings(after(played, puzzle));
            Ordering ordering = Ordering.numbered(puzzle, random.nextInt(4));
            NoveltySearch search = new NoveltySearch(findings, ordering, Ages.KEPT, LIMITS, 1);
            if (search.run(2_000, Deadline.of(LIMITS)) == NoveltySearch.Halt.EXHAUSTED
                && search.expander.undefinedTurn() == null) {
              Reference.search(plain, 200)
                  .ifPresent(rest -> assertEquals(OptionalInt.empty(), rest.shortest()));
            }
          }
        });
  }

  private static Puzzle after(Route played, Puzzle puzzle) {
    UnaryOperator<Position> playOn =
        position -> {
          played.moves().forEach(position.game()::replay);
          return position;
        };
    return new Faulty(puzzle, playOn, Optional.empty());
  }

  /** Those of BFS, A* and novelty search, each of which must agree with the true length. */
  private static Verdict[] verdictsOf(Puzzle puzzle, OptionalInt shortest) {
    if (puzzle.newGame().outcome() != Outcome.PLAYING) {
      return new Verdict[0];
    }
    Verdict[] verdicts =
        Stream.of(ExactStrategy.BFS, ExactStrategy.ASTAR, new NoveltyStrategy())
            .map(strategy -> Searches.run(strategy, puzzle, LIMITS))
            .map(findings -> findings.verdict(false, Deadline.never()))
            .toArray(Verdict[]::new);
    for (Verdict verdict : verdicts) {
      int length = shortest.orElse(Integer.MAX_VALUE);
      if (verdict instanceof Verdict.Solved solved) {
        assertTrue(solved.lowerBound() <= length, verdict::toString);
        assertTrue(solved.route().length() >= length, verdict::toString);
      } else if (verdict instanceof Verdict.Unknown unknown) {
        // A search may meet a turn of chance that plain search took, or did not get to.
        // And a level that plain search won soon may be too large for one in another order.
        assertTrue(
            shortest.isPresent()
                || unknown.reason().startsWith("nothing can be proved")
                || (verdict.equals(verdicts[2]) && noveltyEndsOnlyWithAgesKept(puzzle)),
            verdict::toString);
        assertTrue(unknown.lowerBound() <= length, verdict::toString);
      } else {
        assertEquals(OptionalInt.empty(), shortest, verdict::toString);
      }
    }
    return verdicts;
  }

  /**
   * Novelty search goes on with merged ages after they have mattered, since it replays its route.
   * That can lead to endless boards which no play reaches.
   */
  private static boolean noveltyEndsOnlyWithAgesKept(Puzzle puzzle) {
    NoveltySearch search =
        new NoveltySearch(
            Searches.findings(puzzle), Ordering.numbered(puzzle, 0), Ages.KEPT, LIMITS, 0);
    return search.run(LIMITS.turns(), Deadline.of(LIMITS)) == NoveltySearch.Halt.EXHAUSTED
        && search.expander.ageMattered();
  }
}
