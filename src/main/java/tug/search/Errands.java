package tug.search;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import tug.state.Budget;

/**
 * Runs one {@link Errand} at a time, as a short greedy search among a novelty search's nodes. An
 * errand reaches in a few dozen expansions what novelty alone finds only by luck.
 */
final class Errands {
  /**
   * The expansions that an errand may go on for without getting closer. Twice that step by step.
   */
  private static final int PATIENCE = 30;

  private static final int USUAL_NODES = 256;

  private final Errand errand;

  // Tickets, ranked by distance.
  private final Heap open;
  private final IntOpenHashSet seen = new IntOpenHashSet(USUAL_NODES);
  private boolean running;
  private boolean flooded;
  private int closest;
  private int patience;

  Errands(Errand errand, Budget budget) {
    this.errand = errand;
    open = new Heap(budget);
  }

  /** Chooses an errand, if there is one, for a node that is on the board. */
  void begin(long ticket, long situation, boolean floodedWalks) {
    flooded = floodedWalks;
    running = errand.choose(situation, flooded);
    open.clear();
    seen.clear();
    closest = Integer.MAX_VALUE;
    see(Ticket.node(ticket), Ticket.moves(ticket));
  }

  /** Takes note of a node that is on the board, if an errand is running. */
  void see(int node, int moves) {
    if (running && seen.add(node)) {
      int distance = errand.distance(!flooded);
      if (distance < Haulage.FAR) {
        open.add(Ticket.of(distance, moves, node, false));
      }
    }
  }

  /** The next ticket on the way, or {@link Ticket#NONE} once the errand is over. */
  long next() {
    running &= !open.isEmpty() && closest > 0;
    if (running) {
      int distance = Ticket.rank(open.least());
      if (distance < closest) {
        closest = distance;
        patience = flooded ? PATIENCE : 2 * PATIENCE;
      }
      running = patience-- > 0;
    }
    return running ? open.removeLeast() : Ticket.NONE;
  }

  void abandon() {
    running = false;
  }

  /** How often the like of the last errand had been tried. */
  int repeats() {
    return errand.repeats();
  }

  /** Whether the last node is the errand's end. */
  boolean isDone() {
    return closest == 0;
  }

  /** Sets the focus for the last node, which is on the board. */
  void narrow(Focus focus) {
    focus.clear();
    if (flooded) {
      errand.narrow(focus);
    }
  }
}
