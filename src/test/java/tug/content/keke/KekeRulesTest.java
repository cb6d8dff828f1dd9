package tug.content.keke;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.content.keke.Maps.play;
import static tug.content.keke.Maps.puzzle;
import static tug.content.keke.Maps.things;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tug.content.RuleSets;
import tug.engine.Game;
import tug.engine.Rulebook;
import tug.level.Dir;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;
import tug.state.Ages;

class KekeRulesTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          the edge blocks                     | B12/b..           | LD  | baba(0,1)
          a border blocks a step and a push   | B12/R15/b_./r../_.. | RD | baba(0,2) border(1,2) rock(0,3) border(0,4)
          a border is never a bystander       | B12/B14/b._       | R   | border(2,2)
          things are pushed in rows           | B12./R15./brr.    | RR  | baba(1,2) rock(2,2) rock(3,2)
          STOP beats PUSH                     | B12/R15/R16/br.   | R   | baba(0,3) rock(1,3)
          a YOU whose step is later blocks    | B12/bb.           | R   | baba(0,1) baba(2,1)
          a YOU whose step is earlier leads   | B12/.bb           | L   | baba(0,1) baba(1,1)
          rules order the steps before ages   | K12/B12/bk.       | R   | baba(1,2) keke(2,2)
          a pushed YOU does not step again    | B12./B15./bb..    | R   | baba(1,2) baba(2,2)
          a mover blocks                      | B12/K17/.bk       | R   | baba(1,2) keke(2,2)
          a blocked mover turns and stays     | K17/.k.           | WWW | keke(1,1)
          a mover steps onto a YOU            | B12/K17/kb.       | W   | keke(1,2) baba(1,2)
          a pushed mover turns round          | B12./K17./K15./bk.. | RD | baba(1,3) keke(1,3)
          the killer dies too                 | B12/S14/bsf       | R   | flag(2,2)
          a sinker takes any other thing      | B12/G10/R15/brg   | R   | baba(1,3)
          the hot one dies too                | B12/L18/B19/blf   | R   | flag(2,3)
          loading brings no hazard            | B18/B19/b..       | ''  | baba(0,2)
          a wait brings hazards               | B18/B19/b..       | W   | ''
          transformations chain in order      | R1F/F1K/r..       | ''  | keke(0,2)
          but not against it                  | F1K/R1F/r..       | ''  | flag(0,2)
          the first transformation takes all  | R1K/R1F/r..       | ''  | keke(0,2)
          A IS A shields                      | R1R/R1F/r..       | ''  | rock(0,2)
          but not a kind that never existed   | R1K./K1K./K1F./r... | '' | flag(0,3)
          unless one did                      | R1K./K1K./K1F./r..k | '' | keke(3,3) keke(0,3)
          a walk brings no reading            | F1K/R1F/B12/rb.   | R   | baba(2,3) flag(0,3)
          a moved word brings one             | F1K./R1F./B12./rb5. | R | baba(2,3) keke(0,3)
          two moved words bring two           | K1V../F1K../R1F../B12../rb55. | R | baba(2,4) love(0,4)
          a transformed thing faces right     | B12../K17../B1.../..K../..b.. | UW | keke(3,3)
          named twice, it hits its like       | B12./G10./R15./R10./brgg | R | baba(1,4)
          """)
  void playsAsTheSimulatorDoes(String point, String map, String moves, String things) {
    assertEquals(things, things(play(moves, map.split("/", -1))), point);
  }

  @Test
  void aRockOnAYoungerFloorStopsBeingAnObstacleAtTheNextSettling() {
    String[] rows = {"B12..", "R15..", "bro..", ".5...", "....."};
    assertEquals("baba(2,2) rock(3,2) floor(2,2)", things(play("RR", rows)));
    assertEquals("baba(2,2) rock(2,2) floor(2,2)", things(play("RDUR", rows)));
  }

  @Test
  void textPushedOntoAYouThatWalksOffSpellsNothing() {
    assertTrue(play("R", "B12.", "..F.", "..1.", "b3..").rules().active().contains("FLAG IS WIN"));
    assertFalse(play("R", "B12.", "..F.", "..1.", "b3b.").rules().active().contains("FLAG IS WIN"));
  }

  @Test
  void aNewKillBitesOnlyInTheNextTurn() {
    String[] rows = {"B12", "B1.", "..4", "..b"};
    assertEquals("baba(2,2)", things(play("U", rows)));
    assertEquals("", things(play("UW", rows)));
  }

  @Test
  void aNewWinCountsAtOnce() {
    Game game = play("U", "B12", "B1.", "..3", "..b");
    assertEquals(Outcome.WON, game.outcome());
    assertEquals(List.of(new Piece("baba", 2, 2, Dir.UP)), game.winners());
  }

  @Test
  void aWinIsJudgedAfterATurnEvenAWait() {
    assertEquals(Outcome.PLAYING, play("", "B12", "B13", "b..").outcome());
    assertEquals(Outcome.WON, play("W", "B12", "B13", "b..").outcome());
  }

  @Test
  void aSinkerThatHasJustKilledStillSinksWhatLiesWithIt() {
    Level level = Maps.level("B12..", "G10..", "bg.gf");
    List<Piece> pieces = new ArrayList<>(level.pieces());
    pieces.add(new Piece("grass", 1, 2));
    Game game = RuleSets.compile(level.withPieces(pieces)).newGame();
    game.turn(Move.RIGHT);
    // The goop is named twice, so the other goop goes too.
    assertEquals("flag(4,2)", things(game));
    assertTrue(game.ageMattered());
  }

  @Test
  void aThingOffTheRosterStaysStopOnceItHasBeen() {
    // A lone keke melts itself, and its second naming strikes the wall from the roster.
    String[] rows = {"K18K19", "B12..k", "......", "W16...", "..bw.."};
    assertEquals("baba(2,4) wall(3,4)", things(play("UDR", rows)));
    rows[1] = "B12...";
    assertEquals("baba(3,4) wall(3,4)", things(play("UDR", rows)));
  }

  @Test
  void aThingOffBothListsIsGoneButStillBlocks() {
    // Two sinkers make two pairs, so the other rock is struck from both lists.
    String[] rows = {"B12R15", "R10K10", "brk.r."};
    assertEquals("baba(3,2)", things(play("RRRR", rows)));
  }

  @Test
  void rulesAreListedWithYouFirst() {
    Rulebook rules = play("", "R15", "K12", "B12", "R15").rules();
    assertEquals(
        List.of("KEKE IS YOU", "BABA IS YOU", "ROCK IS PUSH"),
        rules.lines().stream().map(Rulebook.Line::text).toList());
    assertEquals(Set.of(), play("", "21B", "B11").rules().active());
  }

  @ParameterizedTest
  @CsvSource({
    "text_pull, 'the word PULL at (1,0) is not part of the keke rules'",
    "door, 'the object door at (1,0) is not part of the keke rules'"
  })
  void anObjectOutsideTheVocabularyIsAnError(String name, String message) {
    Level level = new Level("", "keke", 2, 1, List.of(new Piece(name, 1, 0)));
    assertEquals(
        message, assertThrows(LevelException.class, () -> RuleSets.compile(level)).getMessage());
  }

  @Test
  void thereIsNoPullMove() {
    assertThrows(LevelException.class, () -> play("", "B12").turn(Move.PULL_UP));
  }

  @ParameterizedTest
  @CsvSource({
    "F13/f.b, nothing is YOU",
    "B12./b..f, no WIN rule",
    "3.B12/.F1../b...f, no WIN rule",
    "K17../F13../k...f, no YOU rule"
  })
  void someLevelsNeedNoSearch(String map, String reason) {
    assertTrue(puzzle(map.split("/", -1)).refutation().orElseThrow().startsWith(reason));
  }

  @Test
  void theBoundCountsWalkingAndSpelling() {
    assertEquals(5, movesLeft("B12..F13", "b....f.."));
    assertEquals(4, movesLeft("B12.....", "........", "F1....3b", "......f."));
  }

  private static int movesLeft(String... rows) {
    return puzzle(rows).newPosition(Ages.KEPT).bounds().movesLeft();
  }
}
