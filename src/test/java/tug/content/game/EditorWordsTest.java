package tug.content.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.content.game.Sketch.objects;
import static tug.content.game.Sketch.playPadded;
import static tug.content.game.Sketch.solvePadded;

import com.google.common.collect.Lists;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tug.api.Play;
import tug.api.Tug;
import tug.content.RuleSets;
import tug.engine.Game;
import tug.engine.Kinds;
import tug.format.route.Routes;
import tug.heuristic.DomainFeatures;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;
import tug.puzzle.Puzzle;
import tug.report.analysis.Story;
import tug.search.Verdict;
import tug.state.Ages;
import tug.state.Position;

/** What search promises for the editor's words, and corners that no stored trace shows. */
class EditorWordsTest {
  private static Level level(String map) {
    return Tug.parse(Sketch.padded(map).replace('/', '\n'));
  }

  @ParameterizedTest
  @CsvSource({
    "BABA IS YOU/FLAG IS WIN/WALL IS STOP/BABA EAT WALL/baba wall flag, RR",
    "BABA IS YOU/IDLE FLAG IS WIN/baba flag, RW",
    "BABA IS YOU/BABA WITHOUT ROCK IS WIN/ROCK IS WEAK/baba . rock, RR",
    "BABA IS YOU AND PHANTOM/FLAG IS WIN/WALL IS STOP/baba wall flag, RR",
    "BABA IS YOU AND REVERSE/FLAG IS WIN/baba . flag, LL",
    "BABA IS YOU/FLAG IS WIN/FLAG FEAR BABA/baba . flag ., RRR",
    "BABA IS YOU/POWERED FLAG IS WIN/BABA ON ROCK IS POWER/baba . rock+flag, RR"
  })
  void theShortestRouteIsFoundAndProved(String map, String moves) {
    Verdict.Solved solved = assertInstanceOf(Verdict.Solved.class, solvePadded(map));
    assertEquals(moves, solved.route().toString());
    assertTrue(solved.shortest());
  }

  /** Each of these rules asks all the others, so to go on after the first would take minutes. */
  @Test
  void aTurnStopsAskingOnceItsConditionsHaveGoneTooDeep() {
    Game game = playPadded("BABA IS YOU baba" + "/TEXT FEELING MOVE IS MOVE".repeat(240), "R");
    assertEquals(Outcome.UNDEFINED, game.outcome());
    assertEquals("too many conditions depend on each other", game.reason());
  }

  @Test
  void withNothingToSteerAWaitAndAStepStillDiffer() {
    String map = "NOT IDLE KEKE IS MOVE/FLAG IS WIN/keke BABA . IS YOU/baba+flag";
    assertEquals(1, assertInstanceOf(Verdict.Solved.class, solvePadded(map)).route().length());
  }

  @ParameterizedTest
  @CsvSource({"OFTEN WALL IS SWAP, chance", "WALL IS CHILL, chance", "KEKE IS BACK, BACK"})
  void whatSearchCannotFollowLeavesALostLevelUnknown(String rule, String reason) {
    String map = "BABA IS YOU RED/WALL IS STOP RED/%s/baba wall keke";
    Verdict verdict =
        solvePadded(map.formatted(rule + " RED") + " flag/wall wall wall wall/FLAG IS WIN");
    assertTrue(assertInstanceOf(Verdict.Unknown.class, verdict).reason().contains(reason));
  }

  @Test
  void searchAvoidsATurnThatMakesSomethingThatIsBack() {
    String map = "BABA IS YOU/KEKE MAKE ROCK/ROCK ON KEKE IS BACK/baba keke";
    Game searched = Sketch.puzzle(Sketch.padded(map)).newPosition(Ages.KEPT).game();
    searched.turn(Move.WAIT);
    assertTrue(searched.reason().contains("BACK"), searched.reason());
    assertEquals(Outcome.PLAYING, playPadded(map, "W").outcome());
  }

  @Test
  void searchPlaysAWonTurnOutThoughItMakesWhatIsBack() {
    String map = "LEVEL IS YOU/FLAG IS WIN/KEKE MAKE ROCK/ROCK IS BACK/keke flag keke";
    Game searched = Sketch.puzzle(Sketch.padded(map)).newPosition(Ages.KEPT).game();
    searched.turn(Move.WAIT);
    assertEquals(Outcome.WON, searched.outcome());
    assertEquals(Sketch.objects(playPadded(map, "W")), Sketch.objects(searched));
  }

