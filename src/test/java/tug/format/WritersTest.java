package tug.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static tug.format.Samples.one;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tug.format.json.JsonLevelWriter;
import tug.format.tug.TugWriter;
import tug.level.Dir;
import tug.level.Level;
import tug.level.Piece;
import tug.level.Pos;
import tug.level.Role;
import tug.level.Setting;

class WritersTest {
  private static final List<String> NAMES =
      List.of(
          "baba",
          "text_baba",
          "red pixel",
          "text_red pixel",
          "letter_w",
          "text_?",
          "text_1",
          "a+b:u@2",
          "#",
          "---",
          ".",
          "100%",
          "text block",
          "text_text block",
          "text_text",
          "straße",
          "text_straße",
          "岩",
          "text_岩",
          "name");

  @Test
  void bothFormsReadBackAsTheSameLevel() {
    for (int seed = 0; seed < 200; seed++) {
      Level level = randomLevel(new Random(seed));
      assertEquals(level, one(TugWriter.write(level)), "seed " + seed);
      assertEquals(level, one(JsonLevelWriter.write(level)), "seed " + seed);
    }
  }

  @Test
  void plainLevelsAreWrittenPlainly() {
    String text = "name: Plain\nrules: game\n\nBABA        IS YOU\nflag+baba:u .  .\n";
    assertEquals(text, TugWriter.write(one(text)));
    assertEquals(
        "rules: game\norder: columns\n\na c\nb .\n", TugWriter.write(one("a@1 c@3\nb@2 .")));
  }

  @Test
  void aDesignersOwnNotesOnPaletteWorldAndModsStayNotes() {
    Level level = one("palette: autumn\nmods: none\nworld: baba\nmain-game: yes\n\nbaba .");
    assertEquals(Setting.PLAIN, level.setting());
    assertEquals(Set.of("palette", "mods", "world", "main-game"), level.notes().keySet());
    assertEquals(level, one(JsonLevelWriter.write(level)));
  }

  @Test
  void paletteWorldAndModsHaveTheirDocumentedNames() {
    Level level = one("letter-palette: win, STOP\nin-main-game: yes\nlua-mods: a.lua\n\nbaba .");
    Samples.assertMentions(
        JsonLevelWriter.write(level),
        "\"letterPalette\":[\"STOP\",\"WIN\"],\"inMainGame\":true,\"luaMods\":\"a.lua\"");
    Samples.assertRefused(
        "in-main-game: lake\nbaba .", "line 1: \"in-main-game\" is true or false");
  }

  private static Level randomLevel(Random random) {
    int width = 1 + random.nextInt(4);
    int height = 1 + random.nextInt(4);
    List<Piece> pieces = new ArrayList<>();
    for (int left = random.nextInt(12); left > 0; left--) {
      pieces.add(
          new Piece(
              pick(random),
              random.nextInt(width),
              random.nextInt(height),
              Dir.of(random.nextInt(Dir.COUNT))));
    }
    Setting setting =
        new Setting(
            Map.of(
                "RED PIXEL", Role.NOUN, "?", Role.values()[random.nextInt(Role.values().length)]),
            Set.of(pick(random)),
            Set.of(new Pos(width - 1, 0)),
            3,
            Optional.of(
                    random.nextBoolean()
                        ? Set.of("WIN", "RED PIXEL", "?", "A,B")
                        : Set.<String>of())
                .filter(palette -> random.nextBoolean()),
            random.nextBoolean(),
            random.nextBoolean() ? "Lua/a b.lua, Lua/c.lua" : "");
    return new Level(
        pick(random),
        "game",
        width,
        height,
        pieces,
        random.nextBoolean() ? setting : Setting.PLAIN,
        Map.of("needs", pick(random)));
  }

  private static String pick(Random random) {
    return NAMES.get(random.nextInt(NAMES.size()));
  }
}
