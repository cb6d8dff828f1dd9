package tug.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tug.engine.Outcome;
import tug.level.Move;
import tug.level.Route;
import tug.state.Position;
import tug.state.Store;

/**
 * Turns a chain of nodes back into moves. Nodes do not store their moves: each is expanded once
 * more, to find the shortest way to the next.
 */
final class Trail {
  private final Expander expander;
  private final Position position;
  private final List<int[]> keys = new ArrayList<>();
  private final IntArrayList spots = new IntArrayList();

  Trail(Expander expander) {
    this.expander = expander;
    position = expander.position();
  }

  /**
   * The route through a node that is one turn from a win, where one store holds all its parents.
   */
  static Route within(Store store, Expander expander, int last) {
    Trail trail = new Trail(expander);
    for (int node = last; node != Store.NONE; node = store.parent(node)) {
      trail.add(store, node);
    }
    return trail.route();
  }

  /** Adds a node. The first is one turn from a win, and each later one is the last one's parent. */
  void add(Store store, int node) {
    keys.add(store.key(node));
    spots.add(store.spot(node));
  }

  /** If the codec folds, the expander must stand at the start, since the moves are played on it. */
  Route route() {
    List<Move> moves = new ArrayList<>();
    Deadline deadline = Deadline.never();
    int played = 0;
    for (int stop = keys.size() - 1; stop >= 0; stop--) {
      if (position.codec().folds()) {
        moves.subList(played, moves.size()).forEach(position.game()::turn);
        played = moves.size();
        position.foresight().enter();
      } else {
        int[] key = keys.get(stop);
        position.unpack(key, 0, key.length, spots.getInt(stop));
      }
      Link link = new Link(stop - 1);
      expander.expand(link, deadline);
      moves.addAll(link.moves);
    }
    return new Route(moves);
  }

  /** Takes the moves to the first successor that is the next stop. */
  private final class Link implements Expander.Visitor {
    private final int next;
    List<Move> moves = List.of();

    Link(int next) {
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
