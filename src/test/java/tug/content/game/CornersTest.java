package tug.content.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.content.game.Sketch.objects;
import static tug.content.game.Sketch.play;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tug.api.Tug;
import tug.content.game.solving.GamePuzzle;
import tug.engine.Board;
import tug.engine.Game;
import tug.engine.Rulebook.Line;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;
import tug.state.Ages;
import tug.state.Position;

/** Points of the rules that no stored trace shows. */
class CornersTest {
  @ParameterizedTest
  @CsvSource({
    "ROCK IS PUSH ./ROCK IS NOT PUSH, ROCK IS PUSH",
    "ROCK IS PUSH ./ALL IS NOT PUSH, ROCK IS PUSH",
    "TEXT IS NOT PUSH, TEXT IS PUSH",
    "ROCK IS KEKE/ROCK IS ROCK, ROCK IS KEKE",
    "ROCK IS ROCK ./ROCK IS NOT ROCK, ROCK IS ROCK",
    "ROCK WRITE WIN ./ROCK IS NOT TEXT, ROCK WRITE WIN",
    "ROCK HAS KEY ./ROCK HAS NOT KEY, ROCK HAS KEY",
    "ROCK IS GROUP ./ROCK IS NOT GROUP, ROCK IS GROUP",
    "ROCK IS ALL ./ROCK IS NOT ALL, ROCK IS ALL",
    "ROCK IS RED AND BLUE/ROCK IS NOT RED ., ROCK IS RED",
    "ROCK IS PUSH . ./LONELY ROCK IS NOT PUSH, ''",
    "ALL IS PUSH KEKE/ROCK IS NOT PUSH, ''"
  })
  void cancelledRulesAreMarked(String map, String cancelled) {
    List<Line> lines = play(map, "").rules().lines();
    assertEquals(
        cancelled,
        String.join(",", lines.stream().filter(Line::cancelled).map(Line::text).toList()));
  }

  @Test
  void aCursorBringsItsBaseRule() {
    assertEquals(
        List.of("TEXT IS PUSH", "LEVEL IS STOP", "CURSOR IS SELECT"),
        play("cursor .", "").rules().lines().stream().filter(Line::base).map(Line::text).toList());
  }

  @Test
  void notAllCancelsOnlyAll() {
    assertEquals(
        "rock(0,2) baba(1,2)", objects(play("ROCK IS ALL ./ROCK IS NOT ALL/rock baba . .", "W")));
  }

  @Test
  void makersGoInTheOrderOfTheirNames() {
    assertEquals(
        "rock(0,2) baba(1,2) key(1,2) key(0,2)",
        objects(play("ROCK MAKE KEY/BABA MAKE KEY/rock baba .", "W")));
  }

  @Test
  void whatAllAddsComesAfterThePlainRules() {
    assertEquals(
        "key(0,3) box(0,3) key(0,3)",
        objects(play("BOX HAS ALL . ./BOX HAS KEY . ./BOX IS HOT AND MELT/box . . . .", "W")));
  }

  @Test
  void aLevelIconIsSomethingOtherThanARock() {
    assertEquals(
        Outcome.WON,
        play("BABA IS YOU . . ./BABA ON NOT ROCK IS WIN/baba+level . . . . .", "W").outcome());
  }

  @Test
  void theLastDirectionWordTurnsTheLevelEvenIfItSleeps() {
    String map = "LEVEL IS SHIFT AND LEFT AND RIGHT/TEXT IS FLOAT . . . ./?/. . rock . . . .";
    assertEquals("rock(3,3)", objects(play(map.replace("?", ". . . . . . ."), "WW")));
    assertEquals("rock(3,3)", objects(play(map.replace("?", "LEVEL IS SLEEP . . . ."), "WW")));
  }

