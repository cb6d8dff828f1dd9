package tug.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.cli.Run.CORNERED;
import static tug.cli.Run.CORRIDOR;
import static tug.cli.Run.NO_PLAYER;
import static tug.cli.Run.tug;
import static tug.cli.Run.write;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pushes, saved solutions, packs, hints and legends, as a player meets them. */
class SokobanPlayerTest {
  @TempDir Path folder;

  @Test
  void everyRouteShowsItsMovesAndPushes() {
    Path file = write(folder, "a.xsb", CORRIDOR);
    assertMentions(tug("solve", file).out(), "solved in 3 moves/2 pushes, shortest");
    assertMentions(
        tug("solve", file, "--metric", "pushes").out(), "3 moves/2 pushes, fewest pushes");
    assertMentions(tug("play", file, "rr").out(), "not won after 2 moves/1 push\n");
    assertMentions(tug("analyze", file).out(), "rRR (3 moves/2 pushes)");
    assertEquals(List.of("2"), tug("solve", file, "--json").column("pushes"));
    assertEquals(List.of("2"), tug("play", file, "rrr", "--json").column("pushes"));
  }

  @Test
  void boundsCountPushesUnderThatMetricAlsoAfterGivenMoves() {
    Run run =
        tug(
            "solve",
            write(folder, "a.xsb", CORRIDOR),
            "--metric",
            "pushes",
            "--after",
            "rlrR",
            "--json");
    assertEquals(List.of("5"), run.column("length"));
    assertEquals(List.of("2"), run.column("lowerBound"));
    assertEquals(List.of("true"), run.column("shortest"));
  }

  @Test
  void aResultInMovesIsNotResumedFromInPushes() throws IOException {
    Path file = write(folder, "a.xsb", CORRIDOR);
    Path earlier =
        Files.writeString(folder.resolve("out.jsonl"), tug("solve", file, "--json").out());
    assertEquals(0, tug("solve", file, "--json", "--resume", earlier).lines().size());
    assertEquals(
        1, tug("solve", file, "--json", "--resume", earlier, "--metric", "pushes").lines().size());
  }

