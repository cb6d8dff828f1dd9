package tug.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.cli.Run.tug;
import static tug.cli.Run.write;

import com.google.common.collect.ObjectArrays;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The designer's loop after a route is given: grades, accepted ways, edits and fixes. */
class CheeseTest {
  private static final String RIVER =
      """
      BABA  IS    YOU   .     .     .     .     FLAG  IS    WIN
      .     .     .     .     .     grass .     water .     grass
      .     baba  .     rock  .     .     .     water .     flag
      grass .     .     .     .     .     .     water .     .
      .     .     .     .     PUSH  .     .     water grass .
      ROCK  IS    .     .     .     .     .     WATER IS    SINK
      """;
  private static final String MEANT = "R2-D-R-D-R-D-L2-U2-L-U-R7";
  private static final String CHEESE = "R2-D2-R5-U2-R";

  @TempDir Path folder;

  private Run run(String command, String level, Object... options) {
    Object[] usual = {command, write(folder, "a.tug", level), "--turns", 600_000, "--threads", 1};
    return tug(ObjectArrays.concat(usual, options, Object.class));
  }

  private static void assertSays(Run run, String part) {
    assertTrue(run.out().contains(part), part + " is not in:\n" + run.out() + run.err());
  }

  private static List<String> gradesOf(JsonArray ideas) {
    return ideas.asList().stream()
        .map(idea -> idea.isJsonNull() ? "none" : idea.getAsJsonObject().get("grade").getAsString())
        .toList();
  }

  @Test
  void aWinThatSkipsAnEffectIsCheese() {
    JsonObject line = run("analyze", RIVER, "--intended", MEANT, "--json").lines().get(0);
    JsonObject idea = line.getAsJsonArray("ideas").get(0).getAsJsonObject();
    assertEquals("cheese", idea.get("grade").getAsString());
    assertEquals("[\"move the rock\"]", idea.get("skipped").toString());
    assertEquals("[1]", line.getAsJsonObject("intended").get("cheese").toString());
  }

  @Test
  void theSameEffectByAnotherRuleIsOnlyAVariant() {
    String level =
        """
        WALL IS   STOP BABA IS   YOU
        wall wall wall wall wall FLAG
        wall wall .    .    wall IS
        wall wall YOU  .    wall WIN
        ROCK IS   .    baba wall rock
        wall wall BABA .    wall .
        wall wall .    .    wall flag
        """;
    String meant = "D2-L-U-D2";
    Run run = run("analyze", level, "--intended", meant);
    assertSays(run, "Variant");
    assertFalse(run.out().contains("BYPASSED"), run.out());
    JsonObject intended =
        run("analyze", level, "--intended", meant, "--json")
            .lines()
            .get(0)
            .getAsJsonObject("intended");
    assertFalse(intended.getAsJsonArray("bypassedBy").isEmpty());
    assertTrue(intended.getAsJsonArray("cheese").isEmpty());
  }

  @Test
  void whatTheIntendedIdeaCanDoWithoutIsNotWorkedFor() {
    String level =
        """
     BABA IS YOU ROCK IS   PUSH .
     FLAG IS WIN .    .    .    .
     KEKE IS .   WIN  baba rock .
     .    .  keke .   flag .    .
     """;
    JsonObject line =
        run("analyze", level, "--intended", "RLD", "--playtest", "LDL", "--json").lines().get(0);
    assertEquals(List.of("variant"), gradesOf(line.getAsJsonArray("playtests")));
  }

  @Test
  void toStepOntoTheGoalIsNoEffect() {
    String level =
        """
     BABA IS   YOU .    .    .
     .    ROCK IS  STOP .    .
     ROCK IS   WIN baba rock .
     FLAG IS   .   .    WIN  .
     .    .    .   flag .    .
     """;
    JsonObject line =
        run("analyze", level, "--intended", "UDR", "--playtest", "D2-R2-U-L2-D", "--json")
            .lines()
            .get(0);
    assertEquals(List.of("variant"), gradesOf(line.getAsJsonArray("playtests")));
  }

