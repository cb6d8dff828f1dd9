package tug.content.game.reachability;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.content.game.Sketch.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tug.content.game.solving.GamePuzzle;
import tug.format.route.Routes;
import tug.level.Level;
import tug.level.Move;
import tug.level.Piece;
import tug.state.Ages;
import tug.state.Position;

class GameRefutationTest {
  /** The flag and the rules are sealed in. The words at A, B and C are in the open. */
  private static final String VAULT =
      """
      . . . . . . . . .
      . A . B . C . . .
      . . . . . . wall wall wall
      . baba . . . . wall flag wall
      wall wall wall wall wall wall wall wall wall
      BABA IS YOU WALL IS STOP FLAG IS WIN
      """;

  private static String vault(String loose) {
    String[] words = loose.split(" ", -1);
    return VAULT.replace(" A . B . C ", " " + String.join(" . ", words) + " ");
  }

  private static void assertRefuted(String reason, String map) {
    assertEquals(Optional.of(reason), puzzle(map).refutation());
  }

  @Test
  void aMissingWord() {
    assertRefuted(
        "no WIN rule can ever be spelled: the level has no word WIN", "BABA IS YOU baba flag");
    assertRefuted(
        "no YOU rule can ever be spelled: the level has no word YOU", "FLAG IS WIN baba flag");
  }

  @Test
  void aWordInACorner() {
    assertRefuted(
        "no WIN rule can ever be spelled: the word WIN at (0,0) can never move, "
            + "and no noun and IS can be brought before it",
        """
        WIN . . . . .
        . . FLAG . IS .
        . baba . flag . .
        . . . BABA IS YOU
        """);
  }

  @Test
  void aWordThatIsWalledIn() {
    assertRefuted(
        "no WIN rule can ever be spelled: the word WIN at (7,3) can never move, "
            + "and no noun and IS can be brought before it",
        vault("FLAG IS flag").replace("wall flag", "wall WIN").replace("IS WIN", "IS RED"));
  }

  @Test
  void aWordAlongAnEdgeIsOfUseOnlyIfTheOthersCanJoinIt() {
    String map =
        """
        . . . WIN . .
        . . . . . .
        . baba . flag . .
        FLAG IS . BABA IS YOU
        """;
    assertRefuted(
        "no WIN rule can ever be spelled: the word WIN at (3,0) "
            + "can never be brought to follow a noun and IS",
        map);
    assertEquals(
        Optional.empty(), puzzle(map.replace(". . . . . .", ". FLAG IS . . .")).refutation());
  }

  @ParameterizedTest
  @ValueSource(strings = {". . .", "ROCK IS PUSH", "BABA IS MOVE", "BABA IS FLOAT", "BABA IS MORE"})
  void aSealedFlag(String loose) {
    assertRefuted(
        "YOU (baba) can never reach anything that could be WIN (flag), "
            + "and WALL IS STOP can never be broken",
        vault(loose));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "BABA IS SWAP",
        "WALL IS PUSH",
        "WALL IS WEAK",
        "WALL IS ROCK",
        "WALL IS EMPTY",
        "WALL IS TEXT",
        "WALL IS DONE",
        "WALL IS FALL",
        "WALL WRITE RED",
        "BABA IS FLAG",
        "BABA MAKE FLAG",
        "FLAG IS YOU",
        "LEVEL IS WIN",
        "LEVEL IS SHIFT",
        "TEXT IS ROCK",
        "ALL IS WIN"
      })
  void aWayIntoTheVault(String loose) {
    assertEquals(Optional.empty(), puzzle(vault(loose)).refutation());
  }

  @Test
  void aRuleInTheOpenCanBeBroken() {
    String map = vault("WALL IS STOP").replace("YOU WALL IS STOP", "YOU . . .");
    assertEquals(Optional.empty(), puzzle(map).refutation());
  }

  @Test
  void aRuleInACornerCanBeSpoiledFromTheFront() {
    String map =
        """
        . . . . WALL IS STOP
        . . X . . wall wall
        . baba . . . wall flag
        BABA IS YOU . FLAG IS WIN
        """;
    assertTrue(puzzle(map.replace("X", "RED")).refutation().isPresent());
    assertEquals(Optional.empty(), puzzle(map.replace("X", "NOT")).refutation());
    assertEquals(Optional.empty(), puzzle(map.replace("X", "LONELY")).refutation());
  }

  @Test
  void aDeadlyFenceHoldsUnlessYouCouldFloat() {
    String map =
        """
        BABA IS YOU . SKULL IS DEFEAT
        . . . . skull . .
        . baba . . skull . flag
        . . . . skull . .
        . . . . FLAG IS WIN
        """;
    assertRefuted(
        "YOU (baba) can never reach anything that could be WIN (flag), "
            + "and SKULL IS DEFEAT can never be broken",
        map);
    assertEquals(
        Optional.empty(),
        puzzle(map.replace(". . . . FLAG", "SKULL IS FLOAT . FLAG")).refutation());
  }

  @Test
  void aWinnerThatIsNotThereOrIsCancelled() {
    assertRefuted(
        "nothing can ever be WIN: there is no flag, and none can be made",
        "BABA IS YOU .\n. baba . .\nFLAG IS WIN .");
    assertRefuted(
        "nothing can ever be WIN: "
            + "each rule that could say so is cancelled for good, or is about nothing",
        "BABA IS YOU FLAG IS WIN\n. baba . flag . .\nFLAG IS NOT WIN . .");
  }

  @Test
  void theLargestBoardIsStillRefuted() {
    List<Piece> pieces = new ArrayList<>(List.of(new Piece("text_win", 0, 0)));
    List<String> words = List.of("baba", "is", "you", "flag", "rock", "push", "and");
    for (int i = 0; i < 700; i++) {
      pieces.add(new Piece(Piece.textName(words.get(i % 7)), 9 + i % 49, 9 + i / 49 * 3));
    }
    pieces.add(new Piece("baba", 100, 100));
    Level level = new Level("", "game", Level.MAX_SIDE, Level.MAX_SIDE, pieces);
    assertTrue(new GamePuzzle(level).refutation().orElseThrow().contains("WIN at (0,0)"));
  }

  @Test
  void pushingTheLastWinWordIntoACornerIsDeath() {
    Position position =
        puzzle(
                """
                . . WIN baba . .
                . . . FLAG IS .
                . flag . . . .
                . . . BABA IS YOU
                """)
            .newPosition(Ages.MERGED);
    position.game().turn(Move.LEFT);
    assertFalse(position.bounds().isDead(0));
    position.game().turn(Move.LEFT);
    assertTrue(position.bounds().isDead(0));
  }

  @Test
  void aFacingThatNothingReadsLeavesTheBoardSettled() {
    GamePuzzle puzzle =
        puzzle(
            """
            BABA IS YOU BELT IS SHIFT
            . baba . flag . rock+belt
            ROCK IS UP FLAG IS WIN
            """);
    Position position = puzzle.newPosition(Ages.MERGED);
    Routes.parse("WU", "game").moves().forEach(position.game()::turn);
    assertEquals(0, position.board().mark());
  }
}
