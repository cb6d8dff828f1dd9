package tug.format.tug;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.format.text.InputLimits;
import tug.format.text.UserText;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Role;

/** The {@code key: value} lines above a board in level text. */
public final class TugHeaders {
  /** Any other key is a note, so a new one must not be what a designer would call a note. */
  private static final Set<String> DEFINED_KEYS =
      Set.of(
          "name",
          "rules",
          "nouns",
          "legend",
          "order",
          "words",
          "slots",
          "paths",
          "stack-limit",
          "letter-palette",
          "in-main-game",
          "lua-mods");

  private final LevelHeaders shared = new LevelHeaders();
  private final Map<Integer, List<TugCells.Item>> legend = new HashMap<>();
  private int legendItems;
  private boolean byColumns;

  /** Whether no other format has such a line. */
  public static boolean isTelling(String line) {
    // A Sokoban pack's notes may explain its rules and its legend too.
    return (line.startsWith("rules:") && !line.substring("rules:".length()).strip().contains(" "))
        || (line.startsWith("legend:") && line.contains("=") && !line.contains(" = "))
        || line.startsWith("nouns:");
  }

  static boolean isDefined(String key) {
    return DEFINED_KEYS.contains(key);
  }

  /** The lower-case key of a header, or null for any other line, such as {@code keke:u baba}. */
  public static @Nullable String keyOf(String line) {
    int colon = line.indexOf(':');
    if (colon < 1 || colon > InputLimits.NAME_CHARS || !Character.isLetter(line.charAt(0))) {
      return null;
    }
    String key = line.substring(0, colon).strip().toLowerCase(Locale.ROOT);
    for (int i = 0; i < key.length(); i++) {
      if (!Character.isLetterOrDigit(key.charAt(i)) && " -_".indexOf(key.charAt(i)) < 0) {
        return null;
      }
    }
    int end = colon + 1;
    while (end < line.length() && Character.isLetterOrDigit(line.charAt(end))) {
      end++;
    }
    String touching = line.substring(colon + 1, end);
    boolean facing =
        TugCells.facing(touching) != null
            || (touching.length() == 1 && Character.isLetter(touching.charAt(0)));
    return isDefined(key) || (touching.isEmpty() || (!facing && key.indexOf(' ') < 0)) ? key : null;
  }

  void add(String key, String value) {
    switch (key) {
      case "name" -> shared.name(value);
      case "rules" -> shared.rules(value);
      case "nouns" -> addWords(items(value), Role.NOUN);
      case "words" -> addWords(items(value));
      case "slots" -> items(value).forEach(slot -> shared.slot(TugCells.name(slot)));
      case "paths" -> UserText.words(value, Level.MAX_PIECES).forEach(this::addPath);
      case "stack-limit" -> shared.stackLimit(TugCells.wholeNumber(value));
      case "letter-palette" ->
          shared.palette(items(value).stream().map(TugCells::unescape).toList());
      case "in-main-game" -> shared.mainGame(key, value);
      case "lua-mods" -> shared.mods(key, value);
      case "order" -> setOrder(value);
      case "legend" -> UserText.words(value, InputLimits.HEADER_ITEMS).forEach(this::addSymbol);
      default -> addNote(key, value);
    }
  }

  LevelHeaders shared() {
    return shared;
  }

  boolean agesByColumns() {
    return byColumns;
  }

  boolean hasLegend() {
    return !legend.isEmpty();
  }

  /** What a character of the compact form stands for, or null if the legend lacks it. */
  @Nullable List<TugCells.Item> symbol(int codePoint) {
    return codePoint == '.' ? List.of() : legend.get(codePoint);
  }

  private static List<String> items(String value) {
    return UserText.words(value.replace(',', ' '), InputLimits.HEADER_ITEMS);
  }

  private void addWords(List<String> roleThenWords) {
    if (!roleThenWords.isEmpty()) {
      Role role = LevelHeaders.roleNamed(roleThenWords.get(0));
      addWords(roleThenWords.subList(1, roleThenWords.size()), role);
    }
  }

  private void addWords(List<String> words, Role role) {
    for (String word : words) {
      shared.role(TugCells.unescape(word), role);
    }
  }

  private void addPath(String cell) {
    int comma = cell.indexOf(',');
    if (comma < 0) {
      throw new LevelException("a path is written x,y, not " + UserText.quote(cell));
    }
    shared.path(
        TugCells.wholeNumber(cell.substring(0, comma)),
        TugCells.wholeNumber(cell.substring(comma + 1)));
  }

  private void setOrder(String value) {
    shared.once("order");
    byColumns = value.equalsIgnoreCase("columns");
    if (!byColumns && !value.equalsIgnoreCase("rows")) {
      throw new LevelException("the order is rows or columns, not " + UserText.quote(value));
    }
  }

  private void addSymbol(String entry) {
    int symbol = entry.codePointAt(0);
    int equals = Character.charCount(symbol);
    if (!entry.startsWith("=", equals) || ".:-".indexOf(symbol) >= 0) {
      throw new LevelException(
          "a legend entry is one character (not . : or -), = and a cell, as in b=baba, not "
              + UserText.quote(entry));
    }
    boolean comma = entry.endsWith(",");
    List<TugCells.Item> cell =
        TugCells.parse(entry.substring(equals + 1, entry.length() - (comma ? 1 : 0)));
    legendItems += cell.size();
    Level.checkCount(legendItems);
    if (legend.put(symbol, cell) != null) {
      throw new LevelException("the legend gives " + UserText.quote(symbol) + " twice");
    }
  }

  private void addNote(String key, String value) {
    // Kept as a note, "keke: u . ." would silently cost the board its first row.
    if (value.length() > 2
        && UserText.isSpace(value.charAt(1))
        && TugCells.facing(value.substring(0, 1)) != null
        && TugReader.isSurelyRow(value)) {
      throw new LevelException("a facing follows its colon with no space, as in keke:u");
    }
    shared.note(key, value);
  }
}
