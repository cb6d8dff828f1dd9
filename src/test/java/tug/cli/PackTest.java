package tug.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.cli.Run.tug;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tug.format.Samples;

/** What an author does with a pack's folder: its rows, its table, and its levels by name. */
class PackTest {
  private static final String HEADER = "file\tlevel\tmoves\tneeds\n";
  private static final String RIVER_ROUTE = "R2-D-R-D-R-D-L2-U2-L-U-R7";

  @TempDir Path folder;
  private Path pack;

  /** The levels have no headers but their names, as the game's files have none. */
  @BeforeEach
  void writePack() throws IOException {
    pack = Files.createDirectory(folder.resolve("pack"));
    List<String> lines = Files.readAllLines(Path.of("levels/shortcut.tug"));
    lines.removeIf(line -> line.matches("(expect|shortest|intended|needs):.*"));
    Files.write(pack.resolve("rivers.tug"), lines);
    Run.write(
        pack, "short.tug", "name: =Short, and sweet", "BABA IS YOU\nFLAG IS WIN\nbaba . flag");
  }

  private static List<String> rows(Run run) {
    return run.out().lines().map(line -> line.replaceAll(" +", " ")).toList();
  }

  @Test
  void aPackGetsARowForEachLevelAndItsTotals() {
    Run.write(pack, "typo.tug", "BABA IS YUO");
    Run.write(
        folder,
        "routes.tsv",
        HEADER + "pack/rivers.tug\t1\t" + RIVER_ROUTE,
        "pack/rivers.tug\t2\tR4-D3-L2-U2-L-U-R7",
        "pack/short.tug\t1\tW");
    Run run = tug("analyze", pack);
    List<String> rows = rows(run);
    assertEquals(
        List.of(
            "level answer intended best in words",
            "River crossing BYPASSED wins, 20 12 no need to make ROCK IS PUSH or move the rock",
            "River crossing, repaired sound wins, 20 20 Proved: no other way"),
        rows.subList(0, 3));
    assertTrue(
        rows.get(3).startsWith("=Short, and sweet ROUTE FAILS fails 2 It has not won"),
        rows.get(3));
    assertTrue(rows.get(4).startsWith("typo.tug #1 refused"), rows.get(4));
    assertEquals(
        List.of(
            "4 levels: 3 solved, 0 open, 1 refused, 1 bypassed.",
            "3 intended routes: 1 bypassed, 1 route fails, 1 sound."),
        rows.subList(5, 7));
    assertTrue(rows.get(7).contains("`tug fix "), rows::toString);
    assertEquals(2, run.exit());
    assertTrue(
        tug("analyze", pack, "--no-routes").out().contains("No level has an intended route"));
  }

  @Test
  void aRowNamesOnlyTheKeyOneOfManyChanges() {
    Run.write(
        pack,
        "walled.tug",
        """
        BABA IS YOU . . wall fence tree . . . . .
        . WALL FENCE TREE . wall fence tree . . . . .
        . IS IS IS . wall fence tree FLAG IS . WIN .
        . STOP STOP STOP . wall fence tree . . . . .
        baba . . . . wall fence tree . . . . flag
        """);
    List<String> rows =
        rows(
            tug(
                "analyze",
                pack,
                "--level",
                "walled.tug,sweet",
                "--turns",
                300_000,
                "--threads",
                1));
    assertTrue(rows.get(2).contains("4 changes, chiefly make FLAG IS WIN"), rows::toString);
  }

  @Test
  void aStartedTablePassesItsCheckAndIsNeverReplaced() throws IOException {
    Run.write(pack, "=lost.xsb", Run.CORNERED);
    assertEquals(1, tug("routes", pack).exit());
    Path table = pack.resolve("routes.tsv");
    List<String> lines = Files.readAllLines(table);
    assertTrue(lines.contains("./=lost.xsb\t1\t\t\tunsolvable\t\t\t\t"), lines::toString);
    assertTrue(
        lines.contains("short.tug\t1\t'=Short, and sweet\tRR\tsolvable\t2\t\t\t"), lines::toString);
    assertEquals(0, tug("check", pack).exit());
    assertEquals(2, tug("routes", pack).exit());
    assertEquals(lines, Files.readAllLines(table));
  }

  @Test
  void everyCommandTakesItsRouteFromTheTable() {
    Path table =
        Run.write(
            folder, "mine.tsv", HEADER + "pack/rivers.tug\t1\t" + RIVER_ROUTE + "\tROCK IS PUSH");
    Run check = tug("check", pack, "--routes", table);
    assertEquals(1, check.exit());
    assertTrue(
        check.out().contains("needs: make ROCK IS PUSH, but it can be won without"), check.out());
    String title = "river CROSSING";
    assertEquals(
        List.of("20"),
        tug("shorten", pack, "--level", title, "--routes", table, "--json").column("givenLength"));
    assertTrue(
        tug("hint", pack, "--level", title, "--routes", table).out().contains("matters: PUSH"));
    // A player who has strayed is led back, and not to the cheese.
    assertTrue(
        tug("hint", pack, "U", "--level", title, "--routes", table)
            .out()
            .contains("matters: PUSH"));
    assertFalse(tug("hint", pack, "--level", title).out().contains("matters: PUSH"));
  }

  @Test
  void aSlipInTheTableIsNamedAndFailsTheCheck() {
    Run.write(
        pack, "routes.tsv", HEADER + "short.tug\t1\tRX", "gone.tug\t1\tR", "rivers.tug\tone\tR");
    Run run = tug("check", pack);
    assertEquals(2, run.exit());
    for (String part :
        List.of(
            "column moves of its row in routes.tsv",
            "line 3: there is no file gone.tug",
            "line 4: the level must")) {
      assertTrue(run.err().contains(part), run.err());
    }
    Path other = Run.write(folder, "other.tsv", HEADER + "other.tsv\t1\tR");
    assertTrue(
        tug("check", pack, "--routes", other).err().contains("no row for any of these levels"));
  }

  @Test
  void aLevelIsNamedByItsTitleOrAPartOfIt() {
    assertEquals(
        List.of("2"),
        tug("show", pack, "--level", "River crossing, repaired", "--json").column("level"));
    assertEquals(2, tug("show", pack, "--level", "sweet,repaired", "--json").lines().size());
    assertTrue(
        tug("show", pack, "--level", "river")
            .err()
            .contains("\"River crossing\" or \"River crossing, repaired\""));
    assertTrue(
        tug("show", pack, "--level", "rivre crossing")
            .err()
            .contains("did you mean \"River crossing\"?"));
  }

  @ParameterizedTest
  @CsvSource({"0, 5, Lake-5", "1, 1, lake b", "2, 0, Lake-Extra 1"})
  void aLevelIsNamedByItsPlaceOnAMap(int style, int number, String place) throws IOException {
    Samples.writeGameLevel(pack, "7level");
    Samples.writeGameLevel(pack, "8level");
    Samples.writeGameLevel(pack, "map");
    Run.write(
        pack,
        "map.ld",
        "[general]\nleveltype=1\nmapid=lake\nlevels=1\n[tiles]\n[levels]\n0X=1\n0file=8level",
        "0style=" + style,
        "0number=" + number);
    Run run = tug("show", pack, "--level", place, "--json");
    assertEquals(List.of(pack.resolve("8level.l").toString()), run.column("file"), run.err());
  }
}
