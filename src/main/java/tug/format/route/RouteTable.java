package tug.format.route;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tug.level.Entry;
import tug.level.Goal;
import tug.level.Level;

/** Reads a table of routes with the columns {@code file}, {@code level} and {@code moves}. */
public final class RouteTable {
  /**
   * One row, or why it cannot be read.
   *
   * @param line its line in the table, from 1
   * @param file the level's file as the table gives it, or the table's own path if that is unknown
   * @param path the same file, ready for {@link LevelFiles#read}
   * @param level the level's position in that file
   * @param moves the route, for {@link Routes#parse} once the level's rule set is known
   * @param expectations the cells of {@link #EXPECTATIONS} that are not empty
   * @param goal null unless its cell of that name states one
   * @param error one line with the cause and the place, but not the table's name
   */
  public record Row(
      int line,
      String file,
      String path,
      int level,
      String moves,
      Map<String, String> expectations,
      @Nullable Goal goal,
      @Nullable String error) {
    /** The level, played for this row's goal if it states one that the rule set has. */
    public Entry aim(Entry entry) {
      Level found = entry.level();
      return found != null && found.hasOtherGoals() ? entry.withLevel(found.withGoal(goal)) : entry;
    }
  }

  /** The name by which a pack's table of intended routes is found. */
  public static final String USUAL_NAME = "routes.tsv";

  /** The column of the ways to win that the designer knows of, and does not mind. */
  public static final String ACCEPTED = "accepted";

  /** The columns that say what is expected of a level. */
  public static final List<String> EXPECTATIONS = List.of("expect", "shortest", "needs", ACCEPTED);

  private RouteTable() {}

  /**
   * The rows of a table in a file or, for {@code -}, on standard input. Each is read when it is
   * asked for. Nothing is thrown: a table that is unreadable or has no rows gives one row with an
   * error.
   *
   * @param charset for a table with no byte order mark
   * @param notes takes one line if the table is not valid in its charset
   */
  public static Stream<Row> read(String pathAsGiven, Charset charset, Consumer<String> notes) {
    return new RouteRows(pathAsGiven, charset, notes).stream();
  }

  /** Whether a table has a column of goals. Only its header is read. */
  public static boolean hasGoals(String path, Charset charset) {
    try {
      return new RouteRows(path, charset, note -> {}).header().columns().contains(Goal.KEY);
    } catch (IOException e) {
      return false;
    }
  }
}