  @Test
  void aPropertyMayGoToAnotherPlayerButNotToTheHazard() {
    String level =
        """
     BABA  AND KEKE IS    YOU   skull  .
     BABA  IS  .    FLOAT baba  skull  flag
     KEKE  IS  .    FLOAT .     skull  .
     SKULL IS  .    FLOAT .     skull  rock
     .     .   .    .     keke  skull  .
     .     .   .    .     .     skull  flag
     .     .   .    .     .     skull  .
     FLAG  IS  WIN  AND   FLOAT skull  .
     ROCK  IS  WIN  SKULL IS    DEFEAT .
     """;
    JsonObject line =
        run(
                "analyze",
                level,
                "--intended",
                "L-R3",
                "--playtest",
                "D-L-R3",
                "--playtest",
                "D2-L-R3",
                "--json")
            .lines()
            .get(0);
    assertEquals(List.of("variant", "cheese"), gradesOf(line.getAsJsonArray("playtests")));
  }

  @Test
  void anAcceptedWayIsCountedButQuietAlsoAfterAnEdit() {
    String row = "file\tlevel\tmoves\taccepted\na.tug\t1\t" + MEANT + "\t";
    write(folder, "routes.tsv", row + "yes, it is");
    assertEquals(0, run("check", RIVER).exit());
    assertEquals(1, run("check", RIVER, "--fail-on-cheese").exit());

    write(folder, "routes.tsv", row + "No change");
    for (String level : List.of(RIVER, RIVER.replace("water .     flag", "water tile  flag"))) {
      Run run = run("analyze", level);
      assertSays(run, "1 accepted way");
      assertFalse(run.out().contains("BYPASSED"), run.out());
      assertEquals(0, run("check", level, "--fail-on-cheese").exit());
    }
  }

  @ParameterizedTest
  @CsvSource({"make ROCK IS WIN, true", "make FLAG IS WIN, false", "no change, false"})
  void anAcceptedTrickCoversTheWaysThatBuildOnIt(String accepted, boolean covers) {
    String level =
        """
     BABA IS   YOU .    wall wall
     .    WALL IS  STOP wall rock
     .    .    .   .    wall wall
     ROCK IS   .   .    .    .
     .    .    WIN baba .    flag
     FLAG IS   .   .    .    .
     """;
    write(folder, "routes.tsv", "file\tlevel\tmoves\taccepted", "a.tug\t1\tULD-R3\t" + accepted);
    JsonObject line = run("analyze", level, "--json", "--playtest", "DLU-R-U3-R2").lines().get(0);
    JsonObject way = line.getAsJsonArray("playtests").get(0).getAsJsonObject();
    assertEquals(2, way.getAsJsonArray("changes").size());
    assertEquals(covers, way.get("accepted").getAsBoolean());
  }

  @Test
  void needsAloneGetTheHunt() {
    assertSays(
        run("analyze", "needs: ROCK IS PUSH\n" + RIVER), "BYPASSED, no need to make ROCK IS PUSH");
    String repaired =
        RIVER
            .replace("PUSH ", ".    ")
            .replace("ROCK  IS    .     .     .", "ROCK  IS    .     .     PUSH");
    assertSays(
        run("analyze", repaired, "--needs", "ROCK IS PUSH"),
        "Proved: no win does without its needs");
  }

  @Test
  void moreTurnsNeverGiveAWeakerAnswer() {
    List<String> weakestFirst = List.of("too hard", "none found", "no other way");
    List<Integer> ranks = new ArrayList<>();
    for (int turns = 300; turns < 3_000_000; turns *= 3) {
      JsonObject line =
          tug(
                  "analyze",
                  "levels/shortcut.tug",
                  "--level",
                  2,
                  "--json",
                  "--turns",
                  turns,
                  "--threads",
                  1)
              .lines()
              .get(0);
      ranks.add(weakestFirst.indexOf(line.getAsJsonObject("intended").get("hunt").getAsString()));
    }
    assertEquals(ranks.stream().sorted().toList(), ranks);
    assertEquals(Set.of(0, 1, 2), Set.copyOf(ranks));
  }

