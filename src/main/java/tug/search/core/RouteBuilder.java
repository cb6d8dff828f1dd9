package tug.search.core;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Route;
import tug.state.Position;
import tug.state.StateRegistry;

/**
 * Turns a chain of nodes back into moves. Nodes do not store their moves: each is expanded once
 * more, to find the shortest way to the next.
 */
public final class RouteBuilder {
  private final Expander expander;
  private final Position position;
  private final List<int[]> keys = new ArrayList<>();
  private final IntArrayList spots = new IntArrayList();

  public RouteBuilder(Expander expander) {
    this.expander = expander;
    position = expander.position();
  }

  /**
   * The route through a node that is one turn from a win, where one store holds all its parents.
   */
  public static Route within(StateRegistry registry, Expander expander, int last) {
    RouteBuilder builder = new RouteBuilder(expander);
    for (int node = last; node != StateRegistry.NONE; node = registry.parent(node)) {
      builder.add(registry, node);
    }
    return builder.route();
  }

  /** Adds a node. The first is one turn from a win, and each later one is the last one's parent. */
  public void add(StateRegistry registry, int node) {
    keys.add(registry.key(node));
    spots.add(registry.spot(node));
  }

  /** If the codec folds, the expander must stand at the start, since the moves are played on it. */
  public Route route() {
    List<Move> moves = new ArrayList<>();
    Deadline deadline = Deadline.never();
    int played = 0;
    for (int stop = keys.size() - 1; stop >= 0; stop--) {
      if (position.codec().folds()) {
        moves.subList(played, moves.size()).forEach(position.game()::turn);
        played = moves.size();
        position.bounds().enter();
      } else {
        int[] key = keys.get(stop);
        position.unpack(key, 0, key.length, spots.getInt(stop));
      }
      Hop hop = new Hop(stop - 1);
      expander.expand(hop, deadline);
      moves.addAll(hop.moves);
    }
    return new Route(moves);
  }

  /** Takes the moves to the first successor that is the next stop. */
  private final class Hop implements Expander.Visitor {
    private final int next;
    List<Move> moves = List.of();

    Hop(int next) {
      this.next = next;
    }

    @Override
    public void visit(int length) {
      if (isAt(next)) {
        moves = expander.movesTaken();
        expander.stop();
      }
    }
  }

  private boolean isAt(int stop) {
    boolean won = position.game().outcome() == Outcome.WON;
    if (won || stop < 0) {
      return won && stop < 0;
    }
    return Arrays.equals(expander.pack().toArray(), keys.get(stop))
        && expander.spot() == spots.getInt(stop);
  }
}
