package tug.report.board;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tug.engine.Rulebook;
import tug.format.LevelFiles;
import tug.level.Level;
import tug.level.Piece;

class BoardTextTest {
  private static Level level(String text) {
    return LevelFiles.parse(text).get(0);
  }

  @Test
  void sokobanLooksLikeItsFile() {
    String board = "  ####\n###+ #\n#$*$.#\n######\n";
    Level level = level(board);
    assertEquals(board, BoardText.of(level).draw(level.pieces(), Rulebook.EMPTY));
  }

  @Test
  void aSmallBoardHasNamesAndOnlyTheFacingsThatMatter() {
    Level level = level("KEKE IS MOVE\nbaba:u . flag+keke:l\n");
    Rulebook rules = new Rulebook(List.of(new Rulebook.Line("KEKE IS MOVE", false, false)));
    assertEquals(
        "KEKE IS MOVE\nbaba .  flag+keke:<\n", BoardText.of(level).draw(level.pieces(), rules));
  }

  @Test
  void aWideBoardHasSymbolsALegendAndItsStacks() {
    Level level = level("BABA IS YOU tile+baba bat" + " tile".repeat(5) + " wall".repeat(15));
    BoardText drawing = BoardText.of(level);
    List<String> lines = drawing.draw(level.pieces(), Rulebook.EMPTY).lines().toList();
    assertTrue(lines.get(0).startsWith("    0  1  2  3  4"), lines.get(0));
    assertTrue(lines.get(1).startsWith("  0 BA IS YO ba+bt ti ti ti ti ti ## ##"), lines.get(1));
    assertEquals("Stacks: tile+baba at (3,0)", lines.get(2));
    assertEquals("Legend: ## wall, BA BABA, YO YOU, ba baba, bt bat, ti tile\n", drawing.legend());
  }

  @Test
  void namesThatAreAlikeGetDifferentSymbols() {
    List<String> names = new ArrayList<>(List.of("ü", "öö", "text_a", "a"));
    for (int i = 0; i < 300; i++) {
      names.add("worm" + i);
      names.add("text_worm" + i);
    }
    Symbols symbols = new Symbols();
    Set<String> used = new HashSet<>();
    for (String name : names) {
      String symbol = symbols.of(new Piece(name, 0, 0));
      assertTrue(symbol.length() <= 2 && used.add(symbol), name + " " + symbol);
    }
  }
}