  @Test
  void aFixSaysWhichRuleItTakesAway() {
    // There are too many rocks to remove, and no kind of barrier to add.
    String level =
        """
     BABA IS   YOU  ROCK IS   WIN
     FLAG IS   .    WIN  baba flag
     rock rock rock rock rock rock
     rock rock rock rock rock rock
     """;
    assertSays(
        run("fix", level, "--intended", "LRR", "--needs", "FLAG IS WIN"),
        "It takes away ROCK IS WIN.");
  }

  @Test
  void playtestsAreGradedInTheirOrder() {
    JsonObject line =
        run(
                "analyze",
                RIVER,
                "--intended",
                MEANT,
                "--json",
                "--playtest",
                "down, up, " + CHEESE,
                "--playtest",
                "left",
                "--playtest",
                MEANT)
            .lines()
            .get(0);
    assertEquals(List.of("cheese", "none", "intended"), gradesOf(line.getAsJsonArray("playtests")));
  }

  @Test
  void aRouteIsAdaptedToAMovedStartAndTheHuntGoesOn() {
    String moved = RIVER.replace(".     baba  .", "baba  .     .");
    Run run = run("analyze", moved, "--intended", MEANT);
    assertSays(run, "BYPASSED");
    assertSays(run, "Adapted");
    JsonObject intended =
        run("analyze", moved, "--intended", MEANT, "--json")
            .lines()
            .get(0)
            .getAsJsonObject("intended");
    String adapted = intended.get("adapted").getAsString();
    assertEquals(0, run("check", "intended: " + adapted + "\n" + moved).exit());
    assertEquals(0, run("solve", moved, "--after", adapted, "--via", "ROCK IS PUSH").exit());
  }

  @Test
  void aFixKeepsTheIdeaStopsTheCheeseAndWritesNothing() throws IOException {
    JsonArray fixes =
        run("fix", RIVER, "--intended", MEANT, "--needs", "make ROCK IS PUSH", "--json")
            .lines()
            .get(0)
            .getAsJsonArray("fixes");
    assertEquals(RIVER, Files.readString(folder.resolve("a.tug")));
    assertFalse(fixes.isEmpty());
    for (JsonElement each : fixes) {
      JsonObject fix = each.getAsJsonObject();
      assertTrue(fix.getAsJsonArray("edits").size() <= 3);
      Path edited = write(folder, "edited.json", fix.get("edited").toString());
      assertEquals(0, tug("play", edited, fix.get("moves").getAsString()).exit());
      assertEquals(1, tug("solve", edited, "--without", "ROCK IS PUSH").exit());
    }
  }

  @Test
  void aFixIsDrawnAndASoundLevelNeedsNone() {
    Run run = run("fix", RIVER, "--intended", MEANT);
    assertSays(run, "Fix 1: [1] ");
    assertSays(run, "still wins");
    assertSays(tug("fix", "levels/shortcut.tug", "--level", 2), "nothing to fix");
    Run unstated = run("fix", RIVER);
    assertEquals(2, unstated.exit());
    assertTrue((unstated.out() + unstated.err()).contains("tug record"));
  }

  @Test
  void playTakesTheRouteThatWasRecordedInTheTable() {
    write(folder, "routes.tsv", "file\tlevel\tmoves\na.tug\t1\t" + MEANT);
    Path level = write(folder, "a.tug", RIVER);
    assertSays(tug("play", level), "won on turn");
    assertEquals(2, tug("play", level, "--no-routes").exit());
  }

  @Test
  void aSketchMayBreakARule() {
    String level = "BABA IS YOU . .\nFLAG IS WIN . .\n. . . . .\n. ROCK IS STOP .\nbaba . . . flag";
    assertSays(run("solve", level), "solved in 4 moves");
    assertSays(run("solve", level, "--via", "break rock is stop"), "solved in 6 moves");
  }

  @Test
  void aHintOfOneWayToWinIsNotMarkedAsProved() {
    assertSays(
        run("hint", "intended: " + MEANT + "\n" + RIVER, "--step", 2),
        "[found]  The key: make ROCK IS PUSH");
  }
}
