package tug.report.board;

import tug.engine.Game;
import tug.level.Entry;
import tug.level.Level;
import tug.report.JsonLine;
import tug.report.Words;

/** A level at its start. */
public record LevelReport(Entry entry, Game game) {
  public String json() {
    Level level = entry.levelOrThrow();
    return JsonLine.about(entry)
        .put("rules", level.rules())
        .put("width", level.width())
        .put("height", level.height())
        .put("board", json -> JsonLine.writeBoard(json, game.pieces()))
        .put("rulebook", json -> RulesText.write(json, game.rules()))
        .end();
  }

  public String text() {
    Level level = entry.levelOrThrow();
    BoardText drawing = BoardText.of(level);
    return Words.label(entry)
        + ": "
        + level.width()
        + "x"
        + level.height()
        + ", "
        + level.rules()
        + " rules\n"
        + drawing.draw(game.pieces(), game.rules())
        + drawing.legend()
        + RulesText.list(game.rules());
  }
}
