package tug.content.game;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tug.content.Seeds;
import tug.content.Walk;
import tug.content.Walk.Claim;
import tug.level.Level;

/** Holds every {@link Shortcut} to a game that takes none, along random walks. */
class AssumptionsTest {

  static void walk(Level level, Random random, Multiset<Claim> tested) {
    GamePuzzle puzzle = new GamePuzzle(level);
    Turn plain = new Turn(new GamePuzzle(level, puzzle.cast.vocabulary, Set.of()));
    Optional<Forecast> forecast = Forecast.of(puzzle);
    new Walk(puzzle, plain, Walk.Aging.TRACELESS, random, tested)
        .run(game -> forecast.ifPresent(all -> ForecastTest.assertForeseen(puzzle, all, plain)));
  }

  @Test
  void everyAssumptionHoldsAlongRandomWalks() {
    Multiset<Claim> tested = EnumMultiset.create(Claim.class);
    int levels =
        Seeds.forLevels(
            3_000, RandomGameLevels::drawAny, (level, random) -> walk(level, random, tested));
    for (Claim claim : Claim.values()) {
      assertTrue(levels < 1_000 || tested.count(claim) > levels / 20, "too few of " + tested);
    }
  }
}
