package tug.format.route;

import com.google.common.base.Splitter;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Puts a route into a table, and leaves every other row and cell as its author saved it. */
public final class RouteTableEditor {
  private static final Pattern AFTER_A_LINE_END = Pattern.compile("(?<=\\n)|(?<=\\r)(?!\\n)");

  private final Charset charset;
  private final List<String> lines;
  private final RouteRows.Header header;

  /**
   * Reads a table that is not empty.
   *
   * @throws IOException if it could not be written back whole
   */
  public RouteTableEditor(Path table, Charset chosen) throws IOException {
    header = new RouteRows(table.toString(), chosen, note -> {}).header();
    charset = header.charset();
    byte[] bytes = Files.readAllBytes(table);
    String text = new String(bytes, charset);
    if (!Arrays.equals(bytes, text.getBytes(charset))) {
      throw new IOException("it is not valid " + charset + "; name its encoding with --encoding");
    }
    lines = new ArrayList<>(Splitter.on(AFTER_A_LINE_END).omitEmptyStrings().splitToList(text));
  }

  /** The table with other moves in the row that begins on a line, counted from 1. */
  public byte[] withMoves(int line, String moves) throws IOException {
    String rest = String.join("", lines.subList(line - 1, lines.size()));
    CsvRecord row = RouteRows.parser(header.delimiter()).ofCsvRecord(rest).iterator().next();
    // A quoted cell may hold line ends.
    int end = line - 1 + (int) (String.join(" ", row.getFields()) + " ").lines().count();
    List<String> cells = new ArrayList<>(row.getFields());
    put(cells, "moves", moves);
    String before = String.join("", lines.subList(0, line - 1));
    return encode(before + rowOf(cells) + String.join("", lines.subList(end, lines.size())));
  }

  /** The table with one more row at its end. */
  public byte[] with(RouteTableWriter.LevelRow row) throws IOException {
    List<String> cells = new ArrayList<>(Collections.nCopies(header.columns().size(), ""));
    Map<String, String> known = row.cells();
    if (!charset.newEncoder().canEncode(known.get("name"))) {
      known.remove("name");
    }
    known.forEach((column, cell) -> put(cells, column, cell));
    String text = String.join("", lines);
    return encode(
        text + (text.endsWith("\n") || text.endsWith("\r") ? "" : lineEnd()) + rowOf(cells));
  }

  private void put(List<String> cells, String column, String cell) {
    int index = header.columns().indexOf(column);
    if (index >= 0) {
      cells.addAll(Collections.nCopies(Math.max(0, index + 1 - cells.size()), ""));
      cells.set(index, cell);
    }
  }

  private String rowOf(List<String> cells) throws IOException {
    StringWriter text = new StringWriter();
    try (CsvWriter csv =
        CsvWriter.builder()
            .fieldSeparator(header.delimiter())
            .lineDelimiter(LineDelimiter.of(lineEnd()))
            .build(text)) {
      csv.writeRecord(cells);
    }
    return text.toString();
  }

  private String lineEnd() {
    String first = lines.get(0);
    return first.endsWith("\r\n") ? "\r\n" : first.endsWith("\r") ? "\r" : "\n";
  }

  private byte[] encode(String text) throws IOException {
    if (!charset.newEncoder().canEncode(text)) {
      throw new IOException("the name of the level's file cannot be written in " + charset);
    }
    return text.getBytes(charset);
  }
}
