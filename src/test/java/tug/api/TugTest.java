package tug.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tug.analysis.Check;
import tug.analysis.Hint;
import tug.analysis.Winnable;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Route;
import tug.search.Limits;
import tug.search.Verdict;

class TugTest {
  private static final Limits LIMITS = Limits.of(Duration.ofSeconds(30)).withThreads(1);
  private static final String CORRIDOR = "#######\n#@ $ .#\n#######\n";

  @Test
  void nothingIsPromisedOfAModdedLevelUnlessItsModsAreIgnored() {
    Level level = Tug.parse("lua-mods: fly.lua\n\nBABA IS YOU\nFLAG IS WIN\nbaba . flag");
    Route route = Tug.route(level, "RR");
    for (Verdict verdict :
        List.of(
            Tug.solve(level, LIMITS),
            Tug.analyze(level, LIMITS).verdict(),
            Tug.analyze(level, route, LIMITS).verdict())) {
      Verdict.Unknown unknown = assertInstanceOf(Verdict.Unknown.class, verdict);
      assertEquals(0, unknown.lowerBound());
      assertTrue(unknown.reason().matches(".*fly.lua.*solved in 2 moves"), unknown.reason());
    }
    assertThrows(LevelException.class, () -> Tug.shorten(level, route, LIMITS));
    assertEquals(route, Tug.shorten(Tug.ignoringMods(level), route, LIMITS).route());
  }

  @Test
  void undoBringsBackTheBoardAndTheRules() {
    Level level = new LevelBuilder(5, 3).text("baba is you", 0, 1).object("baba", 2, 2).build();
    Play play = Tug.play(level);
    String start = play.toString();
    play.move(Move.UP);
    assertFalse(play.rules().contains("BABA IS YOU"));
    assertTrue(play.undo());
    assertFalse(play.undo());
    assertEquals(start, play.toString());
    assertTrue(play.rules().contains("BABA IS YOU"));
    play.move("R");
    assertEquals(
        Set.of("baba (3,2)"),
        Set.copyOf(
            play.pieces().stream()
                .filter(piece -> !piece.isText())
                .map(piece -> piece.name() + " " + piece.pos())
                .toList()));
  }

  @Test
  void playEndsAtAWinWhichUndoTakesBack() {
    Play play = Tug.play(Tug.parse(CORRIDOR));
    assertEquals(Outcome.WON, play.move("3r2l"));
    assertEquals("RRR", play.route().toString());
    play.undo();
    assertEquals(Outcome.PLAYING, play.outcome());
  }

  @Test
  void aCancelledSearchIsUnknown() {
    Verdict verdict = Tug.solve(Tug.parse(CORRIDOR), LIMITS.withCancellation(() -> true));
    assertEquals("cancelled", assertInstanceOf(Verdict.Unknown.class, verdict).reason());
  }

  @Test
  void shortenDropsADetour() {
    Level level = Tug.parse(CORRIDOR);
    assertEquals("RRR", Tug.shorten(level, Tug.route(level, "rlrRR"), LIMITS).route().toString());
  }

  @Test
  void aFileThatCannotBeLoadedIsNamed() {
    LevelException fault = assertThrows(LevelException.class, () -> Tug.load(Path.of("gone.tug")));
    assertEquals("gone.tug #1: no such file", fault.getMessage());
  }

  @Test
  void hintAndCheckAnswerAsTheirCommandsDo() {
    Limits limits = Limits.ofTurns(100_000);
    Level level = Tug.parse("rules: sokoban\nshortest: 3\n\nplayer box goal .");
    assertEquals(Winnable.YES, Tug.hint(level, Route.EMPTY, limits).winnable());
    assertEquals(
        List.of(Check.Result.PASSED, Check.Result.FAILED),
        Lists.transform(Tug.check(level, limits), Check::result));

    Level trap = Tug.parse("BABA IS YOU .\nFLAG IS WIN .\nLAVA IS DEFEAT .\nlava baba . flag");
    Hint lost = Tug.hint(trap, Tug.route(trap, "WL"), limits);
    assertEquals(List.of(Winnable.NO, 2), List.of(lost.winnable(), lost.lostBy()));
  }
}
