package tug.format.route;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import tug.format.LevelFiles;
import tug.format.route.RouteTable.Row;
import tug.format.text.Decoding;
import tug.format.text.InputLimits;
import tug.format.text.LazySequence;
import tug.format.text.Lines;
import tug.format.text.UserText;
import tug.level.Goal;
import tug.level.LevelException;

/** Reads the rows of one route table. */
final class RouteRows extends LazySequence<Row> {
  /** How a table is written. The columns are in lower case. */
  record Header(List<String> columns, char delimiter, Charset charset) {}

  /** Spreadsheets also save with commas or semicolons. The header shows which. */
  private static final String DELIMITERS = "\t,;";

  private static final List<String> NEEDED = List.of("file", "level", "moves");

  private final String table;
  private final Decoding decoding;
  private final Consumer<String> notes;
  private @Nullable InputStream opened;
  private @Nullable Iterator<CsvRecord> records;
  private List<String> columns = List.of();
  private char delimiter;
  private int headerLine;
  private int line;
  private boolean anyRow;
  private boolean ended;

  RouteRows(String table, Charset charset, Consumer<String> notes) {
    this.table = table;
    this.decoding = new Decoding(charset);
    this.notes = notes;
  }

  @Override
  public @Nullable Row next() {
    Row row = read();
    decoding.report(table, notes);
    // With nothing replayed, "every route wins" would be an empty claim.
    if (row == null && !anyRow) {
      row = bad("the table has no rows below its header on line " + headerLine);
    }
    anyRow = true;
    return row;
  }

  /** Reads the header, and closes the table. */
  Header header() throws IOException {
    try {
      Iterator<CsvRecord> unused = open();
    } catch (CsvParseException e) {
      throw new IOException("line " + line + " is too long", e);
    } finally {
      close();
    }
    return new Header(columns, delimiter, decoding.used());
  }

  private @Nullable Row read() {
    if (ended) {
      return null;
    }
    String failure;
    try {
      records = records == null ? open() : records;
      return nextOf(records);
    } catch (IOException e) {
      failure = UserText.cause(e);
    } catch (UncheckedIOException e) {
      failure = UserText.cause(Objects.requireNonNull(e.getCause()));
    } catch (InvalidPathException e) {
      failure = "not a valid path";
    } catch (CsvParseException e) {
      failure = "the row after line " + line + " is too long, or a quote in it is not closed";
    }
    close();
    return bad(failure);
  }

  @Override
  public void close() {
    ended = true;
    IOUtils.closeQuietly(opened);
  }

  /** Passes over any title, and then the header. */
  private Iterator<CsvRecord> open() throws IOException {
    if (!table.equals(LevelFiles.STANDARD_INPUT)) {
      opened = InputLimits.open(Path.of(table));
    }
    Lines lines = new Lines(decoding.open(opened == null ? System.in : opened));
    for (String text = lines.next(); text != null; text = lines.next()) {
      line = lines.number();
      String lower = text.toLowerCase(Locale.ROOT);
      for (int i = 0; i < DELIMITERS.length() && lower.contains("moves"); i++) {
        CsvReader.CsvReaderBuilder csv = parser(DELIMITERS.charAt(i));
        columns = fields(csv.ofSingleCsvRecord(lower));
        if (columns.containsAll(NEEDED)) {
          headerLine = line;
          delimiter = DELIMITERS.charAt(i);
          refuseRepeatedColumn();
          return csv.ofCsvRecord(lines.rest()).iterator();
        }
      }
    }
    throw new IOException("the table has no tab-separated header with file, level and moves");
  }

  static CsvReader.CsvReaderBuilder parser(char delimiter) {
    return CsvReader.builder()
        .fieldSeparator(delimiter)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .allowExtraCharsAfterClosingQuote(true)
        .maxBufferSize(InputLimits.TEXT_CHARS);
  }

  private void refuseRepeatedColumn() throws IOException {
    for (String column : NEEDED) {
      if (columns.indexOf(column) != columns.lastIndexOf(column)) {
        throw new IOException("line " + line + ": the header has " + column + " twice");
      }
    }
  }

