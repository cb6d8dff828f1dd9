package tug.benchmarks;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import tug.api.Tug;
import tug.content.RuleSets;
import tug.engine.Game;
import tug.format.route.RouteTable;
import tug.format.route.Routes;
import tug.level.Level;
import tug.level.Move;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;

/**
 * The mean turn of a winning route on a level of the game's size, with its share of the undoing.
 */
public class RouteBenchmark extends Defaults {
  /** A route table, or nothing for the levels beside the benchmarks and their intended routes. */
  @Param("")
  public String table;

  /** With a table, a value of its column {@code file}. */
  @Param({"sentences", "movers", "crowd", "fall", "conditions"})
  public String level;

  private Game game;
  private Move[] moves;
  private int played;

  @Setup
  public void setUp() throws IOException {
    if (table.isEmpty()) {
      Puzzle puzzle = Boards.compile("route-" + level);
      load(puzzle, puzzle.level().notes().getOrDefault("intended", ""));
      return;
    }
    try (Stream<RouteTable.Row> rows = RouteTable.read(table, UTF_8, note -> {})) {
      RouteTable.Row row = rows.filter(any -> any.file().equals(level)).findFirst().orElseThrow();
      Level read = Tug.load(Path.of(row.path())).get(row.level() - 1);
      load(RuleSets.compile(read), row.moves());
    }
  }

  private void load(Puzzle puzzle, String text) {
    Route route = Routes.parse(text, puzzle.level().rules());
    checkState(Replay.of(puzzle, route).won(), "the route of %s does not win", level);
    game = puzzle.newGame();
    moves = route.moves().toArray(new Move[0]);
  }

  @Benchmark
  public void nextTurn() {
    game.turn(moves[played++]);
    if (played == moves.length) {
      game.board().rewind(0);
      played = 0;
    }
  }
}
