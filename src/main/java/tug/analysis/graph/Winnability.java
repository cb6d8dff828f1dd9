package tug.analysis.graph;

import java.util.BitSet;
import java.util.List;
import tug.analysis.Winnable;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Route;
import tug.state.MemoryBudget;

/** For each state of a graph, whether a win is left. In a partial graph some stay undecided. */
public final class Winnability {
  private final StateGraph graph;
  private final BitSet winnable = new BitSet();
  private final BitSet hopeful = new BitSet();

  // The states that lead to state s are sources[firstSource[s]] up to sources[firstSource[s + 1]].
  private final int[] firstSource;
  private final int[] sources;
  private final int[] queue;

  /** The known winning routes vouch for the states on them, wherever the graph ends. */
  public Winnability(StateGraph graph, List<Route> winningRoutes, MemoryBudget budget) {
    this.graph = graph;
    firstSource = budget.ints(graph.size() + 1);
    forEachMove((from, to) -> firstSource[to]++);
    for (int state = 0; state < graph.size(); state++) {
      firstSource[state + 1] += firstSource[state];
    }
    sources = budget.ints(firstSource[graph.size()]);
    forEachMove((from, to) -> sources[--firstSource[to]] = from);
    queue = budget.ints(graph.size());

    for (int state = 0; state < graph.size(); state++) {
      if (graph.outcome(state) == Outcome.WON) {
        winnable.set(state);
        hopeful.set(state);
      } else if (leavesGraph(state) && !graph.isDoomed(state)) {
        hopeful.set(state);
      }
    }
    winningRoutes.forEach(this::markWinnable);
    spreadBackwards(winnable);
    spreadBackwards(hopeful);
    if (winnable.stream().anyMatch(state -> graph.isDoomed(state) || !hopeful.get(state))) {
      throw new IllegalStateException("a state that was proved dead leads to a win");
    }
    budget.release(firstSource);
    budget.release(sources);
    budget.release(queue);
  }

  public Winnable of(int state) {
    if (winnable.get(state)) {
      return Winnable.YES;
    }
    return hopeful.get(state) && !graph.isDoomed(state) ? Winnable.UNDECIDED : Winnable.NO;
  }

  private interface MoveVisitor {
    void visit(int from, int to);
  }

  private void forEachMove(MoveVisitor visitor) {
    int moves = graph.moves().size();
    for (int from = 0; from < graph.expanded(); from++) {
      for (int move = 0; move < moves; move++) {
        int to = graph.successor(from, move);
        if (to >= 0 && to != from) {
          visitor.visit(from, to);
        }
      }
    }
  }

  private boolean leavesGraph(int state) {
    if (graph.outcome(state) != Outcome.PLAYING) {
      return graph.outcome(state) == Outcome.UNDEFINED;
    }
    if (state >= graph.expanded() || graph.isDoubted(state)) {
      return true;
    }
    for (int move = 0; move < graph.moves().size(); move++) {
      if (graph.successor(state, move) == StateGraph.UNDEFINED) {
        return true;
      }
    }
    return false;
  }

  private void markWinnable(Route route) {
    int state = 0;
    for (Move move : route.moves()) {
      winnable.set(state);
      int index = graph.moves().indexOf(move);
      if (state >= graph.expanded() || index < 0 || graph.successor(state, index) < 0) {
        return;
      }
      state = graph.successor(state, index);
    }
  }

  private void spreadBackwards(BitSet marked) {
    int end = 0;
    for (int state = marked.nextSetBit(0); state >= 0; state = marked.nextSetBit(state + 1)) {
      queue[end++] = state;
    }
    for (int at = 0; at < end; at++) {
      for (int i = firstSource[queue[at]]; i < firstSource[queue[at] + 1]; i++) {
        if (!marked.get(sources[i])) {
          marked.set(sources[i]);
          queue[end++] = sources[i];
        }
      }
    }
  }
}
