package tug.report.analysis;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import tug.analysis.Change;
import tug.analysis.Grading;
import tug.analysis.Mending;
import tug.engine.Rulebook;
import tug.format.text.UserText;
import tug.level.Entry;
import tug.level.Level;
import tug.level.Pos;
import tug.puzzle.Puzzle;
import tug.report.Effort;
import tug.report.JsonLine;
import tug.report.Notation;
import tug.report.Phrases;
import tug.report.Words;
import tug.report.board.CellLabels;

/** The edits that stop a level's cheese, drawn for a designer or as a JSON line. */
public record FixReport(Entry entry, Puzzle puzzle, Mending mending) {
  private static final int WIDEST_CELL = 6;
  private static final int NARROWEST_CELL = 3;

  public String text(Effort effort) {
    Grading cheese = mending.cheese();
    if (cheese == null) {
      return Words.label(entry)
          + ": nothing to fix, as no cheese turned up in "
          + Words.count(effort.turns(), "turn")
          + " of hunting.\n";
    }
    StringBuilder text = new StringBuilder(Words.label(entry) + ": ");
    text.append(
        UserText.printable(
            "cheese in "
                + Phrases.moves(cheese.idea().length())
                + ", "
                + HuntWords.gist(cheese, mending.intended())));
    text.append("\n  ").append(Notation.counted(puzzle, cheese.idea().route())).append('\n');
    if (mending.fixes().isEmpty()) {
      return text
          + "No edits turned up that stop it and keep the intended idea. More --time may find some.\n";
    }
    CellLabels labels = new CellLabels(puzzle.level());
    for (int i = 0; i < mending.fixes().size(); i++) {
      Mending.Fix fix = mending.fixes().get(i);
      List<String> edits =
          IntStream.range(0, fix.edits().size())
              .mapToObj(at -> markOf(at) + " " + Phrases.edit(fix.edits().get(at)))
              .toList();
      text.append("\nFix ")
          .append(i + 1)
          .append(": ")
          .append(UserText.printable(String.join(", ", edits)))
          .append('\n');
      text.append(draw(fix, labels));
      text.append(fix.proved() ? "  [proved] " : "  [found]  ")
          .append(UserText.printable(assurance(fix)))
          .append('\n');
      text.append(
          fix.route().equals(mending.intended().route())
              ? "  [proved] The intended route still wins.\n"
              : "  [proved] The intended idea still wins: "
                  + Notation.counted(puzzle, fix.route())
                  + "\n");
    }
    return text + labels.legend();
  }

  /** The fixes as a part of an analysis. */
  Section section() {
    Section section = new Section("Fixes");
    for (int i = 0; i < mending.fixes().size(); i++) {
      Mending.Fix fix = mending.fixes().get(i);
      section.add(
          fix.proved(),
          "Fix "
              + (i + 1)
              + ": "
              + Phrases.list(Lists.transform(fix.edits(), Phrases::edit), fix.edits().size())
              + ". "
              + assurance(fix));
    }
    return mending.fixes().isEmpty()
        ? section.add(false, "None turned up in the time left. `tug fix` looks for longer.")
        : section;
  }

  private String assurance(Mending.Fix fix) {
    List<String> needs = mending.needs().stream().map(Change::toString).toList();
    return (fix.rulesLost().isEmpty()
            ? ""
            : "It takes away " + Phrases.list(fix.rulesLost(), fix.rulesLost().size()) + ". ")
        + (fix.proved()
            ? "Every win then has to " + Phrases.list(needs, needs.size()) + "."
            : "No more cheese turned up in "
                + Words.count(fix.huntedTurns(), "turn")
                + " of hunting.");
  }

  private static String markOf(int edit) {
    return "[" + (edit + 1) + "]";
  }

  /** The level as it is, with a mark where each edit puts a piece or takes one away. */
  private String draw(Mending.Fix fix, CellLabels labels) {
    Map<Pos, String> marks = new HashMap<>();
    for (int i = 0; i < fix.edits().size(); i++) {
      marks.put(fix.edits().get(i).cell(), markOf(i));
    }
    Level level = puzzle.level();
    int width =
        Ints.constrainToRange(Words.LINE_COLUMNS / level.width(), NARROWEST_CELL, WIDEST_CELL);
    List<List<CellLabels.Label>> rows = labels.of(level.pieces(), Rulebook.EMPTY, width - 1);
    StringBuilder text = new StringBuilder();
    for (int y = 0; y < level.height(); y++) {
      StringBuilder line = new StringBuilder("  ");
      for (int x = 0; x < level.width(); x++) {
        line.append(
            Strings.padEnd(
                marks.getOrDefault(new Pos(x, y), rows.get(y).get(x).text()), width, ' '));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  /** The function gives the level JSON of an edited level. */
  public String json(Function<Mending.Fix, String> levelJson, Effort effort) {
    Grading cheese = mending.cheese();
    JsonLine line =
        JsonLine.about(entry)
            .put(
                "result",
                cheese == null ? "no cheese" : mending.fixes().isEmpty() ? "undecided" : "fixed");
    if (cheese != null) {
      line.put("cheese", json -> AnalysisJson.idea(json, cheese.idea(), cheese));
    }
    return line.put(
            "fixes",
            json ->
                AnalysisJson.array(
                    json, mending.fixes(), (out, fix) -> write(out, fix, levelJson.apply(fix))))
        .put(effort)
        .end();
  }

  private static void write(JsonWriter json, Mending.Fix fix, String edited) throws IOException {
    json.beginObject();
    AnalysisJson.array(
        json.name("edits"),
        fix.edits(),
        (out, edit) -> {
          out.beginObject()
              .name("action")
              .value(edit.adds() ? "add" : edit.to() == null ? "remove" : "move");
          AnalysisJson.editFields(out, edit);
          out.endObject();
        });
    AnalysisJson.array(json.name("rulesLost"), fix.rulesLost(), JsonWriter::value);
    json.name("moves").value(fix.route().toString());
    json.name("huntedTurns").value(fix.huntedTurns()).name("proved").value(fix.proved());
    json.name("edited").jsonValue(edited).endObject();
  }
}
