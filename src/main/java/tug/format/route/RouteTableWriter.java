package tug.format.route;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.jspecify.annotations.Nullable;
import tug.format.text.Spreadsheet;
import tug.level.Goal;

/** Writes a pack's table of intended routes, for its author to go on with. */
public final class RouteTableWriter {

  /**
   * What is known of one level.
   *
   * @param file relative to the table
   * @param expect solvable, unsolvable, or empty
   * @param goal null if none is stated
   */
  public record LevelRow(
      Path file,
      int level,
      String name,
      String moves,
      String expect,
      String shortest,
      @Nullable Goal goal) {
    /** By column, and safe to open in a spreadsheet. */
    Map<String, String> cells() {
      String path = Joiner.on('/').join(file);
      Map<String, String> cells = new HashMap<>();
      cells.put("file", Spreadsheet.isFormula(path) ? "./" + path : path);
      cells.put("level", Integer.toString(level));
      cells.put("name", Spreadsheet.asName(name));
      cells.put("moves", moves);
      cells.put("expect", expect);
      cells.put("shortest", shortest);
      cells.put(Goal.KEY, goal == null ? "" : goal.word());
      return cells;
    }
  }

  private static final List<String> COLUMNS =
      List.of(
          "file",
          "level",
          "name",
          "moves",
          "expect",
          "shortest",
          "needs",
          Goal.KEY,
          RouteTable.ACCEPTED);

  private RouteTableWriter() {}

  public static void write(List<LevelRow> lines, OutputStream out) throws IOException {
    Writer text = new OutputStreamWriter(CloseShieldOutputStream.wrap(out), UTF_8);
    try (CsvWriter table =
        CsvWriter.builder().fieldSeparator('\t').lineDelimiter(LineDelimiter.LF).build(text)) {
      table.writeRecord(COLUMNS);
      for (LevelRow line : lines) {
        Map<String, String> cells = line.cells();
        table.writeRecord(Lists.transform(COLUMNS, column -> cells.getOrDefault(column, "")));
      }
    }
  }
}