  @ParameterizedTest
  @CsvSource({
    "KEKE IS UP . ./keke . . . .",
    "BELT IS SHIFT . ./belt:u+keke . . . .",
    "BELT IS SHIFT AND SLEEP/belt:u+keke . . . .",
    // The belt is set down under the sleeper, so only its turning of riders can act.
    "BELT IS SHIFT AND SLEEP/ROCK IS BELT . ./rock:u+keke . . . ."
  })
  void aSleeperIsTurned(String rest) {
    String map = "KEKE IS SLEEP AND YOU/KEKE FACING UP IS WIN/" + rest;
    assertEquals(Outcome.WON, play(map, "R").outcome());
  }

  @Test
  void theMoveTurnsASleepingLevelButNoOtherSleeper() {
    String level = "LEVEL IS SLEEP AND YOU/LEVEL IS SHIFT . ./. . keke . ./. . . . .";
    assertEquals("keke(1,2)", Sketch.objects(play(level, "L")));
    String keke = "KEKE IS SLEEP AND YOU/KEKE FACING LEFT IS WIN/keke . . . .";
    assertEquals(Outcome.PLAYING, play(keke, "L").outcome());
  }

  @ParameterizedTest
  @CsvSource({
    "'', WON",
    "'letter-palette: WIN STOP/', WON",
    "'letter-palette: STOP/', PLAYING",
    "'letter-palette:/', PLAYING"
  })
  void lettersSpellOnlyThePalette(String header, Outcome outcome) {
    assertEquals(
        outcome, play(header + "BABA IS YOU . ./BABA IS W I N/baba . . . .", "W").outcome());
  }

  @Test
  void lettersOutsideThePaletteSpellNoUnsupportedWord() {
    String map = "BABA IS YOU . . ./BABA IS text_3 D . ./baba . . . . .";
    assertEquals(Outcome.UNDEFINED, play(map, "").outcome());
    assertEquals(Outcome.PLAYING, play("letter-palette: WIN/" + map, "").outcome());
  }

  @Test
  void aGroupThatExcludesWhatIsOutsideItKeepsItsMembers() {
    String map =
        "NOT GROUP IS NOT GROUP/LONELY BABA IS GROUP ./GROUP IS YOU . ./FLAG IS WIN . ./"
            + "baba . flag . .";
    assertEquals("baba(2,4) flag(2,4)", objects(play(map, "RRR")));
  }

  @Test
  void aLevelThatIsYouCollectsBonuses() {
    assertEquals("rock(1,2)", objects(play("LEVEL IS YOU/KEY IS BONUS/key rock .", "W")));
  }

  @Test
  void anEmptyCellFacesOnlyTheWayThatItIsGiven() {
    String map = "EMPTY FACING ROCK IS KEY/X RED RED/RED . rock . RED";
    assertEquals("rock(2,2) key(1,2)", objects(play(map.replace("X", "EMPTY IS RIGHT"), "W")));
    Game undirected = play(map.replace("X", "RED RED RED"), "W");
    assertEquals("rock(2,2)", objects(undirected));
    assertEquals(Outcome.PLAYING, undirected.outcome());
  }

  @Test
  void rulesAreReadAfterObjectsTurn() {
    String map = "ROCK FACING UP IS WORD/ROCK IS UP . ./rock IS YOU AND WIN";
    assertEquals(Outcome.WON, play(map, "W").outcome());
  }

  @Test
  void aWordObjectCanBeWritten() {
    String map = "ALL IS WORD/ROCK WRITE flag/rock . .";
    assertTrue(play(map, "W").pieces().contains(new Piece("text_flag", 0, 2)));
  }

