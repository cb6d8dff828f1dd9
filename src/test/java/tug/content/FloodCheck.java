package tug.content;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import tug.content.Walk.Claim;
import tug.engine.Game;
import tug.level.Outcome;
import tug.search.core.Deadline;
import tug.search.core.Expander;
import tug.search.core.RouteFilter;
import tug.state.Bounds;
import tug.state.Position;
import tug.state.Walking;

/**
 * Holds flooding to real steps. From one state, both must find the same ways out of its world, at
 * the same distances. A step that is not as quiet as it was said to be is a further way out.
 */
final class FloodCheck {
  private static final Packed WIN = new Packed(new IntArrayList(), -1);
  private static final int STATES_AFTER_A_DEATH = 30;

  private record Arrival(Packed state, int moves) {}

  private final Position position;
  private final Game game;

  private final Multiset<Claim> tested;

  FloodCheck(Position own, Multiset<Claim> tested) {
    this.tested = tested;
    position = new Position(own.game(), own.codec(), own.walking(), Bounds.BLIND);
    game = own.game();
  }

  void check(Packed start) {
    Expander flooding = new Expander(position, RouteFilter.NONE);
    Expander stepping =
        new Expander(
            new Position(game, position.codec(), Walking.NEVER, Bounds.BLIND), RouteFilter.NONE);
    Map<Packed, Integer> flooded = exits(start, flooding);
    Map<Packed, Integer> stepped = exits(start, stepping);
    start.unpackOnto(position);
    int walkerKind = game.board().kind(position.walking().walker());
    for (Packed exit : Sets.union(stepped.keySet(), flooded.keySet())) {
      if (!Objects.equals(stepped.get(exit), flooded.get(exit))) {
        assertTrue(
            isDeath(exit, walkerKind),
            () ->
                "a step is not quiet: real steps leave the world in "
                    + stepped.get(exit)
                    + " moves, and the flood in "
                    + flooded.get(exit));
      }
    }
    assertTrue(
        stepping.undefinedTurn() == null || flooding.undefinedTurn() != null,
        "a step is not quiet, but undefined");
  }

  /** A flood may go round a hazard, if no win is left once it has taken the walker. */
  private boolean isDeath(Packed exit, int walkerKind) {
    if (exit.equals(WIN)) {
      return false;
    }
    exit.unpackOnto(position);
    return game.board().count(walkerKind) == 0
        && Reference.search(game, STATES_AFTER_A_DEATH)
            .filter(rest -> rest.certain() && rest.shortest().isEmpty())
            .isPresent();
  }

  /** Dijkstra's search within one world, with rivals as exact search has them. */
  private Map<Packed, Integer> exits(Packed start, Expander expander) {
    Map<Packed, Integer> exits = new HashMap<>();
    Set<Packed> expanded = new HashSet<>();
    Map<Packed, Integer> rivals = new HashMap<>();
    Queue<Arrival> open = new PriorityQueue<>(Comparator.comparingInt(Arrival::moves));
    open.add(new Arrival(start, 0));
    while (!open.isEmpty()) {
      Arrival from = open.remove();
      if (!expanded.add(from.state)) {
        continue;
      }
      from.state.unpackOnto(position);
      rivals.forEach((rival, moves) -> expander.addRival(rival.spot(), moves - from.moves));
      expander.expand(
          length -> {
            Packed to = game.outcome() == Outcome.WON ? WIN : Packed.of(position);
            if (to.key().equals(start.key()) && !to.equals(WIN)) {
              open.add(new Arrival(to, from.moves + length));
            } else {
              exits.merge(to, from.moves + length, Math::min);
            }
          },
          Deadline.never());
      if (expander.floodedItsWalk()) {
        tested.add(rivals.isEmpty() ? Claim.FLOOD : Claim.RIVAL);
        rivals.put(from.state, from.moves);
      }
    }
    return exits;
  }
}