  @ParameterizedTest
  @ValueSource(strings = {"solve --metric pushes", "show --dead", "show --as sok", "solve --save"})
  void otherRuleSetsAreRefused(String command) {
    List<Object> args = new ArrayList<>(Splitter.on(' ').splitToList(command));
    if (command.endsWith("--save")) {
      args.add(folder.resolve("new.sok"));
    }
    args.add("levels/pull.tug");
    Run run = tug(args.toArray());
    assertEquals(2, run.exit());
    assertMentions(run.err(), "okoban");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Solution 5/2\nrlrRR",
        "\nBest SOLUTION:\n\nrlr2\nR\n",
        "Solution: rlr*RR",
        "\nr\n\n[]Ul\n\nrlrlrRR\n\nmine\nrl rRR\n"
      })
  void savedSolutionsNeedNoMoves(String notes) {
    Path file = write(folder, "a.sok", CORRIDOR + notes);
    assertEquals(List.of("5"), tug("play", file, "--json").column("turns"));
    assertEquals(List.of("5"), tug("shorten", file, "--json").column("givenLength"));
    assertEquals(0, tug("check", file).exit());
    for (String format : List.of("tug", "json", "sok")) {
      Path converted = write(folder, "b." + format, tug("show", file, "--as", format).out());
      assertEquals(List.of("5"), tug("play", converted, "--json").column("turns"));
    }
  }

  @Test
  void checkFailsForABrokenSolutionButNotForAGameInProgress() {
    assertEquals(
        1,
        tug("check", write(folder, "a.sok", CORRIDOR, "Solution\nrRR\n", "Solution\nrR\n")).exit());
    assertEquals(
        0,
        tug("check", write(folder, "b.sok", CORRIDOR, "Solution\nrRR\n", "Snapshot\nrR\n")).exit());
  }

  @Test
  void aWholePackIsPlayedAndALevelWithNoSolutionSaysSo() {
    Path pack =
        write(folder, "a.sok", CORRIDOR + "Solution\nrRR\n", CORRIDOR, CORRIDOR + "Solution\nrR\n");
    Run run = tug("play", pack, "--json");
    assertEquals(List.of("won", "error", "playing"), run.column("outcome"));
    assertMentions(run.err(), "#2: give its MOVES");
  }

  @Test
  void analyzeTakesASavedSolutionAsTheIntendedRoute() throws IOException {
    Path file = write(folder, "a.sok", CORRIDOR + "Solution\nrlrRR\n");
    Run run = tug("analyze", file, "--json");
    assertEquals(5, run.lines().get(0).getAsJsonObject("intended").get("turns").getAsInt());
    assertMentions(tug("analyze", file, "--intended", "rRR", "--json").out(), "\"turns\":3");

    Path earlier = Files.writeString(folder.resolve("out.jsonl"), run.out());
    assertEquals(0, tug("analyze", file, "--json", "--resume", earlier).lines().size());
    write(folder, "a.sok", CORRIDOR + "Solution\nrR\n");
    assertEquals(1, tug("analyze", file, "--json", "--resume", earlier).exit());
  }

  @Test
  void aSavedPackKeepsEveryByteAndLevel() throws IOException {
    String text =
        "My pack\n\nCafé\n\n"
            + CORRIDOR
            + "Author: Zoë\n\nBad\n\n"
            + NO_PLAYER
            + "\nLast\n\n"
            + CORRIDOR;
    Path pack =
        Files.write(folder.resolve("a.sok"), text.replace("\n", "\r\n").getBytes(ISO_8859_1));
    Path saved = folder.resolve("b.sok");
    assertEquals(0, tug("solve", pack, "--level", "1", "--save", saved).exit());
    assertEquals(
        text.replace("Zoë\n", "Zoë\n\nSolution 3/2\nrRR\n").replace("\n", "\r\n"),
        Files.readString(saved, ISO_8859_1));
    Path again = folder.resolve("c.sok");
    tug("shorten", saved, "--level", "1", "--save", again);
    assertEquals(-1, Files.mismatch(saved, again));
  }

  @Test
  void aPackInUtf16OrAnotherFormatIsSavedToo() throws IOException {
    Path wide = Files.writeString(folder.resolve("a.txt"), "\ufeffCafé\n" + CORRIDOR, UTF_16LE);
    Path json = write(folder, "a.json", tug("show", wide, "--as", "json").out());
    for (Path pack : List.of(wide, json)) {
      Path saved = Path.of(pack + ".sok");
      tug("solve", pack, "--save", saved);
      assertMentions(tug("play", saved).out(), "\"Café\": won in 3 moves/2 pushes");
    }
  }

  @Test
  void theNotesOfAPackInXmlHeadItsCopy() throws IOException {
    Path pack =
        write(
            folder,
            "a.slc",
            """
            <SokobanLevels><Title>Mine</Title><Description>Two
            lines</Description><LevelCollection Copyright="Me"><Level Id="Bad"><L>x</L></Level>
            <Level Id="One"><L>#####</L><L>#@$.#</L><L>#####</L></Level>
            </LevelCollection></SokobanLevels>
            """);
    Path saved = folder.resolve("b.sok");
    tug("solve", pack, "--save", saved);
    assertEquals(
        """
        Author: Me
        Collection: Mine
        Description: Two lines

        #####
        #@$.#
        #####
        Title: One
        Author: Me

        Solution 1/1
        R

        """,
        Files.readString(saved));
    assertMentions(tug("play", saved).out(), "\"One\": won in 1 move");
  }

  @Test
  void savingNeverReplacesAFile() throws IOException {
    Path pack = write(folder, "a.sok", CORRIDOR);
    Path other = write(folder, "b.sok", CORNERED);
    assertEquals(2, tug("solve", pack, "--save", pack).exit());
    assertEquals(2, tug("shorten", pack, "rRR", "--save", other).exit());
    assertEquals(CORRIDOR + CORNERED, Files.readString(pack) + Files.readString(other));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sok", "xsb"})
  void aWrittenPackReadsBackAndABoardWithNoWallGetsOne(String format) {
    Path pack =
        write(
            folder,
            "a.tug",
            "name: ### 3r\nrules: sokoban\ncomment: #@$.#\n\nplayer box goal\n. . .",
            "---",
            tug("show", write(folder, "b.xsb", CORRIDOR), "--as", "tug").out());
    Path written = write(folder, "c." + format, tug("show", pack, "--as", format).out());
    for (String field : List.of("name", "moves")) {
      assertEquals(
          tug("solve", pack, "--json").column(field),
          tug("solve", written, "--json").column(field));
    }
  }

  @Test
  void deadSquaresAreMarked() {
    Path file = write(folder, "a.xsb", "######\n#    #\n#@$ .#\n######\n");
    assertMentions(tug("show", file, "--dead").out(), "#xxxx#\n#@$ .#\n");
    assertMentions(
        tug("show", file, "--dead", "--json").out(),
        "\"deadSquares\":[[1,1],[2,1],[3,1],[4,1],[1,2]]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          '#####|#---#|#-$.#|#-@-#|#####' > U > the box at (2,1) can never reach a goal
          '########|#-$--..#|#--$---#|#--@---#|#------#|########' > U > is frozen, and is not on a goal
          '#######|#.**--#|###---#|#--$--#|#-@---#|#######' > l > (2,1) (3,1) can never move again
          '#########|#---#---#|#-$--$@-#|#---#-..#|#########' > L > (2,2) (5,2) can never all
          """)
  void aHintSaysWhyAPushIsFatal(String board, String moves, String why) {
    Run run = tug("hint", write(folder, "a.xsb", board), moves);
    assertEquals(1, run.exit(), run.out());
    assertMentions(run.out(), "Why: ");
    assertMentions(run.out(), why);
  }

  @Test
  void aHintIsInLurd() {
    Path file = write(folder, "a.xsb", "#####\n# @ #\n#   #\n#   #\n#.$ #\n#####\n");
    assertTrue(Pattern.compile("start of [dr]{4}L:").matcher(tug("hint", file).out()).find());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          Maze: 1//XXXXXX/X@* .X/XXXXXX > X=wall *=box
          '######/#&B .#/######'        > &=player,B=box
          '######/#&o x#/######'        > &=PLAYER o=box x=goal
          111111/123041/111111          > 1=wall 0=floor 2=player 3=box 4=goal
          ██████/█☺■ ○█/██████          > █=wall ☺=player ■=box ○=goal
          """)
  void otherSymbolsNeedALegendAndSaySo(String text, String legend) {
    write(folder, "a.txt", text.replace('/', '\n'));
    write(folder, "b.xsb", CORRIDOR);
    Run without = tug("solve", folder, "--json");
    assertEquals(List.of("error", "solved"), without.column("verdict"));
    assertMentions(without.err(), "--legend");
    assertEquals(
        List.of("RR", "rRR"), tug("solve", folder, "--json", "--legend", legend).column("lurd"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "*********/* Read me */*********",
        "+++++/+ 1 +/+++++",
        "=====/=a=b=c=/=====",
        "XXX/XXX/XXX"
      })
  void bannersInAFolderAreStillSkipped(String text) {
    write(folder, "a.txt", text.replace('/', '\n'));
    write(folder, "b.xsb", CORRIDOR);
    assertEquals(0, tug("solve", folder).exit());
  }

  @Test
  void spacesBetweenTheSymbolsOfALegendAreNoFloor() {
    Path file = write(folder, "a.txt", "+ + + + + +", "+ * @ - X +", "+ + + + + +");
    Run run = tug("solve", file, "--json", "--legend", "+=wall *=player @=box X=goal");
    assertEquals(List.of("RR"), run.column("lurd"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"X", "X=crate", "X=wall X=box"})
  void aBadLegendIsRefused(String legend) {
    Run run = tug("show", write(folder, "a.xsb", CORRIDOR), "--legend", legend);
    assertEquals(2, run.exit());
    assertMentions(run.err(), "--legend");
  }

  private static void assertMentions(String text, String part) {
    assertTrue(text.contains(part), text);
  }
}
