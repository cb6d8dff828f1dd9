package tug.input;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tug.analysis.Change;
import tug.analysis.Expectations;
import tug.analysis.Intention;
import tug.format.OwnKeys;
import tug.format.route.RouteTable;
import tug.format.route.Routes;
import tug.level.Goal;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Route;
import tug.level.Spelling;
import tug.puzzle.Puzzle;

/** Reads what a level's headers expect of it. A slip is an error, since it would check nothing. */
public final class ExpectationHeaders {
  private static final List<String> KEYS = OwnKeys.EXPECTATIONS;
  private static final Pattern STEM = Pattern.compile("(expect|shortest|intend|need).*");

  /** Before a key, it names the note that says which row of a table gave that key. */
  private static final String SOURCE = "table row for ";

  /** Before a key, it names the note with a row's cell for a key that has a header too. */
  private static final String SECOND = "table cell for ";

  /** Other text under {@code accepted}, such as "yes", is the author's own. */
  private static final Pattern A_WAY = Pattern.compile("(?i:^(make|break) |^no change$)| IS ");

  private ExpectationHeaders() {}

  /**
   * The level with the expectations of a table's row as its headers.
   *
   * @param table for messages
   * @param overrides whether they take the place of the level's own. Otherwise {@link #read} holds
   *     the level to both
   */
  public static Level withRow(Level level, RouteTable.Row row, String table, boolean overrides) {
    Map<String, String> cells = new HashMap<>(row.expectations());
    if (!row.moves().isEmpty()) {
      cells.put("intended", row.moves());
    }
    if (row.goal() != null && level.statedGoal().isPresent() && !overrides) {
      cells.put(Goal.KEY, row.goal().word());
    }
    Map<String, String> notes = new HashMap<>(level.notes());
    cells.forEach(
        (key, text) -> {
          // A level's own key of that name means nothing to tug.
          boolean isOnlyAColumn = key.equals(RouteTable.ACCEPTED);
          if (isOnlyAColumn || overrides || !text.equalsIgnoreCase(notes.get(key))) {
            String kept =
                !isOnlyAColumn && (overrides || !notes.containsKey(key)) ? key : SECOND + key;
            notes.put(kept, text);
            notes.put(SOURCE + kept, "its row in " + table);
          }
        });
    return level.withNotes(notes);
  }

  /** A level that states no verdict is expected to be solvable. */
  public static Expectations read(Puzzle puzzle) {
    Level level = puzzle.level();
    new TreeSet<>(level.notes().keySet()).forEach(ExpectationHeaders::refuseSlip);
    for (String key : List.of("expect", "shortest", Goal.KEY)) {
      refuseContradiction(level, key);
    }
    Expectations expected =
        new Expectations(
            solvable(level),
            shortest(level),
            header(level).or(() -> SavedSolutions.toCheck(puzzle)).orElse(null),
            needs(level),
            route(level, SECOND + "intended")
                .filter(other -> !other.equals(intended(level)))
                .stream()
                .toList());
    for (String key : KEYS.subList(1, KEYS.size())) {
      if (!expected.solvable() && level.notes().containsKey(key)) {
        throw new LevelException("\"expect: unsolvable\" contradicts " + placeOf(level, key));
      }
    }
    return expected;
  }

  /** Whether its file gives it an intended route, which goes before that of a table. */
  public static boolean hasOwnRoute(Level level) {
    return level.notes().containsKey("intended") && !level.notes().containsKey(SOURCE + "intended");
  }

  /** Its intended route, its needs, and the ways that its row accepts. */
  public static Intention intention(Level level) {
    return new Intention(intended(level), needs(level), accepted(level), List.of());
  }

  /**
   * The same, with moves and needs as a user has typed them in place of the level's own. With no
   * other route, a saved solution is the intended one.
   */
  public static Intention intention(
      Puzzle puzzle, @Nullable String moves, @Nullable String needs, List<String> playtests) {
    Level level = puzzle.level();
    Intention intention =
        new Intention(
            moves == null ? headerOrSaved(puzzle).orElse(null) : Routes.parse(moves, level.rules()),
            needs == null ? needs(level) : new TypedRules(level).changes(needs),
            accepted(level),
            playtests.stream().map(text -> Routes.parse(text, level.rules())).toList());
    if (!intention.isStated() && !playtests.isEmpty()) {
      throw new LevelException(
          "a playtest is graded against an intended route or needs, and this level has neither");
    }
    return intention;
  }

  /** The text of all that {@link #intention} reads but the route. */
  public static List<String> intentionNotes(Level level) {
    return Stream.of("needs", SECOND + "needs", SECOND + RouteTable.ACCEPTED)
        .filter(level.notes()::containsKey)
        .map(key -> key + ": " + level.notes().get(key))
        .toList();
  }

