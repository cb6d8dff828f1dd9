package tug.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.cli.Run.tug;

import com.google.common.collect.ObjectArrays;
import com.google.gson.JsonObject;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AnalyzeCommandTest {
  private static final String TRAP = "levels/trap.tug";

  @TempDir Path folder;

  @Test
  void anOpenLevelSaysHowFarTheSearchGot() {
    // There are too many states to exhaust, and too few turns to get through the door.
    String level =
        """
        BABA IS   YOU  . .    . wall FLAG IS   WIN
        WALL AND  DOOR IS STOP . wall .    .    .
        .    .    .    . .    . wall .    .    .
        .    ROCK IS   . PUSH . wall .    .    .
        .    .    baba . .    . door .    flag .
        .    rock .    . .    . wall .    .    .
        .    .    KEKE . SINK . wall .    .    .
        .    .    .    . .    . wall .    .    .
        """;
    Object[] brief = {"analyze", "-", "--turns", 60, "--threads", 1};
    String obstacle = "the player never got past the door to the flag";
    assertSays(Run.withInput(level, brief), "Found, not proved: " + obstacle);
    assertSays(
        Run.withInput(level, ObjectArrays.concat(brief, "--full")),
        "How far it got",
        "[found]  In this search " + obstacle);
    assertSays(
        Run.withInput(level, ObjectArrays.concat(brief, "--json")),
        "\"lack\":\"a way to the goal\",\"target\":\"flag\",\"inTheWay\":[\"door\"]");
  }

  private static void assertSays(Run run, String... parts) {
    for (String part : parts) {
      assertTrue(run.out().contains(part), part + " is not in:\n" + run.out() + run.err());
    }
  }

  @Test
  void tellsTheStoryAndTheBypass() {
    Run run = tug("analyze", "levels/shortcut.tug", "--threads", 1, "--full");
    assertEquals(0, run.exit());
    assertSays(
        run,
        "move 9 makes ROCK IS PUSH",
        "move 20 baba reaches flag",
        "[proved] Idea 1 bypasses it: no need to make ROCK IS PUSH or move the rock.",
        "[proved] Needed: make ROCK IS PUSH.");
    assertFalse(run.out().contains("[found]"));
  }

  @Test
  void theUsualReportIsAFewLinesWithTheAnswerFirst() {
    List<String> lines = tug("analyze", "levels/shortcut.tug", "--level", 1).out().lines().toList();
    assertEquals(5, lines.size(), lines::toString);
    assertTrue(
        lines.get(0).endsWith("BYPASSED, no need to make ROCK IS PUSH or move the rock"),
        lines::toString);
    JsonObject intended =
        tug("analyze", "levels/shortcut.tug", "--level", 2, "--json")
            .lines()
            .get(0)
            .getAsJsonObject("intended");
    assertEquals("no other way", intended.get("hunt").getAsString());
  }

  @Test
  void eachStepOfAHintGivesAwayOneThingMore() {
    List<String> told =
        List.of("matters: PUSH.", "The key: make ROCK IS PUSH", "In order:", "Next move:");
    for (int step = 1; step <= told.size(); step++) {
      String hint = tug("hint", "levels/shortcut.tug", "--level", 2, "--step", step).out();
      assertEquals(told.subList(0, step), told.stream().filter(hint::contains).toList(), hint);
    }
  }

  @Test
  void theLackOfWinIsNoObstacleWhereEndWins() {
    String board = "BABA IS YOU .\nFLAG IS END .\nWALL IS STOP .\nbaba . wall flag";
    Run designed = tug("analyze", Run.write(folder, "a.tug", board), "--full");
    assertSays(designed, "It cannot be won");
    assertFalse(designed.out().contains("Nothing can ever be WIN"), designed.out());
    assertSays(
        tug("analyze", Run.write(folder, "b.tug", "in-main-game: true", board), "--full"),
        "Nothing can ever be WIN.");
  }

  @Test
  void whatIsDoneIsNotDestroyed() {
    Path file = Run.write(folder, "a.tug", "BABA IS YOU . .", "ALL IS . DONE baba");
    assertSays(tug("analyze", file, "--full"), "move 1 removes baba", "move 1 wins");
  }

  @Test
  void tellsPushesPullsAndMeals() {
    Path pack =
        Run.write(
            folder,
            "pack.tug",
            "rules: sokoban\nplayer . box . goal\n---",
            "rules: pukoban\nbox player+goal .\n---",
            "rules: worm\nworm1 worm food\n---",
            "rules: worm\ncar loco+goal .");
    assertSays(
        tug("analyze", pack, "--full"),
        "moves 2-3 push a box right to (4,0)",
        "move 1 pulls a box right to (1,0)",
        "move 1 eats the food at (2,0)",
        "move 1 pulls a car right to (1,0)");
  }

  @Test
  void jsonGivesTheMeasuresAndWhereARouteWasLost() {
    JsonObject line =
        tug("analyze", TRAP, "--level", 1, "--json", "--intended", "R3").lines().get(0);
    assertEquals(8, line.get("length").getAsInt());
    assertEquals(2, line.getAsJsonObject("intended").get("lostBy").getAsInt());
    assertEquals(105, line.getAsJsonObject("census").get("states").getAsInt());
    assertEquals(25, line.getAsJsonObject("census").get("deadEnds").getAsInt());
  }

  @Test
  void aLevelPastTheLimitsIsMarkedAsOnlyFound() {
    Run run =
        tug(
            "analyze",
            Run.write(folder, "hall.xsb", Run.HALL),
            "--time",
            0.2,
            "--memory",
            "1m",
            "--full");
    assertSays(run, "[found]", "Stopped at the limits");
  }

  @Test
  void hintGivesTheNextStepOrHowFarToUndo() {
    Run fine = tug("hint", TRAP, "--level", 2, "R4", "D", "--step", 4);
    assertEquals(0, fine.exit());
    assertSays(fine, "Next move: right.");
    Run stuck = tug("hint", TRAP, "--level", 1, "R3-L");
    assertEquals(1, stuck.exit());
    assertSays(stuck, "lost on move 2 (right)", "Undo 3 moves");
    assertSays(tug("hint", TRAP, "--level", 2, "R4DR"), "These moves win.");
    assertSays(tug("hint", Run.write(folder, "a.xsb", Run.CORNERED), "r"), "even from its start");
  }

  @Test
  void noOutputReplacesAnInput() throws IOException {
    Path level = Run.write(folder, "a.xsb", Run.CORRIDOR);
    Path oddlyNamed = Run.write(folder, "b.gif", Run.CORRIDOR);
    Path twin = Run.write(folder, "c.ld", Run.CORRIDOR);
    // On Windows, a symbolic link takes a privilege.
    Path link =
        OS.WINDOWS.isCurrentOs()
            ? level
            : Files.createSymbolicLink(folder.resolve("link.html"), level);
    Path hardLink = Files.createLink(folder.resolve("hard.html"), level);
    Path linkToTwin = Files.createLink(folder.resolve("twin.html"), twin);
    for (Run run :
        List.of(
            tug("analyze", level, "--html", level),
            tug("analyze", level, "--html", link),
            tug("analyze", level, "--html", hardLink),
            tug("analyze", folder, "--html", level),
            tug("analyze", folder, "--html", hardLink),
            tug("analyze", folder.resolve("c.l"), "--html", twin),
            tug("analyze", folder.resolve("c.l"), "--html", linkToTwin),
            tug("analyze", "--html", level, TRAP),
            tug("play", oddlyNamed, "rRR", "--gif", oddlyNamed))) {
      assertEquals(2, run.exit());
      assertTrue(run.err().contains("an input"), run.err());
    }
    for (Path input : List.of(level, oddlyNamed, twin)) {
      assertEquals(Run.CORRIDOR, Files.readString(input));
    }
  }

  @Test
  void anEmptyFileIsReplacedAndAMissingFolderIsToldAtOnce() throws IOException {
    Run.write(folder, "a.xsb", Run.CORRIDOR);
    Path page = Run.write(folder, "page.html", "");
    assertEquals(0, tug("analyze", folder, "--html", page).exit());
    assertTrue(Files.readString(page).startsWith("<!doctype html>"));
    Run lost = tug("analyze", folder, "--html", folder.resolve("none/page.html"));
    assertEquals("", lost.out());
    assertTrue(lost.err().contains("no such folder"));
  }

  @Test
  void aGifHasAFrameForEachMoveAndShowsThePlayerMoving() throws IOException {
    Path gif = folder.resolve("a.gif");
    assertEquals(
        0, tug("play", Run.write(folder, "a.xsb", Run.CORRIDOR), "rRR", "--gif", gif).exit());
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(
        ImageIO.createImageInputStream(new ByteArrayInputStream(Files.readAllBytes(gif))));
    assertEquals(4, reader.getNumImages(true));
    BufferedImage start = reader.read(0);
    BufferedImage step = reader.read(1);
    assertEquals(
        List.of(280, 120, 80, 40),
        List.of(start.getWidth(), start.getHeight(), step.getWidth(), step.getHeight()));
    assertEquals(0xFF5CCFD9, start.getRGB(60, 62));
    assertEquals(0xFF12151E, step.getRGB(20, 22));
    assertEquals(0xFF5CCFD9, step.getRGB(60, 22));
  }

  @Test
  void aLevelWithNoWordsIsSoundOnlyOnceNoShortcutIsLeftToFind() throws IOException {
    Path room =
        Run.write(
            folder,
            "room.xsb",
            "#########\n#@      #" + "\n#       #".repeat(3),
            "#$      #\n#.#######\n###");
    Path page = folder.resolve("room.html");
    String roundabout = "RRRRRRDDDLLLLLLDD";
    Run early = tug("analyze", room, "--intended", roundabout, "--turns", 1, "--html", page);
    assertTrue(early.out().contains("Any shortcut? Too hard"), early.out());
    assertTrue(Files.readString(page).contains("\"standing\":[\"too hard\""));
    assertTrue(
        tug("analyze", room, "--intended", roundabout, "--turns", 1, "--json")
            .out()
            .contains("\"hunt\":\"too hard\""));
    assertTrue(tug("analyze", room, "--intended", roundabout).out().contains("SHORTCUT"));
    assertTrue(
        tug("analyze", room, "--intended", "DDDD").out().contains("Proved: it has one idea"));
  }
}
