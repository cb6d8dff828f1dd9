package tug.cli;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tug.cli.batch.Entries;
import tug.cli.batch.Selection;
import tug.cli.io.Console;
import tug.content.RuleSets;
import tug.level.Entry;
import tug.level.Level;
import tug.level.LevelException;

/** The options that say which levels are read, and under which rules. */
final class InputOptions {
  static final String FILE_HELP = "A level file, a folder of them, or - for standard input.";

  private static final int MAX_POSITIONS = 200_000;

  @Option(
      names = "--level",
      split = ",",
      paramLabel = "L",
      description = "Only these levels of a pack, by position from 1, such as 3 or 1-5,9.")
  List<String> levels = new ArrayList<>();

  @Option(
      names = "--rules",
      paramLabel = "NAME",
      description = "game, keke, sokoban, pukoban or worm. The default follows from the file.")
  @Nullable String rules;

  @Option(
      names = "--ignore-mods",
      description =
          "Go by the standard rules in a pack with Lua mods, whose levels are otherwise unknown.")
  boolean ignoresMods;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of text files, such as windows-1252 (default: UTF-8).")
  String encoding = "UTF-8";

  /** The chosen levels of these files and folders, each read when it is asked for. */
  Entries entries(List<String> paths, Console console) {
    return new Entries(paths, selection(), console::warnOnce);
  }

  /** The one level that a command such as {@code play} works on, or why there is none. */
  Entry single(String path, Console console) {
    try (Entries entries = entries(List.of(path), console)) {
      Entry first = entries.next();
      if (!entries.hasNext()) {
        return first;
      }
      String advice = first.file().equals(path) ? "choose one with --level" : "name one file";
      return new Entry(path, 1, null, "there are several levels; " + advice);
    }
  }

  Selection selection() {
    return new Selection(positions(), charset(), rules(), ignoresMods, 0, 1, null);
  }

  Charset charset() {
    try {
      return Charset.forName(encoding.strip());
    } catch (IllegalArgumentException e) {
      throw new LevelException(
          "there is no encoding named " + encoding + "; try windows-1252 or Shift_JIS", e);
    }
  }

  /** For a command that plays or draws a level: says so if its mods are left out of account. */
  void noteMods(Entry entry, Console console) {
    Level level = entry.level();
    if (!ignoresMods && level != null && level.setting().isModded()) {
      console.warnOnce(
          "going by the standard rules, though mods ("
              + level.setting().mods()
              + ") may change any of them; --ignore-mods drops this note");
    }
  }

  /** The rule set that was asked for, if any. */
  @Nullable String rules() {
    if (rules == null) {
      return null;
    }
    String name = rules.strip().toLowerCase(Locale.ROOT);
    if (!RuleSets.NAMES.contains(name)) {
      throw new LevelException(UsageErrors.noSuch("rule set", rules, RuleSets.NAMES));
    }
    return name;
  }

  private NavigableSet<Integer> positions() {
    NavigableSet<Integer> positions = new TreeSet<>();
    for (String item : levels) {
      int dash = item.indexOf('-');
      int from = position(dash < 0 ? item : item.substring(0, dash));
      int to = position(item.substring(dash + 1));
      if (from < 1 || to < from) {
        throw new LevelException(
            "--level takes positions from 1, such as 3 or 1-5,9, not \"" + item + "\"");
      }
      if (to - from >= MAX_POSITIONS - positions.size()) {
        throw new LevelException("--level takes at most " + MAX_POSITIONS + " positions");
      }
      for (int offset = 0; offset <= to - from; offset++) {
        positions.add(from + offset);
      }
    }
    return positions;
  }

  /** The number that the text gives, or 0 if it gives none. */
  static int position(String text) {
    try {
      return Integer.parseInt(text.strip());
    } catch (NumberFormatException e) {
      return 0;
    }
  }
}
