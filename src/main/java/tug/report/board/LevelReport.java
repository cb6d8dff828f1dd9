package tug.report.board;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import tug.engine.Game;
import tug.format.text.UserText;
import tug.level.Entry;
import tug.level.Level;
import tug.puzzle.Puzzle;
import tug.report.JsonLine;
import tug.report.Words;

/** A level at its start. */
public record LevelReport(Entry entry, Puzzle puzzle) {
  public String json() {
    Level level = entry.levelOrThrow();
    Game game = puzzle.newGame();
    return JsonLine.about(entry)
        .put("rules", level.rules())
        .put("width", level.width())
        .put("height", level.height())
        .put("board", json -> JsonLine.writeBoard(json, game.pieces()))
        .put("rulebook", json -> RulesText.write(json, game.rules()))
        .put("unsupported", this::writeUnsupported)
        .end();
  }

  public String text() {
    Level level = entry.levelOrThrow();
    Game game = puzzle.newGame();
    String unsupported = String.join(", ", puzzle.unsupportedWords());
    BoardText drawing = BoardText.of(level);
    return Words.label(entry)
        + ": "
        + level.width()
        + "x"
        + level.height()
        + ", "
        + level.rules()
        + " rules"
        + (unsupported.isEmpty() ? "" : "; not supported: " + UserText.printable(unsupported))
        + "\n"
        + drawing.draw(game.pieces(), game.rules())
        + drawing.legend()
        + RulesText.list(game.rules());
  }

  private void writeUnsupported(JsonWriter json) throws IOException {
    json.beginArray();
    for (String word : puzzle.unsupportedWords()) {
      json.value(word);
    }
    json.endArray();
  }
}
