package tug.content.game;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tug.content.Seeds;
import tug.content.Walk;
import tug.content.Walk.Claim;
import tug.content.game.reachability.RelaxedReachability;
import tug.content.game.reachability.RelaxedReachabilityTest;
import tug.content.game.setup.Cast;
import tug.content.game.setup.CompiledLevel;
import tug.content.game.setup.Shortcut;
import tug.content.game.setup.Vocabulary;
import tug.content.game.solving.GamePuzzle;
import tug.content.game.turn.Turn;
import tug.content.game.words.Declarations;
import tug.engine.Board;
import tug.engine.Grid;
import tug.level.Dir;
import tug.level.Level;

/** Holds every {@link Shortcut} to a game that takes none, along random walks. */
class AssumptionsTest {

  private static final int SCATTERINGS = 12;
  private static final int TURNS_A_SCATTERING = 2;

  static void walk(Level level, Random random, Multiset<Claim> tested) {
    GamePuzzle puzzle = new GamePuzzle(level);
    Vocabulary words = puzzle.compiled.cast.vocabulary;
    Turn plain = new Turn(new CompiledLevel(level, words, Set.of()), Declarations.ALL);
    // An object that is set down by hand is not yet known to be WORD.
    if (words.has("WORD") || random.nextInt(3) == 0) {
      Optional<RelaxedReachability> reachability = RelaxedReachabilityTest.of(puzzle);
      new Walk(puzzle, plain, Walk.Aging.TRACELESS, random, tested)
          .run(
              game ->
                  reachability.ifPresent(
                      all -> RelaxedReachabilityTest.assertForeseen(puzzle, all, plain)));
      return;
    }
    // All but relaxed reachability must hold on any board, and a walk soon settles into a few.
    Set<Shortcut> others = Shortcut.modelling(words);
    others.remove(Shortcut.REACHABILITY);
    GamePuzzle anyBoard = new GamePuzzle(new CompiledLevel(level, words, others), Declarations.ALL);
    Walk walk = new Walk(anyBoard, plain, Walk.Aging.TRACELESS, random, tested);
    for (int i = 0; i < SCATTERINGS; i++) {
      long seed = random.nextLong();
      walk.walk(TURNS_A_SCATTERING, board -> scatter(puzzle, board, new Random(seed)), game -> {});
    }
  }

  /** Replaces the objects by a few or by a crowd, close together at the bottom left. */
  private static void scatter(GamePuzzle puzzle, Board board, Random random) {
    Cast cast = puzzle.compiled.cast;
    for (int id = 0; id < board.idCount(); id++) {
      if (board.exists(id) && !cast.isText(board.kind(id))) {
        board.remove(id);
      }
    }
    Grid grid = board.grid();
    int width = 1 + random.nextInt(Math.min(4, grid.width()));
    int height = 1 + random.nextInt(2);
    int baba = cast.subjectNamed("BABA");
    boolean oneBaba = random.nextBoolean();
    for (int i = 0, count = 1 + random.nextInt(8); i < count; i++) {
      int kind = i == 0 ? baba : random.nextInt(Cast.FIRST_MEMBER, cast.firstSpelled);
      int cell = grid.cell(random.nextInt(width), grid.height() - 1 - random.nextInt(height));
      int likes = 0;
      for (int id = board.firstAt(cell); id != Board.NONE; id = board.nextAt(id)) {
        likes += board.kind(id) == kind ? 1 : 0;
      }
      if (likes < puzzle.level().setting().stackLimit() && (i == 0 || kind != baba || !oneBaba)) {
        board.create(kind, cell, random.nextInt(Dir.COUNT));
      }
    }
  }

  @Test
  void everyAssumptionHoldsAlongRandomWalks() {
    Multiset<Claim> tested = ConcurrentHashMultiset.create();
    int levels =
        Seeds.forLevels(
            1_800, AssumptionsTest::draw, (level, random) -> walk(level, random, tested));
    for (Claim claim : Claim.values()) {
      assertTrue(levels < 1_000 || tested.count(claim) > levels / 20, "too few of " + tested);
    }
  }

  private static Level draw(Random random) {
    return random.nextInt(6) == 0 ? RandomCrowds.draw(random) : RandomGameLevels.drawAny(random);
  }
}