  @Test
  void theOrderOfBirthsMayDecideWhatIsBack() {
    String map = "BABA IS YOU/KEKE IS ROCK/ROCK NEAR KEKE IS BACK/baba . keke . . keke";
    Game searched = Sketch.puzzle(Sketch.padded(map)).newPosition(Ages.MERGED).game();
    searched.turn(Move.WAIT);
    assertTrue(searched.ageMattered());
  }

  @Test
  void anUnsupportedWordStopsOnlyTheTurnThatNeedsIt() {
    String map = "BABA IS YOU/FLAG IS WIN/ROCK IS . text_3d baba flag";
    assertEquals(1, assertInstanceOf(Verdict.Solved.class, solvePadded(map)).route().length());
    assertEquals(Outcome.UNDEFINED, playPadded(map, "L").outcome());
    assertInstanceOf(Verdict.Unknown.class, solvePadded(map.replace("FLAG IS WIN", "RED")));
    assertThrows(LevelException.class, () -> solvePadded("BABA IS YOU/ROCK IS text_3d/baba"));
  }

  @Test
  void undoCutsShortTheHistoryThatBackReplays() {
    String map = "BABA IS YOU/ROCK IS PUSH/ROCK ON FLAG IS BACK/baba rock . flag";
    Play straight = Tug.play(level(map));
    straight.move("RRWWW");
    Play undone = Tug.play(level(map));
    undone.move("RLL");
    undone.undo();
    undone.undo();
    undone.move("RWWW");
    assertEquals(straight.pieces(), undone.pieces());
    assertTrue(straight.pieces().contains(new Piece("rock", 2, 3)));
  }

  @ParameterizedTest
  @CsvSource({
    "BABA IS YOU/BABA EAT ROCK/baba rock, R, has rock eaten",
    "ROCK IS BOOM AND BOOM/./rock keke, W, blows up keke and rock",
    "BABA IS YOU AND PHANTOM/baba, L, loses baba over the edge"
  })
  void theStoryTellsWhatBecameOfThings(String map, String move, String told) {
    Story story = Story.of(RuleSets.compile(level(map)), Routes.parse(move, "game"));
    assertEquals(List.of(told), Lists.transform(story.events(), Story.Event::text));
  }

  @Test
  void aPhantomOutsideTheBoardCanComeBackInTheSameTurn() {
    String map = "BABA IS YOU AND PHANTOM/BABA IS NUDGERIGHT/baba";
    assertEquals("baba(0,2)", objects(playPadded(map, "L")));
  }

  @Test
  void aSafeLevelThatIsSinkIsKnownToDestroyAllInIt() {
    String map =
        "BABA IS YOU AND SAFE/LEVEL IS SINK AND SAFE/WALL IS STOP/FLAG IS WIN AND SAFE/baba wall flag";
    assertTrue(Sketch.puzzle(Sketch.padded(map)).refutation().isEmpty());
  }

  @ParameterizedTest
  @ValueSource(strings = {"BABA EAT ROCK", "IDLE BABA IS WIN", "BABA WITHOUT ROCK IS WIN"})
  void subgoalsThinkOfTheNewSentences(String sentence) {
    Puzzle puzzle = Sketch.puzzle("BABA . ROCK . IS . WIN . EAT . IDLE . WITHOUT");
    Position position = puzzle.newPosition(Ages.MERGED);
    Kinds kinds = position.board().kinds();
    DomainFeatures features = puzzle.newFeatures(position);
    IntList atHand =
        IntArrayList.toList(
            IntStream.range(0, kinds.count()).filter(kind -> position.board().count(kind) > 0));
    Set<String> suggested = new HashSet<>();
    Random random = new Random(1);
    for (int i = 0; i < 2_000; i++) {
      IntList row = new IntArrayList();
      features.suggestRow(atHand, random, row);
      suggested.add(
          row.intStream()
              .mapToObj(kind -> new Piece(kinds.name(kind), 0, 0).word())
              .collect(Collectors.joining(" ")));
    }
    assertTrue(suggested.contains(sentence), suggested::toString);
  }

  @Test
  void aWaitThatWasUndoneIsNotIdleWhenTheNextTurnAsksWhatIsBroken() {
    String map = Sketch.padded("ROCK IS MOVE/NOT IDLE ROCK FEELING MOVE IS BROKEN/rock:r");
    Game game = Sketch.play(map, "");
    game.turn(Move.WAIT);
    game.board().rewind(0);
    game.turn(Move.RIGHT);
    assertEquals(Sketch.objects(Sketch.play(map, "R")), Sketch.objects(game));
  }
}
