package tug.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.OptionalLong;
import tug.level.Entry;

/**
 * How fast one level is played and searched.
 *
 * @param states the size of the search that {@code bytesPerState} describes
 */
public record Speed(
    Entry entry,
    long turnsPerSecond,
    long statesPerSecond,
    double bytesPerState,
    long states,
    int threads) {
  private static final String ROW = "%-8s %12s %12s %12s %12s  %s\n";

  /** The lines above a table of {@link #row}s. */
  public static String heading(int threads) {
    return "Turns: random play on 1 thread. States: breadth-first search on "
        + Words.count(threads, "thread")
        + ".\n"
        + String.format(
            Locale.ROOT, ROW, "rules", "turns/s", "states/s", "bytes/state", "states", "level");
  }

  public String row() {
    return String.format(
        Locale.ROOT,
        ROW,
        entry.levelOrThrow().rules(),
        Words.number(turnsPerSecond),
        Words.number(statesPerSecond),
        roundedBytes(),
        Words.number(states),
        Words.label(entry));
  }

  public String json(OptionalLong signature) {
    JsonLine line =
        JsonLine.about(entry)
            .put("rules", entry.levelOrThrow().rules())
            .put("turnsPerSecond", turnsPerSecond)
            .put("statesPerSecond", statesPerSecond)
            .put("bytesPerState", json -> json.value(roundedBytes()))
            .put("states", states)
            .put("threads", threads);
    signature.ifPresent(total -> line.put("signature", total));
    return line.put("version", Version.NUMBER).end();
  }

  private BigDecimal roundedBytes() {
    return BigDecimal.valueOf(bytesPerState).setScale(1, RoundingMode.HALF_UP);
  }
}
