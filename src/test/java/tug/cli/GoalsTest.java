package tug.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.cli.Run.tug;
import static tug.cli.Run.write;

import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tug.api.ResultLines;
import tug.api.Tug;
import tug.level.Entry;
import tug.level.Goal;
import tug.level.Level;
import tug.level.Outcome;
import tug.search.Aim;
import tug.search.Constraints;
import tug.search.Limits;
import tug.search.Query;
import tug.search.Request;
import tug.search.Verdict;

/** Levels that are played for a bonus or a transformation. */
class GoalsTest {
  /** R wins, LLLL collects the bonus and UL transforms it. */
  private static final String ALL_THREE =
      """
      BABA  IS   YOU   FLAG IS  WIN
      ORB   IS   BONUS .    .   .
      LEVEL IS   .     FLAG .   .
      orb   .    .     .    baba flag
      """;

  private static final String NO_WIN = "BABA IS YOU\nORB IS BONUS\nbaba . orb\n";
  private static final String COLUMNS = "file\tlevel\tmoves\tgoal";
  private static final Limits LIMITS = Limits.ofTurns(200_000);

  @TempDir Path folder;

  private static String movesOf(Run run) {
    return String.join(" ", run.column("moves"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"solve", "analyze", "check", "hint"})
  void aLevelThatCannotBeWonNamesItsOtherGoals(String command) {
    Path noWord = write(folder, "no-word.tug", NO_WIN);
    // Only a search shows that this flag is never reached.
    Path searched =
        write(folder, "searched.tug", "BABA IS YOU FLAG IS WIN\nLEVEL IS flag FLAG baba .");
    Path stuck = write(folder, "stuck.tug", "BABA IS YOU\nLEVEL IS STOP\nbaba . .");
    String bonus = "; but it has a BONUS to collect (--goal bonus)";
    assertTrue(tug(command, noWord).out().contains(bonus));
    assertTrue(tug(command, noWord, "--json").out().contains(bonus));
    Run run = tug(command, searched, "--turns", 300_000);
    assertTrue(run.out().contains("but it can be transformed (--goal transform)"), run.out());
    assertEquals(1, run.exit());
    assertFalse(tug(command, stuck).out().contains("--goal"));
    assertEquals(0, tug(command, noWord, "--goal", "bonus").exit());
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void everyCommandPlaysForTheGoalOfAHeaderOrAColumn(boolean inHeader) {
    Path level = write(folder, "a.tug", inHeader ? "goal: Bonus" : "", "intended: RR", NO_WIN);
    Path table = write(folder, "routes.tsv", COLUMNS, "a.tug\t1\tRR\t" + (inHeader ? "" : "bonus"));
    for (String command : List.of("solve", "play", "shorten", "analyze", "hint", "check")) {
      Run run = tug(command, level, "--json");
      assertEquals(0, run.exit(), command + run);
      assertEquals(List.of("bonus"), run.column("playedFor"), command);
      assertTrue(tug(command, level).out().contains("#1 (goal: bonus)"), command);
      assertEquals(1, tug(command, level, "--goal", "win").exit(), command);
      assertEquals(inHeader ? 0 : 1, tug(command, level, "--no-routes").exit(), command);
    }
    assertEquals(0, tug("play", level, "RR").exit());
    assertEquals(0, tug("play", "--routes", table).exit());

    String load = "{\"op\":\"load\",\"file\":" + new JsonPrimitive(level.toString());
    String step = "{\"op\":\"step\",\"moves\":\"RR\"}\n";
    String requests =
        load + "}\n{\"op\":\"solve\"}\n" + step + load + ",\"goal\":\"win\"}\n" + step;
    List<String> replies = Run.withInput(requests, "serve").out().lines().toList();
    assertTrue(replies.get(1).contains("\"moves\":\"RR\""), replies::toString);
    assertTrue(replies.get(2).contains("\"outcome\":\"won\""), replies::toString);
    assertTrue(replies.get(4).contains("\"outcome\":\"playing\""), replies::toString);

    Level loaded = Tug.load(level).get(0);
    assertEquals(Outcome.WON, Tug.play(loaded).move("RR"));
    assertTrue(Tug.solve(loaded, LIMITS) instanceof Verdict.Solved);
    Request toWin =
        new Request(Aim.ANY, LIMITS).withConstraints(Constraints.NONE.withGoal(Goal.WIN));
    assertTrue(Tug.solve(loaded, toWin) instanceof Verdict.Unsolvable);
    Entry sent = Tug.parseEntries(Tug.toJson(new Entry("a", 1, loaded, null))).get(0);
    assertTrue(
        ResultLines.solve(sent, new Query(Aim.SHORTEST), LIMITS).contains("\"moves\":\"RR\""));
  }

  @Test
  void theOptionGoesBeforeAGivenTableAndThatBeforeTheHeader() {
    Path level = write(folder, "a.tug", "goal: bonus", ALL_THREE);
    Path table =
        write(
            folder,
            "routes.tsv",
            COLUMNS,
            "a.tug\t1\tUL\ttransform",
            "a.tug\t1\tR\twin",
            "a.tug\t1\tL4");
    assertEquals("LLLL", movesOf(tug("solve", level, "--json")));
    assertEquals("UL", movesOf(tug("solve", level, "--json", "--routes", table)));
    assertEquals("R", movesOf(tug("solve", level, "--json", "--routes", table, "--goal", "win")));
    Run rows = tug("play", "--routes", table, "--json");
    assertEquals(List.of("won", "won", "won"), rows.column("outcome"));
    assertEquals(List.of("transform", "-", "bonus"), rows.column("playedFor"));
  }

  @Test
  void aConvertedLevelAndANewTableKeepTheGoal() throws IOException {
    Path level = write(folder, "a.tug", "goal: transform", ALL_THREE);
    String json = tug("show", level, "--as", "json").out();
    assertEquals(Goal.TRANSFORM, Tug.parse(json).goal());
    assertEquals(
        Goal.TRANSFORM, Tug.parse(Run.withInput(json, "show", "-", "--as", "tug").out()).goal());

    write(folder, "b.tug", NO_WIN);
    write(folder, "routes.tsv", COLUMNS, "b.tug\t1\t\tbonus");
    Path fresh = folder.resolve("new.tsv");
    assertEquals(0, tug("routes", folder, "--output", fresh).exit());
    assertEquals(
        List.of(
            "a.tug\t1\t\tUL\tsolvable\t2\t\ttransform\t", "b.tug\t1\t\tRR\tsolvable\t2\t\tbonus\t"),
        Files.readAllLines(fresh).subList(1, 3));
    assertEquals(0, tug("check", folder, "--routes", fresh).exit());
  }

  @ParameterizedTest
  @ValueSource(strings = {"solve", "analyze"})
  void aLevelIsDoneAgainWhenItsGoalHasChanged(String command) {
    Path level = write(folder, "a.tug", NO_WIN);
    Path lost = write(folder, "lost.out", tug(command, level, "--json").out());
    write(folder, "routes.tsv", COLUMNS, "a.tug\t1\t\tbonus");
    Run again = tug(command, level, "--json", "--resume", lost);
    assertEquals("RR", movesOf(again));
    Path solved = write(folder, "solved.out", again.out());
    assertEquals(new Run(0, "", ""), tug(command, level, "--json", "--resume", solved));
    assertEquals(1, tug(command, level, "--json", "--resume", solved, "--goal", "win").exit());
  }

  @Test
  void aKeyOrAColumnOfThatNameMayBeItsAuthorsOwn() {
    write(folder, "a.tug", "goal: reach the flag", ALL_THREE);
    String json = Tug.toJson(new Entry("b", 1, Tug.parse(ALL_THREE), null));
    write(folder, "b.json", "{\"goal\":[5,3]," + json.substring(1));
    write(folder, "c.tug", "rules: sokoban\ngoal: bonus\nplayer box goal");
    Path table =
        write(
            folder,
            "routes.tsv",
            COLUMNS + "\tgoal",
            "a.tug\t1\tR\tteach pushing",
            "b.json\t1\tR\t3",
            "c.tug\t1\tR\tbonus");
    Run run = tug("solve", folder, "--json");
    assertEquals("R R R", movesOf(run));
    assertEquals("", run.err());
    assertEquals("[5,3]", run.lines().get(1).get("goal").toString());
    assertEquals(0, tug("check", folder).exit());
    assertEquals(0, tug("play", "--routes", table).exit());
  }
}