  private static List<Change> needs(Level level) {
    return Stream.of("needs", SECOND + "needs")
        .flatMap(key -> needs(level, key).stream())
        .distinct()
        .toList();
  }

  /** Ways are parted by semicolons, and the changes of one way by commas. */
  private static List<Set<Change>> accepted(Level level) {
    String cell = level.notes().getOrDefault(SECOND + RouteTable.ACCEPTED, "");
    try {
      return Splitter.on(';')
          .trimResults()
          .omitEmptyStrings()
          .splitToStream(cell)
          .filter(A_WAY.asPredicate())
          .map(
              way ->
                  way.equalsIgnoreCase(Intention.NO_CHANGE)
                      ? Set.<Change>of()
                      : new TypedRules(level).changesOfAWay(way))
          .toList();
    } catch (LevelException e) {
      throw new LevelException(
          "in " + placeOf(level, SECOND + RouteTable.ACCEPTED) + ": " + e.getMessage(), e);
    }
  }

  public static @Nullable Route intended(Level level) {
    return header(level).orElse(null);
  }

  /**
   * The route for a command that is given no moves: the intended one, or else a saved one.
   *
   * @throws LevelException if the level has neither
   */
  public static Route intendedOrSaved(Puzzle puzzle) {
    return headerOrSaved(puzzle)
        .or(() -> SavedSolutions.all(puzzle.level()).stream().findFirst())
        .orElseThrow(
            () ->
                new LevelException(
                    "give its MOVES, as this level has no intended route and no saved solution"));
  }

  /** The route to lead a player along, if there is one. */
  public static @Nullable Route toHintBy(Puzzle puzzle) {
    return header(puzzle.level()).or(() -> SavedSolutions.bestWinning(puzzle)).orElse(null);
  }

  private static void refuseContradiction(Level level, String key) {
    String cell = level.notes().get(SECOND + key);
    if (cell != null) {
      throw new LevelException(
          placeOf(level, SECOND + key)
              + " says \""
              + cell
              + "\", which contradicts "
              + placeOf(level, key));
    }
  }

  private static Optional<Route> headerOrSaved(Puzzle puzzle) {
    return header(puzzle.level()).or(() -> SavedSolutions.best(puzzle));
  }

  private static Optional<Route> header(Level level) {
    return route(level, "intended");
  }

  private static Optional<Route> route(Level level, String key) {
    String text = level.notes().get(key);
    if (text == null) {
      return Optional.empty();
    }
    if (text.isBlank()) {
      throw malformed(level, key, "a route", text);
    }
    try {
      return Optional.of(Routes.parse(text, level.rules()));
    } catch (LevelException e) {
      throw new LevelException("in " + placeOf(level, key) + ": " + e.getMessage(), e);
    }
  }

  private static void refuseSlip(String key) {
    Matcher stem = STEM.matcher(key);
    Optional<String> meant =
        stem.matches()
            ? KEYS.stream().filter(known -> known.startsWith(stem.group(1))).findFirst()
            : Spelling.nearest(key, KEYS).filter(known -> isLikelySlip(key, known));
    if (meant.isPresent() && !meant.get().equals(key)) {
      throw new LevelException(
          "there is no expectation \"" + key + "\"; did you mean " + meant.get() + "?");
    }
  }

  /** Generators write headers such as {@code seeds} and {@code speed}. */
  private static boolean isLikelySlip(String key, String known) {
    return !known.equals("needs") || key.contains("n");
  }

  private static boolean solvable(Level level) {
    String text = level.notes().getOrDefault("expect", "solvable");
    if (!text.equalsIgnoreCase("solvable") && !text.equalsIgnoreCase("unsolvable")) {
      throw malformed(level, "expect", "solvable or unsolvable", text);
    }
    return text.equalsIgnoreCase("solvable");
  }

  private static OptionalInt shortest(Level level) {
    String text = level.notes().get("shortest");
    if (text == null) {
      return OptionalInt.empty();
    }
    Integer length = Ints.tryParse(text);
    if (length == null || length < 0) {
      throw malformed(level, "shortest", "a number of moves", text);
    }
    return OptionalInt.of(length);
  }

  private static List<Change> needs(Level level, String key) {
    String text = level.notes().get(key);
    if (text == null) {
      return List.of();
    }
    List<Change> changes = new TypedRules(level).changes(text);
    if (changes.isEmpty()) {
      throw malformed(level, key, "rules", text);
    }
    return changes;
  }

  private static String placeOf(Level level, String key) {
    String row = level.notes().get(SOURCE + key);
    String column = key.replace(SECOND, "").replace("intended", "moves");
    return row == null ? "the header " + key : "the column " + column + " of " + row;
  }

  private static LevelException malformed(Level level, String key, String wanted, String text) {
    return new LevelException(placeOf(level, key) + " takes " + wanted + ", not \"" + text + "\"");
  }
}
