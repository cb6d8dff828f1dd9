package tug.content.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tug.api.Tug;
import tug.content.Seeds;
import tug.content.game.setup.CompiledLevel;
import tug.content.game.setup.Shortcut;
import tug.content.game.setup.Vocabulary;
import tug.content.game.solving.GamePuzzle;
import tug.content.game.turn.Turn;
import tug.content.game.words.Declarations;
import tug.engine.Game;
import tug.level.Level;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;

/** Crowds take most shortcuts of a turn, and drift into rare shapes only over many moves. */
class CrowdsTest {
  private static final int MOVES = 30;

  @Test
  void aCrowdEndsUpAsInAGameWithNoShortcuts() {
    Seeds.forLevels(1_500, RandomCrowds::draw, CrowdsTest::compare);
  }

  @Test
  void stacksAreTooComplexWithNoVerbAmongThem() {
    List<Piece> pieces =
        new ArrayList<>(
            List.of(
                new Piece("text_baba", 0, 0),
                new Piece("text_is", 1, 0),
                new Piece("text_you", 2, 0)));
    for (int x = 0; x < 13; x++) {
      pieces.add(new Piece("text_rock", x, 2));
      pieces.add(new Piece("text_push", x, 2));
    }
    assertEquals(
        Outcome.ENDED, new GamePuzzle(new Level("", "game", 13, 3, pieces)).newGame().outcome());
  }

  @Test
  void likesRaceToFallWhereTheCellThatOneLeavesIsSolid() {
    Level level =
        Tug.parse(
            """
        BABA  IS FALL
        EMPTY IS STOP
        baba  .  .
        baba  .  .
        rock  .  .
        """);
    Game game = new GamePuzzle(level).newGame();
    game.turn(Move.WAIT);
    assertTrue(game.ageMattered());
  }

  @Test
  void emptyCellsThatPushStillAskAConditionWithNoAnswer() {
    Level level =
        Tug.parse(
            """
            EMPTY FACEDBY ROCK IS YOU
            EMPTY NEAR    WALL IS ROCK
            EMPTY IS      YOU  .  .
            .     .       .    .  .
            wall  .       .    .  .
            """);
    for (int seed = 0; seed < 10; seed++) {
      compare(level, new Random(seed));
    }
  }

  private static void compare(Level level, Random random) {
    Vocabulary words = new GamePuzzle(level).compiled.cast.vocabulary;
    Set<Shortcut> shortcuts = Shortcut.modelling(words);
    shortcuts.remove(Shortcut.UNREAD_FACINGS);
    Turn quick = new Turn(new CompiledLevel(level, words, shortcuts), Declarations.ALL);
    Turn plain = new Turn(new CompiledLevel(level, words, Set.of()), Declarations.ALL);
    for (int left = MOVES; left > 0 && plain.outcome() == Outcome.PLAYING; left--) {
      Move move = plain.moves().get(random.nextInt(plain.moves().size()));
      quick.turn(move);
      plain.turn(move);

      assertEquals(plain.outcome(), quick.outcome());
      // An undefined turn stops wherever it is, and nothing is played on from it.
      if (plain.outcome() != Outcome.UNDEFINED) {
        assertEquals(plain.pieces(), quick.pieces());
        assertEquals(plain.rules().copies(), quick.rules().copies());
      }
    }
  }
}
