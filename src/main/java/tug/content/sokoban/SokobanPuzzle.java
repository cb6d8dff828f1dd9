package tug.content.sokoban;

import com.google.common.math.BigIntegerMath;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tug.content.sokoban.board.BoxCodec;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.board.FoldingCodec;
import tug.content.sokoban.board.Pieces;
import tug.content.sokoban.board.SokobanGame;
import tug.content.sokoban.board.Symmetry;
import tug.content.sokoban.deadlock.Autopsy;
import tug.content.sokoban.guide.SokobanGuide;
import tug.content.sokoban.optimiser.PushOptimiser;
import tug.content.sokoban.pruning.MatchingBound;
import tug.content.sokoban.pruning.PushBounds;
import tug.content.sokoban.pruning.PushTables;
import tug.content.sokoban.pruning.SokobanRefutation;
import tug.content.sokoban.reachability.LoneBox;
import tug.engine.Board;
import tug.engine.Game;
import tug.heuristic.Guide;
import tug.level.Level;
import tug.level.Metric;
import tug.level.Pos;
import tug.level.Route;
import tug.puzzle.Polishing;
import tug.puzzle.Puzzle;
import tug.state.Ages;
import tug.state.Bounds;
import tug.state.Codec;
import tug.state.Layout;
import tug.state.Position;
import tug.state.SharedTables;

/** A level under the {@code sokoban} or {@code pukoban} rules. */
public final class SokobanPuzzle implements Puzzle {
  /** Up to this many ints, a bit for each square is as good as any other packing. */
  private static final int SHORT_KEY = 8;

  private static final int SMALL_PLACING_BITS = 20;
  private static final int MOST_TURN_SHARE = 24;

  private final Level level;
  private final boolean pulls;
  private final Floor floor;
  private final LoneBox lone;
  private final Metric metric;

  private SokobanPuzzle(Level level, boolean pulls) {
    metric = Metric.MOVES;
    this.level = level;
    this.pulls = pulls;
    floor = new Floor(level);
    lone = new LoneBox(floor, pulls);
  }

  private SokobanPuzzle(SokobanPuzzle compiled, Metric metric) {
    this.metric = metric;
    level = compiled.level;
    pulls = compiled.pulls;
    floor = compiled.floor;
    lone = compiled.lone;
  }

  public static Puzzle sokoban(Level level) {
    return new SokobanPuzzle(level, false);
  }

  public static Puzzle pukoban(Level level) {
    return new SokobanPuzzle(level, true);
  }

  @Override
  public Level level() {
    return level;
  }

  @Override
  public Game newGame() {
    return new SokobanGame(level, floor, pulls);
  }

  @Override
  public Position newPosition(Ages ages) {
    return newPosition(List.of(), null);
  }

  @Override
  public SharedTables newSharedTables(SharedTables.Wishes wishes) {
    List<int[]> mirrors = wishes.mayFold() && packsAsBits() ? Symmetry.mirrorsOf(floor) : List.of();
    if (pulls) {
      return () -> newPosition(mirrors, null);
    }
    PushTables tables = new PushTables(lone, mirrors, wishes);
    return new SharedTables() {
      @Override
      public Position newPosition() {
        return SokobanPuzzle.this.newPosition(mirrors, tables);
      }

      @Override
      public long after(SharedTables.Round round) {
        return tables.after(round);
      }

      @Override
      public long states() {
        return tables.states();
      }

      @Override
      public int horizon() {
        return tables.horizon();
      }
    };
  }

  private Position newPosition(List<int[]> mirrors, @Nullable PushTables tables) {
    SokobanGame game = new SokobanGame(level, floor, pulls);
    Board board = game.board();
    Bounds bounds =
        pulls ? new MatchingBound(floor, lone, board) : new PushBounds(floor, lone, tables, board);
    return new Position(
        game,
        mirrors.isEmpty() ? codec(board) : new FoldingCodec(floor, board, mirrors),
        game,
        bounds);
  }

  /** A wide floor with few boxes packs best as a list of changes. */
  private boolean packsAsBits() {
    return BoxCodec.keyLength(floor) <= Math.max(SHORT_KEY, floor.starts.length);
  }

  /** Age decides nothing here. */
  private Codec codec(Board board) {
    return packsAsBits()
        ? new BoxCodec(floor, board)
        : new Layout(new int[Pieces.KINDS.count()]).codec(board, Ages.MERGED);
  }

  @Override
  public Metric metric() {
    return metric;
  }

  @Override
  public boolean countsPushes() {
    return true;
  }

  @Override
  public Puzzle measuredIn(Metric other) {
    return other == metric ? this : new SokobanPuzzle(this, other);
  }

  @Override
  public Optional<Guide.Source> guides() {
    return pulls || !SokobanGuide.canGuide(floor) ? Optional.empty() : Optional.of(new Guides());
  }

  private final class Guides implements Guide.Source {
    /**
     * Exact search soon covers a million placings of the boxes. Each doubling makes that less
     * likely.
     */
    @Override
    public int turnShare() {
      int live = floor.size - deadSquares().size();
      int doublings =
          BigIntegerMath.binomial(live, Math.min(floor.starts.length, live)).bitLength() - 1;
      return Ints.constrainToRange(doublings - SMALL_PLACING_BITS, 1, MOST_TURN_SHARE);
    }

    @Override
    public Guide.Team teamFor(Game start) {
      return SokobanGuide.teamFor(level, start);
    }

    @Override
    public Guide.Team teamToShorten(Game start, Route route, Metric by) {
      return PushOptimiser.teamFor(level, start, route, by);
    }
  }

  /** The bound rises by leaps, so nothing can be foretold from it. */
  @Override
  public Polishing polishing() {
    return guides().isPresent() ? Polishing.THOROUGH_WITHOUT_RERUNS : Polishing.THOROUGH;
  }

  @Override
  public Optional<String> refutation() {
    return new SokobanRefutation(lone, floor.starts, 0).find();
  }

  @Override
  public Optional<String> explainLoss(Game lost) {
    Board board = lost.board();
    int[] boxes =
        Arrays.stream(floor.boxIds(board))
            .map(id -> floor.square(board.cell(id)))
            .sorted()
            .toArray();
    int player = floor.square(board.cell(board.firstOfKind(Pieces.PLAYER)));
    return new SokobanRefutation(lone, boxes, player)
        .find()
        .or(() -> pulls ? Optional.empty() : new Autopsy(lone, boxes, player).find());
  }

  @Override
  public List<Pos> deadSquares() {
    return IntStream.range(0, floor.size)
        .filter(lone::isDead)
        .map(floor::cell)
        .sorted()
        .mapToObj(floor.grid::pos)
        .toList();
  }
}
