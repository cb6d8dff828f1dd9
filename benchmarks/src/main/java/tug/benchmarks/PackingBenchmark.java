package tug.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableMultiset;
import java.io.IOException;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import tug.api.Tug;
import tug.engine.Game;
import tug.level.Level;
import tug.puzzle.Puzzle;
import tug.search.core.Expander;
import tug.search.core.RouteFilter;
import tug.state.Ages;
import tug.state.Key;
import tug.state.Position;

/** Packs and unpacks the state that a board's {@code route} header leads to. */
public class PackingBenchmark extends Defaults {

  @Param({"tier-1", "sokoban"})
  public String board;

  private Position position;
  private Expander expander;
  private int[] key = {};
  private int spot;

  @Setup
  public void setUp() throws IOException {
    Puzzle puzzle = Boards.compile(board);
    Level level = puzzle.level();
    position = puzzle.newPosition(Ages.MERGED);
    expander = new Expander(position, RouteFilter.NONE);
    Game game = position.game();
    int[] startKey = pack().toArray();
    Tug.route(level, level.notes().getOrDefault("route", "")).moves().forEach(game::turn);
    key = pack().toArray();
    spot = expander.spot();

    checkState(!Arrays.equals(startKey, key), "the route leaves the world as it was");

    ImmutableMultiset<String> places = places();
    unpack();
    checkState(places().equals(places), "unpacking gives another board");
    checkState(Arrays.equals(key, pack().toArray()), "packing gives another key");
  }

  private ImmutableMultiset<String> places() {
    return ImmutableMultiset.copyOf(
        position.game().pieces().stream().map(piece -> piece.name() + piece.pos()).toList());
  }

  @Benchmark
  public Key pack() {
    return expander.pack();
  }

  /** Includes reading the rules again, and whatever else follows from the board. */
  @Benchmark
  public void unpack() {
    position.unpack(key, 0, key.length, spot);
  }
}
