package tug.report.board;

import static java.util.stream.Collectors.joining;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import tug.engine.Rulebook;

/** Lists the rules in force. */
public final class RulesText {
  private RulesText() {}

  /** The rules, one a line. Those that every level has are left out unless cancelled. */
  public static String list(Rulebook rules) {
    String text = shown(rules, "  (cancelled)").map(rule -> "  " + rule + "\n").collect(joining());
    return text.isEmpty() ? "" : "Rules:\n" + text;
  }

  /** The same rules, with commas between them. */
  public static String inOneLine(Rulebook rules) {
    return shown(rules, " (cancelled)").collect(joining(", "));
  }

  private static Stream<String> shown(Rulebook rules, String cancelled) {
    return rules.lines().stream()
        .filter(line -> !line.base() || line.cancelled())
        .map(line -> line.text() + (line.cancelled() ? cancelled : ""));
  }

  /** Such as {@code +ROCK IS WIN -WALL IS STOP}; empty if the same rules are active. */
  public static String changes(Rulebook before, Rulebook after) {
    StringBuilder text = new StringBuilder();
    for (String rule : missing(after, before)) {
      text.append("  +").append(rule);
    }
    for (String rule : missing(before, after)) {
      text.append("  -").append(rule);
    }
    return text.toString();
  }

  static void write(JsonWriter json, Rulebook rules) throws IOException {
    json.beginArray();
    for (Rulebook.Line line : rules.lines()) {
      json.beginObject().name("text").value(line.text());
      json.name("cancelled").value(line.cancelled()).name("base").value(line.base()).endObject();
    }
    json.endArray();
  }

  private static Set<String> missing(Rulebook all, Rulebook from) {
    Set<String> rules = new LinkedHashSet<>(all.active());
    rules.removeAll(from.active());
    return rules;
  }
}
