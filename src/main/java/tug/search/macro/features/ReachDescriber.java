package tug.search.macro.features;

import static tug.heuristic.model.NoveltyTable.mix;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import tug.engine.Bitboards;
import tug.engine.Board;
import tug.engine.Grid;
import tug.heuristic.evaluator.StateDelta;
import tug.heuristic.geometry.AccessMap;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.model.FeatureVector;
import tug.search.macro.play.MacroContext;

/** Works out what the player has come to be able to move since the start, and what he has lost. */
final class ReachDescriber {
  /**
   * A loose object is one that he can move. It is freed if he could not at the start, and spent if
   * he could only then.
   */
  private enum ReachFeature {
    LOOSE_SYMBOLS,
    LOOSE_OBJECTS,
    SYMBOLS_FREED,
    OBJECTS_FREED,
    SYMBOLS_SPENT,
    OBJECTS_SPENT,
    /** The loose symbols, against the most so far in this stage. */
    SYMBOLS_SHORT,
    SYMBOLS_DISLODGED,
    OBJECTS_DISLODGED,
    /** The dislodged that lay neither in his region at the start nor beside it. */
    DISLODGED_AFAR,
    /** The cells of that region which he can no longer walk to. */
    GROUND_LOST
  }

  // No more than these are looked at, so that a flood of objects costs no more than a few.
  private static final int MOST_LOOSE = 40;
  private static final int MOST_PLAIN_OBJECTS = 8;
  private static final int MOST_FACTS = 8;

  /** The sum of the logarithms of the ranges of the loose objects, on the board last described. */
  float mobility;

  private final Board board;
  private final Grid grid;
  private final BoardSurvey view;
  private final long symbols;
  private final VisitCounts counts;
  private final FeatureVector.Terms<ReachFeature> features;
  private final AccessMap startAccess;
  private final boolean[] looseAtStart;

  private int startSymbols;
  private int startObjects;
  private final Long2IntOpenHashMap mostSymbols = new Long2IntOpenHashMap();

  /** The board stands at the root. */
  ReachDescriber(MacroContext context, VisitCounts counts, FeatureVector vector) {
    this.counts = counts;
    board = context.board();
    grid = board.grid();
    view = context.view();
    symbols = context.domain().symbols();
    features = vector.group("reach.", ReachFeature.values());
    startAccess = view.access;

    looseAtStart = new boolean[board.idCount()];
    for (int id = 0; id < looseAtStart.length; id++) {
      looseAtStart[id] = board.exists(id) && view.canMove(id);
      startSymbols += looseAtStart[id] && isSymbol(id) ? 1 : 0;
      startObjects += looseAtStart[id] && !isSymbol(id) ? 1 : 0;
    }
  }

  private boolean isSymbol(int id) {
    return (board.bit(id) & symbols) != 0;
  }

  private boolean wasLoose(int id) {
    return id < looseAtStart.length && looseAtStart[id];
  }

  /** The stage and the rooms are hashes. */
  void describe(StateDelta delta, long stage, long rooms) {
    describeLoose(stage, rooms);
    describeDislodged(delta);

    for (int i = 0; i < Math.min(MOST_FACTS, delta.arrivals.size()); i++) {
      counts.see(FactFamily.KIND_IN_ROOM, delta.arrivals.getInt(i) + 1);
    }

    int lost = 0;
    for (int word = 0; word < grid.words(); word++) {
      lost += Long.bitCount(startAccess.region[word] & ~view.access.region[word]);
    }
    features.add(ReachFeature.GROUND_LOST, FeatureVector.log(lost) / 4);
  }

  private void describeLoose(long stage, long rooms) {
    mobility = 0;
    int looseSymbols = 0;
    int objects = 0;
    int symbolsFreed = 0;
    int objectsFreed = 0;
    long freed = 0;
    long kindsFreed = 0;
    long kinds = view.roles.movable();
    for (int word = 0; word < grid.words(); word++) {
      long cells =
          board.cellsWith(objects < MOST_PLAIN_OBJECTS ? kinds : kinds & symbols, word)
              & view.access.atHand[word];
      for (; cells != 0 && looseSymbols < MOST_LOOSE; cells &= cells - 1) {
        int id = board.firstOf(kinds, word * Long.SIZE + Long.numberOfTrailingZeros(cells));
        boolean symbol = isSymbol(id);
        if ((symbol || objects < MOST_PLAIN_OBJECTS) && view.canMove(id)) {
          mobility += FeatureVector.log(view.rangeOf(id).size() - 1);
          looseSymbols += symbol ? 1 : 0;
          objects += symbol ? 0 : 1;
          if (!wasLoose(id)) {
            symbolsFreed += symbol ? 1 : 0;
            objectsFreed += symbol ? 0 : 1;
            if (symbol || (kindsFreed & board.bit(id)) == 0) {
              kindsFreed |= board.bit(id);
              freed += mix(board.kind(id), 1);
              counts.see(FactFamily.FREED, board.kind(id) + 1);
            }
          }
        }
      }
    }
    counts.see(FactFamily.ALL_FREED, freed + rooms);
    features.count(ReachFeature.LOOSE_SYMBOLS, looseSymbols);
    features.count(ReachFeature.LOOSE_OBJECTS, objects);
    features.count(ReachFeature.SYMBOLS_FREED, symbolsFreed);
    features.count(ReachFeature.OBJECTS_FREED, objectsFreed);
    features.count(
        ReachFeature.SYMBOLS_SPENT, Math.max(0, startSymbols + symbolsFreed - looseSymbols));
    features.count(
        ReachFeature.OBJECTS_SPENT,
        Math.max(0, Math.min(MOST_PLAIN_OBJECTS, startObjects + objectsFreed) - objects));
    int most = mostSymbols.get(stage);
    if (most < looseSymbols) {
      mostSymbols.put(stage, looseSymbols);
    }
    features.count(ReachFeature.SYMBOLS_SHORT, Math.max(0, most - looseSymbols));
  }

  private void describeDislodged(StateDelta delta) {
    int ofSymbols = 0;
    int ofObjects = 0;
    int afar = 0;
    for (int i = 0; i < delta.displaced.size() && ofSymbols < MOST_FACTS; i++) {
      int id = delta.displaced.getInt(i);
      if (!looseAtStart[id] && (isSymbol(id) || ofObjects < MOST_FACTS)) {
        int home = delta.homeOf(id);
        ofSymbols += isSymbol(id) ? 1 : 0;
        ofObjects += isSymbol(id) ? 0 : 1;
        afar += Bitboards.has(startAccess.atHand, home) ? 0 : 1;
        counts.see(
            FactFamily.DISLODGED,
            mix(
                2 * board.kind(id) + (board.exists(id) ? 1 : 0),
                isSymbol(id) ? home : delta.zoneOf(home)));
      }
    }
    features.count(ReachFeature.SYMBOLS_DISLODGED, ofSymbols);
    features.count(ReachFeature.OBJECTS_DISLODGED, ofObjects);
    features.count(ReachFeature.DISLODGED_AFAR, afar);
  }
}
