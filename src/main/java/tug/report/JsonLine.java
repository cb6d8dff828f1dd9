package tug.report;

import com.google.common.collect.Maps;
import com.google.common.io.CharStreams;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import tug.level.Entry;
import tug.level.Goal;
import tug.level.Piece;

/** Builds one JSON object on one line. */
public final class JsonLine {
  /** Writes the value of one field. */
  public interface Value {
    void writeTo(JsonWriter json) throws IOException;
  }

  // A StringWriter would take a lock for each character of punctuation.
  private final StringBuilder text = new StringBuilder();
  private final JsonWriter json = new JsonWriter(CharStreams.asWriter(text));
  private boolean isAboutLevel;

  public JsonLine() {
    try {
      json.beginObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * A line that starts with the level's {@code file}, {@code level}, any name, own keys and goal.
   */
  public static JsonLine about(Entry entry) {
    JsonLine line = new JsonLine().put("file", entry.file()).put("level", entry.position());
    if (entry.level() != null && !entry.levelOrThrow().name().isEmpty()) {
      line.put("name", entry.levelOrThrow().name());
    }
    if (!entry.ownKeys().isEmpty()) {
      line.putAll(Maps.filterKeys(entry.ownKeys(), key -> !ResultFields.has(key)));
      Map<String, String> taken = Maps.filterKeys(entry.ownKeys(), ResultFields::has);
      if (!taken.isEmpty()) {
        line.putJson(ResultFields.EXTRA, new JsonLine().putAll(taken).end());
      }
    }
    if (entry.level() != null && entry.levelOrThrow().goal() != Goal.WIN) {
      line.put("playedFor", entry.levelOrThrow().goal().word());
    }
    line.isAboutLevel = true;
    return line;
  }

  /** Writes a board as the {@code objects} of level JSON, each with its facing. */
  public static void writeObjects(JsonWriter json, List<Piece> pieces) throws IOException {
    json.beginArray();
    for (Piece piece : pieces) {
      json.beginObject().name("name").value(piece.name());
      json.name("x").value(piece.x()).name("y").value(piece.y());
      json.name("facing").value(piece.facing().word()).endObject();
    }
    json.endArray();
  }

  public JsonLine putStrings(String key, Collection<String> texts) {
    return put(
        key,
        out -> {
          out.beginArray();
          for (String each : texts) {
            out.value(each);
          }
          out.endArray();
        });
  }

  /** Puts a value that is JSON text already. */
  public JsonLine putJson(String key, String value) {
    return put(key, out -> out.jsonValue(value.strip()));
  }

  /** Puts values that are JSON text already. */
  public JsonLine putAll(Map<String, String> values) {
    values.forEach(this::putJson);
    return this;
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
        .put("seconds", out -> out.value(effort.seconds()))
        .put("version", Version.NUMBER);
  }

  public JsonLine put(String key, Value value) {
    assert !isAboutLevel || ResultFields.has(key) : key + " is not among the ResultFields";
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
    String plain = text.append('}').toString();
    StringBuilder line = new StringBuilder(plain.length() + 1);
    int copied = 0;
    for (int at = 0; at < plain.length(); at++) {
      char c = plain.charAt(at);
      if (Character.isISOControl(c) || (c > '~' && Character.getType(c) == Character.FORMAT)) {
        line.append(plain.substring(copied, at));
        line.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
        copied = at + 1;
      }
    }
    return line.append(plain.substring(copied)).append('\n').toString();
  }
}
