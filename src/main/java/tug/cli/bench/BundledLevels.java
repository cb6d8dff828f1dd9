package tug.cli.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.format.LevelFiles;
import tug.level.Entry;

/** The levels in the jar, one for each rule set. Users save theirs in {@code levels}, apart. */
public final class BundledLevels {
  private static final String NAME = "levels/bundled.tug";

  private BundledLevels() {}

  /** All of them, or that of the rule set named. */
  public static List<Entry> read(@Nullable String rules) {
    try (InputStream in = requireNonNull(BundledLevels.class.getResourceAsStream("/tug/" + NAME))) {
      return LevelFiles.read(NAME, in)
          .filter(entry -> rules == null || entry.levelOrThrow().rules().equals(rules))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
