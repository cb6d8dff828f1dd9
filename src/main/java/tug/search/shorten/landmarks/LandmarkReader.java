package tug.search.shorten.landmarks;

import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import tug.engine.Board;
import tug.engine.Grid;
import tug.search.core.Deadline;
import tug.search.shorten.tracks.RouteTracks;
import tug.search.shorten.tracks.Track;
import tug.search.shorten.tracks.Workbench;

/** Lists the {@link Landmark}s of a route. */
final class LandmarkReader {
  private static final int MOST_SPOTS = 4;
  private static final int MOST_RESTS_A_MOVE = 2;
  private static final int MOST_VISITORS = 2;

  /** A pause that is no longer is only the player going round to push from another side. */
  private static final int LONGEST_PAUSE = 5;

  /** Objects that come or go in more turns running do so by themselves. */
  private static final int MOST_EVENTS_RUNNING = 2;

  /** Where several agents move, it is noted this often where the players are. */
  private static final int MOVES_A_VISIT = 8;

  /** What moves by one cell this near to the player is taken to be pushed. */
  private static final int PUSHING_DISTANCE = 3;

  private final Board board;
  private final RouteTracks tracks;
  private final Absences absences;
  private final List<Landmark> landmarks = new ArrayList<>();

  // The move last played.
  private int time;
  private final IntSet moved = new IntLinkedOpenHashSet();
  private final IntSet cellsOfLosses = new IntOpenHashSet();
  private int eventsRunning;

  private LandmarkReader(Workbench bench, RouteTracks tracks, Deadline deadline) {
    this.tracks = tracks;
    board = bench.board;
    absences = new Absences(bench, tracks, deadline);
  }

  /** They are in the order of time, and the last is the win. */
  static List<Landmark> read(Workbench bench, RouteTracks tracks, Deadline deadline) {
    LandmarkReader reader = new LandmarkReader(bench, tracks, deadline);
    bench.goTo(tracks.route, 0, deadline);
    while (reader.time < tracks.length() && !deadline.passed()) {
      reader.readMove();
      deadline.countTurns(1);
    }
    List<Spot> spots =
        reader.lastTime() < tracks.length()
            ? reader.spotsOfMoved(id -> true, MOST_SPOTS)
            : List.of();
    reader.landmarks.add(Landmark.of(Landmark.Type.WIN, tracks.length(), true, spots));
    return reader.landmarks;
  }

  private int lastTime() {
    return landmarks.isEmpty() ? 0 : landmarks.get(landmarks.size() - 1).time();
  }

  private void readMove() {
    time++;
    RouteTracks.Moment before = tracks.at(time - 1);
    RouteTracks.Moment after = tracks.at(time);
    RuleChange change =
        before.rules().signature() == after.rules().signature()
            ? RuleChange.NONE
            : absences.readChange(time);
    play();
    boolean grows = after.population() > before.population();
    eventsRunning = grows || !cellsOfLosses.isEmpty() ? eventsRunning + 1 : 0;
    if (!change.isEmpty()) {
      long stopping = before.agents() & ~after.agents() & ~before.steered();
      List<Spot> stopped =
          spotsOfMoved(id -> board.exists(id) && (board.bit(id) & stopping) != 0, MOST_SPOTS);
      Landmark.Type type = change.made().isEmpty() ? Landmark.Type.BREAK : Landmark.Type.SENTENCE;
      landmarks.add(
          new Landmark(type, time, change.acts(), change, stopped, 0, grows && eventsRunning == 1));
    }
    for (Runnable lesser : List.<Runnable>of(this::addEvent, this::addRests, this::addVisit)) {
      if (lastTime() < time && time < tracks.length()) {
        lesser.run();
      }
    }
  }

  private void play() {
    int mark = board.mark();
    tracks.play(time);
    moved.clear();
    cellsOfLosses.clear();
    for (int change = mark; change < board.mark(); change++) {
      int id = board.changedId(change);
      if (id >= 0 && board.oldPlace(change) >= 0) {
        if ((board.oldPlace(change) & Board.CELL_MASK) != board.cell(id)) {
          moved.add(id);
        }
        if (!board.exists(id)) {
          cellsOfLosses.add(board.cell(id));
        }
      }
    }
  }

  private boolean isSteered(int id) {
    return (board.bit(id) & tracks.at(time - 1).steered()) != 0;
  }

  private List<Spot> spotsOfMoved(IntPredicate wanted, int most) {
    return moved
        .intStream()
        .filter(wanted)
        .limit(most)
        .mapToObj(id -> Spot.of(board, id, isSteered(id)))
        .toList();
  }

  private void addEvent() {
    if (eventsRunning == 0 || eventsRunning > MOST_EVENTS_RUNNING) {
      return;
    }
    List<Spot> spots =
        spotsOfMoved(
            id -> cellsOfLosses.isEmpty() ? isSteered(id) : cellsOfLosses.contains(board.cell(id)),
            MOST_SPOTS);
    long vanishing = 0;
    for (Spot spot : spots) {
      vanishing |= board.exists(spot.id()) ? 0 : board.bit(spot.id());
    }
    if (!spots.isEmpty()) {
      landmarks.add(
          new Landmark(Landmark.Type.EVENT, time, true, RuleChange.NONE, spots, vanishing, false));
    }
  }

  private void addRests() {
    int event = tracks.nextEvent(time);
    int leaving = Math.min(event, time + LONGEST_PAUSE);
    for (Spot spot :
        spotsOfMoved(
            id -> board.exists(id) && !isSteered(id) && tracks.of(id).departure(time) > leaving,
            MOST_RESTS_A_MOVE)) {
      boolean isWord = tracks.isWord(spot.id());
      boolean matters =
          isWord ? tracks.of(spot.id()).departure(time) > event : isNeededHere(spot.id());
      landmarks.add(
          Landmark.of(
              isWord ? Landmark.Type.WORD_REST : Landmark.Type.REST, time, matters, List.of(spot)));
    }
  }

  /** It is, if the route would miss it, or if anything but a push takes it on from here. */
  private boolean isNeededHere(int id) {
    Track track = tracks.of(id);
    int departure = track.departure(time);
    return (departure != Track.NEVER && !isPushed(track, departure))
        || absences.isMissed(id, time, Math.min(tracks.length(), departure - 1));
  }

  private boolean isPushed(Track track, int when) {
    Grid grid = board.grid();
    return (track.bit & tracks.at(when - 1).agents()) == 0
        && grid.distance(track.cell(when - 1), track.cell(when)) == 1
        && grid.distance(tracks.at(when).player(), track.cell(when)) <= PUSHING_DISTANCE;
  }

  private void addVisit() {
    List<Spot> players = spotsOfMoved(id -> board.exists(id) && isSteered(id), MOST_VISITORS);
    boolean sent =
        players.stream()
            .anyMatch(
                spot ->
                    board.grid().distance(spot.cell(), tracks.of(spot.id()).cell(time - 1)) > 1);
    boolean several =
        players.size() > 1 || (moved.size() > 1 && Long.bitCount(tracks.at(time).agents()) > 1);
    if (sent || (several && !players.isEmpty() && time >= lastTime() + MOVES_A_VISIT)) {
      landmarks.add(Landmark.of(Landmark.Type.VISIT, time, sent, players));
    }
  }
}