  @ParameterizedTest
  @CsvSource({
    // Of two blocked movers the first breaks, and the other is then no longer WEAK.
    "BABA IS YOU . ./BABA NEAR BABA IS WEAK/baba baba . . ., D",
    // The rock gives up just before the one that blocks it breaks.
    "ROCK IS YOU AND FLOAT/BABA IS YOU AND STOP/BABA IS WEAK . ./. . . rock baba, R",
    // The first NOT may take the object that the second needs.
    "BABA ON NOT ROCK AND NOT KEKE IS YOU/baba+flag+keke . . . . . . . ., R",
    // If the key is pushed first it is held up; if the rock is, it breaks and frees the key.
    "BABA IS YOU . . ./ROCK AND KEY IS PUSH ./ROCK IS WEAK . . ./LONELY KEY IS WEAK . ./"
        + ". . . . baba key+rock, R",
    "ROCK IS ALL AND KEKE/rock . . . ., W",
    // Only the first of the things that it would push is tried.
    "KEKE FEAR ROCK/rock keke rock, W",
    // A plain rule that is asked first spares the others, which may ask too many more.
    "BABA IS YOU . ./BABA FEELING YOU IS WEAK/baba . . . ., R",
    // What the level eats first is no longer there for its other rule to see.
    "LEVEL EAT ROCK . ./LEVEL ON ROCK EAT BABA/baba rock . . ., W",
    // The one in front is both pushed and steered, which leave it facing opposite ways.
    "BABA IS YOU AND PUSH/BABA IS REVERSE . ./ROCK IS PUSH . ./baba baba rock . ., L",
    // A condition that only repeats a direction still has a vote.
    "ROCK IS KEKE . ./KEKE IS UP AND LEFT/KEKE NEAR KEKE IS UP/rock rock . . ., W",
    // Whichever veto is asked first may spare the other from reading a random facing.
    "EMPTY IS ROCK RED RED RED/ROCK IS WIN RED RED RED/LONELY ROCK IS NOT WIN RED/"
        + "ROCK FACING UP IS NOT WIN/ROCK IS YOU RED RED ., W"
  })
  void aTurnThatAgeCouldDecideSaysSo(String map, String move) {
    assertTrue(play(map, move).ageMattered());
  }

  @Test
  void aStateKeepsTheOrderInWhichStackedWordsArrivedUntilAWordMoves() {
    // The older BLUE is listed after PINK, as its belt is the younger. BEST is in no run of text.
    String map =
        "BABA IS YOU ./BELT IS SHIFT ./. . belt:d@2+BLUE ./KEKE IS . ./. . belt:u+PINK ./"
            + ". . . ./baba BEST . .";
    Position position = Sketch.puzzle(map).newPosition(Ages.KEPT);
    Game game = position.game();
    game.turn(Move.WAIT);
    int[] key = new int[position.codec().room()];
    position.unpack(key, 0, position.codec().pack(Board.NONE, key, 0), 0);
    assertEquals(List.of("KEKE IS PINK", "KEKE IS BLUE"), rulesOfKeke(game));
    game.turn(Move.RIGHT);
    assertEquals(List.of("KEKE IS BLUE", "KEKE IS PINK"), rulesOfKeke(game));
  }

  private static List<String> rulesOfKeke(Game game) {
    return game.rules().lines().stream()
        .map(Line::text)
        .filter(text -> text.startsWith("KEKE"))
        .toList();
  }

  @Test
  void hasStopsOnceTheLevelIsTooComplex() {
    String keys = String.join("+", Collections.nCopies(6, "KEY"));
    String rocks = String.join("/", Collections.nCopies(100, "rock rock rock rock rock"));
    Game game = play("ROCK IS OPEN AND SHUT/ROCK HAS " + keys + " . ./" + rocks, "W");
    assertEquals(Outcome.ENDED, game.outcome());
    assertTrue(game.board().population() <= 2_000, "made " + game.board().population());
  }

  @Test
  void theOrderOfLinksBetweenGroupsCountsAsAge() {
    String rest =
        """
        BABA   IS YOU
        KEKE   IS GROUP
        ROCK   IS GROUP2
        GROUP3 IS WIN
        baba   .  keke
        """;
    String joinsFirst = "GROUP IS GROUP2\nGROUP2 IS GROUP3\n";
    String joinsLast = "GROUP2 IS GROUP3\nGROUP IS GROUP2\n";
    for (String links : List.of(joinsFirst, joinsLast, "GROUP IS GROUP2\n")) {
      Game game = new GamePuzzle(Tug.parse(links + rest)).newGame();
      game.turn(Move.RIGHT);
      assertEquals(links.contains("GROUP3"), game.ageMattered(), links);
      game.turn(Move.RIGHT);
      assertEquals(links.equals(joinsFirst), game.outcome() == Outcome.WON, links);
    }
  }
}