  private @Nullable Row nextOf(Iterator<CsvRecord> records) {
    while (records.hasNext()) {
      CsvRecord record = records.next();
      line = headerLine + (int) record.getStartingLineNumber();
      List<String> fields = fields(record);
      try {
        refuseRunawayQuote(record);
        if (!isFiller(fields)) {
          return row(fields, record);
        }
      } catch (LevelException e) {
        return bad("line " + line + ": " + e.getMessage());
      }
    }
    close();
    return null;
  }

  /** A stray quote in a plain tab-separated table would silently swallow the rows below. */
  private static void refuseRunawayQuote(CsvRecord record) {
    for (String field : record.getFields()) {
      int lineEnd = Math.max(field.indexOf('\n'), field.indexOf('\r'));
      if (lineEnd >= 0 && field.indexOf('\t', lineEnd) >= 0) {
        throw new LevelException("a field starts with a quote that is not closed on its row");
      }
    }
  }

  /** An empty row, a comment, or the header again where two tables were joined. */
  private boolean isFiller(List<String> fields) {
    String all = String.join("", fields);
    return all.isEmpty()
        || (all.startsWith("#") && field(fields, "level").isEmpty())
        || NEEDED.stream().allMatch(column -> column.equalsIgnoreCase(field(fields, column)));
  }

  private Row row(List<String> fields, CsvRecord record) {
    String file = field(fields, "file");
    if (file.isEmpty()) {
      throw new LevelException("the row names no file");
    }
    if (fields.stream().skip(columns.size()).anyMatch(extra -> !extra.isEmpty())) {
      throw new LevelException("the row has more fields than the header");
    }
    int level = position(field(fields, "level"));
    Map<String, String> expectations = new HashMap<>();
    for (String column : RouteTable.EXPECTATIONS) {
      if (columns.contains(column) && !field(fields, column).isEmpty()) {
        // A column of numbers with gaps in it is often saved as decimals.
        expectations.put(column, field(fields, column).replaceFirst("^(\\d+)[.,]0{1,2}$", "$1"));
      }
    }
    Goal goal =
        columns.contains(Goal.KEY) ? Goal.statedBy(field(fields, Goal.KEY)).orElse(null) : null;
    // A remark ends with its line, which the printable field no longer shows.
    String moves =
        UserText.printable(RouteText.withoutRemarks(field(record.getFields(), "moves"))).strip();
    return new Row(line, file, pathOf(file), level, moves, expectations, goal, null);
  }

  /** Spreadsheets may write 3 as 3.0 or 3E+00, but 3.000 could be three thousand. */
  private static int position(String text) {
    if (text.matches("\\d{1,9}([.,]\\d{1,2}|([.,]\\d{1,15})?[eE]\\+?\\d{1,2})?")) {
      double number = Double.parseDouble(text.replace(',', '.'));
      if (number >= 1 && number == (int) number) {
        return (int) number;
      }
    }
    throw new LevelException("the level must be a position from 1, not " + UserText.quote(text));
  }

  private String pathOf(String file) {
    try {
      Path path = Path.of(table).resolveSibling(file);
      boolean fromWindows = file.contains("\\") && !Files.exists(path);
      return (fromWindows ? Path.of(table).resolveSibling(file.replace('\\', '/')) : path)
          .toString();
    } catch (InvalidPathException e) {
      throw new LevelException(UserText.quote(file) + " is not a valid path", e);
    }
  }

  /** Editors trim the tab before an empty last field. */
  private String field(List<String> fields, String column) {
    int index = columns.indexOf(column);
    return index < fields.size() ? fields.get(index) : "";
  }

  private static List<String> fields(CsvRecord record) {
    return record.getFields().stream().map(field -> UserText.printable(field).strip()).toList();
  }

  private Row bad(String why) {
    return new Row(line, table, table, 1, "", Map.of(), null, why);
  }
}
