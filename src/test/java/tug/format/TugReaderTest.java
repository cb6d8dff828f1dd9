package tug.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static tug.format.Samples.assertRefused;
import static tug.format.Samples.names;
import static tug.format.Samples.one;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tug.level.Dir;
import tug.level.Level;
import tug.level.Piece;
import tug.level.Role;

class TugReaderTest {
  @Test
  void readsHeadersCellsStacksAndFacings() {
    Level level = LevelFiles.parse(Samples.TUG).get(0);
    assertEquals(
        List.of("Pull follows", "game", 5, 3),
        List.of(level.name(), level.rules(), level.width(), level.height()));
    assertEquals(Map.of("GHOST", Role.NOUN), level.setting().roles());
    assertEquals(Map.of("expect", "solved"), level.notes());
    assertEquals(new Piece("text_baba", 0, 0), level.pieces().get(0));
    assertEquals(
        List.of(new Piece("flag", 4, 2), new Piece("keke", 4, 2, Dir.UP)),
        level.pieces().subList(9, 11));
  }

  @Test
  void compactFormMeansTheSameAsCells() {
    assertEquals(
        one("wall baba:d+rock .\nwall BABA wall").pieces(),
        one("legend: #=wall b=baba:d+rock\nlegend: B=BABA\n# A comment.\n#b.\n#B#").pieces());
  }

  @Test
  void aFacingInTheFirstCellIsNoHeader() {
    assertEquals(List.of(new Piece("keke", 0, 0, Dir.DOWN)), one("name: x\nkeke:d .").pieces());
  }

  @Test
  void agesFollowLayersThenTheOrder() {
    assertEquals(
        List.of("c", "b", "d", "a"),
        one("order: columns\na@2 b\nc d\n. .").pieces().stream().map(Piece::name).toList());
  }

  @Test
  void anUnderscoreIsASpace() {
    assertEquals(
        List.of("red pixel", "text_red pixel", "text_baba"),
        one("red_pixel RED_PIXEL text_baba .").pieces().stream().map(Piece::name).toList());
  }

  @Test
  void aBadLevelKeepsItsPosition() {
    assertEquals(
        List.of("a", "!", "c"),
        names("---\nname: a\n.\n---\n. .\n.\n---\nname: c\n.\n---\n# End\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rule: worm/worm .         | line 1: "rule" is not known; did you mean "rules"?
          ruels: worm/worm .        | did you mean "rules"?
          nmae: x/baba .            | did you mean "name"?
          rules: a/rules: b/.       | line 2: "rules" is given twice
          baba ./baba               | line 2: this row has 1 cells, but the row on line 1 has 2
          baba ./name: late/baba .  | line 2: the header "name" is below the row on line 1
          name: x/Baba ./. .        | line 2: "Baba" mixes cases
          name: x/keke:x ./. .      | line 2: "keke:x" has no facing
          name: x/keke: u ./. .     | line 2: a facing follows its colon with no space
          baba+ ./. .               | needs a name on each side
          baba, ./. .               | holds ","
          rules: game               | headers but no board
          legend: b=baba/bx         | line 2: "x" is not in the legend
          legend: b=baba b=rock/b   | gives "b" twice
          """)
  void namesTheFaultAndItsLine(String text, String message) {
    assertRefused(text.replace('/', '\n'), message);
  }
}
