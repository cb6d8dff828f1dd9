package tug.content.sokoban.guide;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tug.content.RuleSets;
import tug.content.sokoban.Rooms;
import tug.content.sokoban.Truth;
import tug.content.sokoban.board.Floor;
import tug.level.Level;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.state.Bounds;
import tug.state.MemoryBudget;

/** A foray may lose routes, but its deadlock tests and corral pruning are meant not to. */
class ForayTest {
  private static final long FIRST_SEED = Long.getLong("tug.seed", 1);
  private static final int LEVELS = Integer.getInteger("tug.levels", 300);

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aPatientOneWinsEitherWayJustIfThereIsAWin(boolean packs) {
    int solvable = 0;
    int spent = 0;
    for (long seed = FIRST_SEED; seed < FIRST_SEED + LEVELS; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      Level level = Rooms.random(random, "sokoban", 5, 5, 3);
      Puzzle puzzle = RuleSets.compile(level);
      if (puzzle.refutation().isPresent() || puzzle.guides().isEmpty()) {
        continue;
      }
      String rerun = "rerun with -Dtug.seed=" + seed + " -Dtug.levels=1";
      boolean winnable = new Truth(puzzle).movesLeft(puzzle.newGame().board()) != Bounds.DEAD;
      Workshop forward = new Workshop(Heading.forward(new Floor(level)));
      Workshop backward = new Workshop(forward.heading.reversed());
      // The impatient ones leave lines for the later ones to aim at and to set out from.
      for (int patience : new int[] {2, 2, Integer.MAX_VALUE}) {
        for (Workshop shop : List.of(forward, backward)) {
          Workshop other = shop == forward ? backward : forward;
          if (!packs && patience > 2) {
            other.line = List.of();
          }
          Foray.Fortune fortune = run(packs, shop, other, patience, random);
          if (fortune == Foray.Fortune.ARRIVED) {
            Route route =
                Speller.spell(forward.lone, shop == forward ? shop.line : Lists.reverse(shop.line));
            assertTrue(Replay.of(puzzle, route).won(), rerun);
          } else if (patience > 2 || fortune == Foray.Fortune.SPENT) {
            assertFalse(winnable, rerun);
            spent++;
          }
        }
      }
      solvable += winnable ? 1 : 0;
    }
    assertTrue(
        LEVELS < 300 || (solvable > 10 && spent > 10), solvable + " solvable, " + spent + " spent");
  }

  private static Foray.Fortune run(
      boolean packs, Workshop shop, Workshop other, int patience, Random random) {
    MemoryBudget budget = new MemoryBudget(1 << 24);
    Foray foray =
        packs
            ? new PackingForay(shop, other, patience, random, style(patience, random), budget)
            : new MatchingForay(shop, other, patience, random, budget);
    Foray.Fortune fortune;
    do {
      fortune = foray.advance();
    } while (fortune == Foray.Fortune.RUNNING);
    return fortune;
  }

  /** Only one that may break its packing order is sure to find any win that there is. */
  private static Style style(int patience, Random random) {
    return Stream.generate(() -> Style.random(random))
        .filter(style -> patience <= 2 || !style.keepsOrder())
        .findFirst()
        .orElseThrow();
  }
}
