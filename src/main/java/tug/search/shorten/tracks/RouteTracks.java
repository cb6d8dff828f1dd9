package tug.search.shorten.tracks;

import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.engine.Bitboards;
import tug.engine.Board;
import tug.engine.Game;
import tug.engine.Rulebook;
import tug.level.Outcome;
import tug.level.Route;
import tug.search.core.Deadline;

/** What happens along a winning route. A time is a number of moves. */
public final class RouteTracks {
  private static final int SHORTEST_SENTENCE = 3;
  private static final int BYTES_A_MOVE = 100;

  /**
   * The board at one time.
   *
   * @param state a hash of all of it
   * @param player the cell of one of the player's objects, or {@link Track#GONE}
   */
  public record Moment(
      long state,
      Rulebook rules,
      int population,
      long steered,
      long agents,
      int player,
      Maze maze) {}

  public final Route route;

  private final Workbench bench;
  private final Board board;
  private final long symbols;
  private final List<Track> tracks = new ArrayList<>();
  private final List<Moment> moments = new ArrayList<>();

  /** The times at which a rule is made, an object comes or goes, or the level is won. */
  private final BitSet events = new BitSet();

  RouteTracks(Workbench bench, Route route, Deadline deadline) {
    this.bench = bench;
    this.route = route;
    board = bench.board;
    symbols = bench.features.symbols();
    bench.newBudget().take((long) BYTES_A_MOVE * route.length());
    bench.goTo(route, 0, deadline);
    addTracks(true);
    for (int time = 1; time <= length(); time++) {
      Set<String> before = bench.position.game().rules().active();
      int mark = board.mark();
      play(time);
      addTracks(false);
      noteMoves(mark, time);
      Set<String> after = bench.position.game().rules().active();
      if (!before.equals(after) && !before.containsAll(after)) {
        events.set(time);
        for (int word : wordsBesideMoved(time)) {
          tracks.get(word).uses.set(time);
        }
      }
    }
    events.set(length());
    bench.goTo(route, 0, deadline);
    long[] clutter = stillWords();
    addMoment(clutter);
    for (int time = 1; time <= length(); time++) {
      play(time);
      addMoment(clutter);
    }
    deadline.countTurns(2L * length());
  }

  private void addTracks(boolean atStart) {
    for (int id = tracks.size(); id < board.idCount(); id++) {
      tracks.add(
          new Track(board.kind(id), board.bit(id), atStart ? Track.cellOf(board, id) : Track.GONE));
    }
  }

  private void noteMoves(int mark, int time) {
    for (int change = mark; change < board.mark(); change++) {
      int id = board.changedId(change);
      if (id >= 0
          && tracks.get(id).note(time, Track.cellOf(board, id))
          && (!board.exists(id) || board.oldPlace(change) < 0)) {
        events.set(time);
      }
    }
  }

  private long[] stillWords() {
    long[] cells = new long[board.grid().words()];
    for (Track track : tracks) {
      if (track.staysPut() && (track.bit & symbols) != 0) {
        Bitboards.set(cells, track.cell(0));
      }
    }
    return cells;
  }

  private void addMoment(long[] clutter) {
    long steered = bench.features.steered();
    int player = Board.NONE;
    for (long kinds = steered; kinds != 0 && player == Board.NONE; kinds &= kinds - 1) {
      player = board.firstOfKind(Long.numberOfTrailingZeros(kinds));
    }
    moments.add(
        new Moment(
            bench.pack().longHash(),
            bench.position.game().rules(),
            board.population(),
            steered,
            bench.features.agents(),
            player == Board.NONE ? Track.GONE : board.cell(player),
            bench.maze(clutter)));
  }

  /** Plays the move that leads to a time. */
  public void play(int time) {
    bench.position.game().replay(route.moves().get(time - 1));
  }

  /**
   * The words that lie in a row with one that the move to a time has moved. The board stands before
   * or after that move.
   */
  public IntSet wordsBesideMoved(int time) {
    IntSet words = new IntLinkedOpenHashSet();
    for (int id = 0; id < board.idCount(); id++) {
      if (board.exists(id)
          && (board.bit(id) & symbols) != 0
          && tracks.get(id).arrival(time) == time) {
        addRow(board.cell(id), 1, words);
        addRow(board.cell(id), board.grid().stride(), words);
      }
    }
    return words;
  }

  private void addRow(int through, int step, IntSet words) {
    int first = through;
    while (holdsWord(first - step)) {
      first -= step;
    }
    int end = through;
    while (holdsWord(end)) {
      end += step;
    }
    for (int cell = first; cell < end && end - first >= SHORTEST_SENTENCE * step; cell += step) {
      for (int id = board.firstAt(cell); id != Board.NONE; id = board.nextAt(id)) {
        if ((board.bit(id) & symbols) != 0) {
          words.add(id);
        }
      }
    }
  }

  private boolean holdsWord(int cell) {
    return cell > 0 && cell < board.grid().size() && (board.kindsAt(cell) & symbols) != 0;
  }

  public int length() {
    return route.length();
  }

  /** The number of ids that the route gives out. */
  public int objects() {
    return tracks.size();
  }

  public Track of(int id) {
    return tracks.get(id);
  }

  public Moment at(int time) {
    return moments.get(time);
  }

  public boolean isWord(int id) {
    return (tracks.get(id).bit & symbols) != 0;
  }

  /**
   * The first time from this one on at which a rule is made, an object comes or goes, or it wins.
   */
  public int nextEvent(int time) {
    return events.nextSetBit(time);
  }

  /** Whether a player stands, on the board as it is, where the route has one at some time. */
  public boolean hasPlayerAsAt(int time) {
    Moment moment = at(time);
    return moment.player == Track.GONE || (board.kindsAt(moment.player) & moment.steered) != 0;
  }

  /**
   * Tries the route's own moves from some time on, on the board as it stands, which it leaves so.
   *
   * @return the moves that win, or null once the player strays from the route's cells
   */
  public @Nullable Route recite(int from, Deadline deadline) {
    Game game = bench.position.game();
    int mark = board.mark();
    int time = from;
    while (time < length()
        && game.outcome() == Outcome.PLAYING
        && hasPlayerAsAt(time)
        && deadline.takeTurn()) {
      play(++time);
    }
    boolean won = game.outcome() == Outcome.WON;
    board.rewind(mark);
    return won ? new Route(route.moves().subList(from, time)) : null;
  }
}
