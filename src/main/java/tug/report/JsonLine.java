package tug.report;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import tug.level.Entry;
import tug.level.Piece;

/** Builds one JSON object on one line. */
public final class JsonLine {
  /** Writes the value of one field. */
  public interface Value {
    void writeTo(JsonWriter json) throws IOException;
  }

  private final StringWriter text = new StringWriter();
  private final JsonWriter json = new JsonWriter(text);

  public JsonLine() {
    try {
      json.beginObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A line that starts with the level's {@code file}, {@code level} and, if any, {@code name}. */
  public static JsonLine about(Entry entry) {
    JsonLine line = new JsonLine().put("file", entry.file()).put("level", entry.position());
    boolean named = entry.level() != null && !entry.levelOrThrow().name().isEmpty();
    return named ? line.put("name", entry.levelOrThrow().name()) : line;
  }

  /** Writes a board as a list of {@code "name x y"} strings. */
  public static void writeBoard(JsonWriter json, List<Piece> pieces) throws IOException {
    json.beginArray();
    for (Piece piece : pieces) {
      json.value(piece.name() + " " + piece.x() + " " + piece.y());
    }
    json.endArray();
  }

  public JsonLine put(String key, String value) {
    return put(key, out -> out.value(value));
  }

  public JsonLine put(String key, long value) {
    return put(key, out -> out.value(value));
  }

  public JsonLine put(String key, boolean value) {
    return put(key, out -> out.value(value));
  }

  /** Puts the turns, the seconds to the millisecond, and the version that they hold for. */
  public JsonLine put(Effort effort) {
    return put("turns", effort.turns())
        .put("seconds", out -> out.value(BigDecimal.valueOf(effort.time().toMillis(), 3)))
        .put("version", Version.NUMBER);
  }

  public JsonLine put(String key, Value value) {
    try {
      value.writeTo(json.name(key));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  /** The object and a line feed. Nothing more can be put. */
  public String end() {
    // Gson leaves these unescaped, and a terminal would act on some of them.
    StringBuilder line = new StringBuilder();
    for (char c : text.toString().toCharArray()) {
      if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
        line.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
      } else {
        line.append(c);
      }
    }
    return line.append("}\n").toString();
  }
}
