package tug.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.cli.Run.CORNERED;
import static tug.cli.Run.CORRIDOR;
import static tug.cli.Run.tug;
import static tug.cli.Run.write;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayCommandTest {
  @TempDir Path folder;

  @Test
  void playStopsAtTheWinningTurnAndTracesEachBoard() {
    Run run = tug("play", write(folder, "a.xsb", CORRIDOR), "3r", "l", "--trace", "--json");
    JsonObject line = run.lines().get(0);
    assertEquals(0, run.exit());
    assertEquals(3, line.get("turns").getAsInt());
    assertEquals(4, line.getAsJsonArray("boards").size());
    assertEquals(line.get("board"), line.getAsJsonArray("boards").get(3));
    assertTrue(line.get("board").toString().contains("\"box 5 1\""));
  }

  @Test
  void aRouteThatDoesNotWinIsDrawn() {
    Path file = write(folder, "a.xsb", CORRIDOR);
    assertEquals(
        new Run(
            1, "#######\n#  @$.#\n#######\n" + file + " #1: not won after 2 moves/1 push\n", ""),
        tug("play", file, "rR"));
  }

  @Test
  void aPackNeedsOneLevelThatItHas() {
    Path pack = write(folder, "pack.xsb", CORNERED, CORRIDOR);
    assertTrue(tug("play", pack, "rRR").err().contains("choose one with --level"));
    assertTrue(tug("play", pack, "rRR", "--level", 3).err().contains("it has 2 levels"));
    assertEquals(0, tug("play", pack, "rRR", "--level", 2).exit());
  }

  @Test
  void eachRowOfATableGetsOneLine() {
    write(folder, "pack.xsb", CORNERED, CORRIDOR);
    Path table =
        write(
            folder,
            "routes.tsv",
            "file\tlevel\tmoves",
            "pack.xsb\t2\trRR",
            "pack.xsb\t1\tr",
            "pack.xsb\t3\tr",
            "gone.xsb\t1\tr",
            "pack.xsb\t2\tx",
            "pack.xsb\tone\tr",
            "pack.xsb\t2\t");
    Run run = tug("play", "--routes", table, "--json");
    assertEquals(
        List.of("won", "playing", "error", "error", "error", "error", "playing"),
        run.column("outcome"));
    assertEquals(2, run.exit());
  }

  @Test
  void aTableWithNoRowForTheChosenLevelsIsAnError() {
    write(folder, "pack.xsb", CORNERED, CORRIDOR);
    Path table = write(folder, "routes.tsv", "file\tlevel\tmoves", "pack.xsb\t2\trRR");
    assertEquals(0, tug("play", "--routes", table, "--level", "1-2").exit());
    assertEquals(
        new Run(2, "", "tug: " + table + ": the table has no row for the positions in --level\n"),
        tug("play", "--routes", table, "--level", 1));
  }

  @Test
  void aTableIsPlayedUnderTheRulesAskedFor() {
    write(folder, "a.tug", "BABA IS YOU", "FLAG IS WIN", "baba flag .");
    Path table = write(folder, "routes.tsv", "file\tlevel\tmoves", "a.tug\t1\tsr");
    assertEquals(2, tug("play", "--routes", table).exit());
    Run keke = tug("play", "--routes", table, "--rules", "Keke", "--json");
    assertEquals(List.of("2"), keke.column("turns"));
  }

  @Test
  void aTraceNamesTheRulesThatEachTurnChanges() {
    Path file = write(folder, "a.tug", "BABA IS YOU . .", "ROCK IS . WIN baba");
    assertTrue(tug("play", file, "L", "--trace").out().contains("Turn 1: L  +ROCK IS WIN\n"));
  }

  @Test
  void anEndWithoutAWinIsSaidAndIsNoWin() {
    Path file = write(folder, "a.tug", "BABA IS YOU . .", "LEVEL IS . ROCK baba");
    Run run = tug("play", file, "LL", "--json");
    assertEquals(1, run.exit());
    assertEquals(List.of("playing"), run.column("outcome"));
    assertTrue(run.lines().get(0).has("ended"), run.out());
    assertTrue(tug("play", file, "LL").out().contains("ended without a win on turn 1: "));
  }

  @Test
  void aRandomTurnIsAnErrorThatNamesIt() {
    Path file =
        write(folder, "a.tug", "BABA IS YOU . .", "LOVE IS TELE . .", "baba . love love love");
    Run run = tug("play", file, "RRR", "--json");
    assertEquals(2, run.exit());
    assertEquals(List.of("error"), run.column("outcome"));
    assertTrue(run.column("reason").get(0).contains("on turn 2: "), run.out());
  }

  @Test
  void shortenSaysWhatItChangedAndShowsEachGainOnATerminal() {
    Path file = write(folder, "a.xsb", CORRIDOR);
    String saving = "walks otherwise between the pushes";
    Run piped = tug("shorten", file, "rlrRR");
    assertTrue(piped.out().endsWith("  " + saving + ": 2 moves\n"), piped.out());
    assertEquals("", piped.err());
    assertEquals(
        "[{\"what\":\"" + saving + "\",\"moves\":2}]",
        tug("shorten", file, "rlrRR", "--json").lines().get(0).get("savings").toString());
    String shown = Run.onTerminal("shorten", file, "rlrRR").err();
    assertTrue(shown.contains(": 3 moves/2 pushes (" + saving + ")\n"), shown);
  }

  @Test
  void shortenImprovesAWinAndRefusesAnythingElse() {
    Path file = write(folder, "a.xsb", CORRIDOR);
    Run run = tug("shorten", file, "rlrRR", "--json");
    assertEquals(List.of("RRR"), run.column("moves"));
    assertEquals(List.of("5"), run.column("givenLength"));
    Run lost = tug("shorten", file, "rR");
    assertEquals(1, lost.exit());
    assertTrue(lost.err().contains("not won after 2 moves/1 push"), lost.err());
  }
}
