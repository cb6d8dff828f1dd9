package tug.analysis.graph;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.SetMultimap;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import tug.engine.Board;
import tug.heuristic.MacroAdvice;
import tug.level.Move;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.state.Ages;
import tug.state.Position;

/** The {@link RouteEffect}s of one route, read off the board's journal turn by turn. */
final class RouteEffects {
  /** What an object comes from that no other has turned into. */
  private static final String EMPTY = "empty";

  /** For each effect, the moves that have it. */
  private final Map<RouteEffect, NavigableSet<Integer>> moves = new LinkedHashMap<>();

  /** What each thing has turned into. */
  private final SetMultimap<String, String> products = LinkedHashMultimap.create();

  /** The effects that count whatever rules have led to them. */
  private final Set<RouteEffect> feats = new LinkedHashSet<>();

  // For each object that was made, the name of the first in its line.
  private final Map<Integer, String> origins = new HashMap<>();

  // What has been destroyed in each cell. It was in the way if the player comes there.
  private final SetMultimap<Integer, RouteEffect> cleared = LinkedHashMultimap.create();

  private final Board board;
  private final long barriers;
  private int move;

  RouteEffects(Puzzle puzzle, Route route) {
    Position position = puzzle.newPosition(Ages.KEPT);
    board = position.board();
    MacroAdvice advice =
        puzzle.macroAdvice().map(adviser -> adviser.onRoles(position)).orElse(null);
    barriers = advice == null ? 0 : advice.roles().barriers();
    for (Move next : route.moves()) {
      long steered = advice == null ? 0 : advice.roles().steered();
      int known = board.idCount();
      board.forget();
      position.game().replay(next);
      move++;
      readTurn(steered, known);
    }
  }

  boolean has(RouteEffect effect) {
    return moves.containsKey(effect);
  }

  /** The barriers that it crosses or clears away, and the objects that it moves. */
  Set<RouteEffect> feats() {
    return feats;
  }

  Set<String> productsOf(String thing) {
    return products.get(thing);
  }

  /** The next thing that is done to a thing, from a move on. To go on steering it is no news. */
  Optional<RouteEffect> nextOn(String thing, int from) {
    return moves.keySet().stream()
        .filter(effect -> effect.thing().equals(thing) && effect.doing() != RouteEffect.Doing.MAKE)
        .filter(effect -> effect.doing() != RouteEffect.Doing.STEER || beginsAfter(effect, from))
        .filter(effect -> movesOf(effect).last() >= from)
        .min(
            Comparator.comparing((RouteEffect effect) -> movesOf(effect).tailSet(from).first())
                .thenComparing(RouteEffect::doing));
  }

  boolean beginsAfter(RouteEffect effect, int from) {
    return has(effect) && movesOf(effect).first() > from;
  }

  private NavigableSet<Integer> movesOf(RouteEffect effect) {
    return moves.computeIfAbsent(effect, key -> new TreeSet<>());
  }

  private void readTurn(long steered, int known) {
    Map<Integer, Integer> oldCells = new LinkedHashMap<>();
    for (int change = 0; change < board.mark(); change++) {
      if (board.changedId(change) >= 0) {
        oldCells.putIfAbsent(board.changedId(change), board.oldPlace(change) & Board.CELL_MASK);
      }
    }
    ListMultimap<Integer, Integer> gone = ArrayListMultimap.create();
    oldCells.keySet().stream()
        .filter(id -> !board.exists(id))
        .forEach(id -> gone.put(board.cell(id), id));
    Set<Integer> replaced = new HashSet<>();
    oldCells.keySet().stream()
        .filter(id -> id >= known)
        .forEach(id -> readBirth(id, gone.get(board.cell(id)), replaced));
    for (int id : gone.values()) {
      RouteEffect removal = note(RouteEffect.Doing.REMOVE, nameOf(id));
      if (!replaced.contains(id) && (board.bit(id) & steered) == 0) {
        cleared.put(board.cell(id), removal);
      }
    }
    oldCells.forEach(
        (id, oldCell) -> {
          if (id < known && oldCell != board.cell(id)) {
            readStep(id, (board.bit(id) & steered) != 0, gone.get(board.cell(id)));
          }
        });
  }

  private void readBirth(int id, List<Integer> goneThere, Set<Integer> replaced) {
    Optional<Integer> parent = goneThere.stream().filter(other -> other < id).findFirst();
    parent.ifPresent(replaced::add);
    origins.put(id, parent.map(this::originOf).orElse(EMPTY));
    String source = parent.map(this::nameOf).orElse(EMPTY);
    products.put(source, nameOf(id));
    note(RouteEffect.Doing.REMOVE, source);
    note(RouteEffect.Doing.MAKE, nameOf(id));
  }

  private void readStep(int id, boolean isSteered, List<Integer> goneThere) {
    RouteEffect step =
        note(isSteered ? RouteEffect.Doing.STEER : RouteEffect.Doing.MOVE, nameOf(id));
    if (isSteered) {
      note(RouteEffect.Doing.STEER, originOf(id));
      feats.addAll(cleared.removeAll(board.cell(id)));
    } else if (!step.isOnAWord()) {
      feats.add(step);
    }
    goneThere.forEach(other -> readMeeting(id, other, false));
    for (int other = board.firstAt(board.cell(id));
        other != Board.NONE;
        other = board.nextAt(other)) {
      readMeeting(id, other, isSteered);
    }
  }

  private void readMeeting(int id, int other, boolean mayBeAFeat) {
    if (board.kind(other) != board.kind(id)) {
      RouteEffect crossing = note(RouteEffect.Doing.CROSS, nameOf(other));
      if (mayBeAFeat && (board.bit(other) & barriers) != 0 && !crossing.isOnAWord()) {
        feats.add(crossing);
      }
    }
  }

  private RouteEffect note(RouteEffect.Doing doing, String thing) {
    RouteEffect effect = new RouteEffect(doing, thing);
    movesOf(effect).add(move);
    return effect;
  }

  private String originOf(int id) {
    return origins.getOrDefault(id, nameOf(id));
  }

  private String nameOf(int id) {
    return board.kinds().name(board.kind(id));
  }
}
