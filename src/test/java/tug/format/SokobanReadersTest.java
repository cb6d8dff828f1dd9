package tug.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static tug.format.Samples.assertRefused;
import static tug.format.Samples.entries;
import static tug.format.Samples.names;
import static tug.format.Samples.one;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tug.level.Level;

class SokobanReadersTest {
  private static final String BOARD = "#####\n#@$.#\n#####\n";

  @Test
  void readsEveryTileOnTheSmallestRectangle() {
    Level level = one("  ###\n  #+*#\n  #-$.\n");
    assertEquals("sokoban", level.rules());
    assertEquals(
        one("wall wall wall .\nwall goal+player goal+box wall\nwall . box goal").pieces(),
        level.pieces());
  }

  @Test
  void runLengthsAndLettersMeanTheSameBoard() {
    assertEquals(one("#####\n#@$.#\n-\n#-#-#\n"), one("5#|#pb.#|-|2(#1(_))#|\n"));
  }

  @Test
  void namesComeFromBelowOrElseFromAbove() {
    assertEquals(List.of("First", "Second"), names(Samples.SOKOBAN));
    assertEquals(
        List.of("", "#12", "", "Quoted"),
        names(
            "Title: Pack\n\n"
                + String.join(BOARD, "", "\n#12\n", "Solution\nrR\n", "'Quoted'\n:: no\n", "")));
  }

  @Test
  void aSlipInARowIsOneBadLevel() {
    String pack = "A\n" + BOARD + "M\n#####\n#@$.#\n# x #\n#####\nC\n" + BOARD;
    assertEquals(List.of("A", "!", "C"), names(pack));
    assertRefused(pack, "line 8: \"x\" is not a Sokoban tile");
    assertRefused(BOARD + "\n\t-#-\n#@$.#\n", "line 5: the row holds a tab");
    assertRefused("######\n#&B .#\n######\n", "line 2: \"&\" is not a Sokoban tile");
  }

  @Test
  void readsXmlInItsDeclaredEncoding() {
    Level level =
        entries(Samples.SLC.replace("UTF-8", "ISO-8859-1").getBytes(ISO_8859_1)).get(0).level();
    assertEquals("Côte", level.name());
    assertEquals(one(" ####\n#@$.#\n#####").pieces(), level.pieces());
  }

  @Test
  void xmlLoadsNoOutsideEntity(@TempDir Path folder) throws IOException {
    Path outside = Files.writeString(folder.resolve("row.txt"), "#@$.#");
    String doctype = "[<!ENTITY row SYSTEM \"" + outside.toUri() + "\">]";
    assertRefused(
        Samples.SLC.replace("SYSTEM \"SokobanLev.dtd\"", doctype).replace("#@$.#", "&row;"),
        "the XML is not valid at line 4");
  }

  @Test
  void largeXmlLoadsWithinEveryJdksLimits() {
    String row = "<L>#####</L><L>#&#64;$.#</L><L>#####</L>";
    String level = "<Level Id=\"" + "&amp;".repeat(100) + "\">" + row + "</Level>\n";
    List<String> names = names("<SokobanLevels>" + level.repeat(3_000) + "</SokobanLevels>");
    assertEquals(3_000, Collections.frequency(names, "&".repeat(100)));
  }

  @Test
  void xmlExpandsNoEntityOfItsOwn() {
    assertRefused(
        Samples.SLC
            .replace("SYSTEM \"SokobanLev.dtd\"", "[<!ENTITY row \"#@$.#\">]")
            .replace("<L>#@$.#", "<L>&row;"),
        "the XML is not valid at line 4");
  }
}
