package tug.heuristic.evaluator;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.engine.Board;
import tug.heuristic.DomainFeatures;
import tug.heuristic.geometry.Zones;
import tug.heuristic.model.NoveltyTable;

/** How a successor differs from the level's start, and what its last turn did. */
public final class StateDelta {
  /** The objects that the turn moved or made, less the agents. */
  public final IntArrayList moved = new IntArrayList();

  /** The agents that it moved, turned or made. */
  public final IntArrayList movedAgents = new IntArrayList();

  /** The objects, less the agents, that lie where their like did not start. */
  public final IntArrayList strays = new IntArrayList();

  /** The objects of the start, less the agents, that have gone or lie elsewhere. */
  public final IntArrayList displaced = new IntArrayList();

  /** Each kind and zone, as one number, in which that kind has gained objects. */
  public final IntArrayList arrivals = new IntArrayList();

  /** The number of pairs of a kind and a zone in which it has gained or lost objects. */
  int censusFacts;

  /** A hash of those facts. */
  public long census;

  /** A hash of where the strays lie. */
  public long arrangement;

  public int untidiness;

  /** The part of the untidiness that belongs to the objects just moved. */
  public int untidinessInHand;

  private final Board board;
  private final DomainFeatures features;
  private final int[] zones;
  private final Zones.Scope scope;
  private final int[] homes;
  private final long[] kindsAtStart;

  // What is away from home on the parent's board comes first, and then what else the turn touched.
  private final IntArrayList away = new IntArrayList();
  private int awayInParent;
  private int[] touchedIn = new int[0];
  private int[] awayIn = new int[0];
  private int turn;
  private int parent;

  private final int[] gains;
  private final IntArrayList gainers = new IntArrayList();

  /** The board must stand at the start. */
  public StateDelta(Board board, DomainFeatures features, int[] zones, Zones.Scope scope) {
    this.zones = zones;
    this.scope = scope;
    this.board = board;
    this.features = features;

    homes = new int[board.idCount()];
    kindsAtStart = new long[board.grid().size()];
    for (int id = 0; id < homes.length; id++) {
      homes[id] = whereIs(id);
      kindsAtStart[board.cell(id)] |= board.exists(id) ? 1L << board.kind(id) : 0;
    }
    gains = new int[board.kinds().count() * Zones.MOST];
  }

  /** An object's kind and cell, as one feature. */
  public long placing(int id) {
    return NoveltyTable.mix(board.kind(id), board.cell(id));
  }

  /** As the board was divided at the start. */
  public int zoneOf(int cell) {
    return zones[cell];
  }

  /** The cell in which an object of the start lay then. */
  public int homeOf(int id) {
    return homes[id];
  }

  /** Reads a state whose successors are to come. */
  public void enter(int walker) {
    makeRoom();
    parent++;
    away.clear();
    for (int id = 0, end = board.idCount(); id < end; id++) {
      if (id >= homes.length || whereIs(id) != homes[id] || id == walker) {
        awayIn[id] = parent;
        away.add(id);
      }
    }
    awayInParent = away.size();
  }

  /** Reads a successor, given the board's mark before its last turn. */
  public void read(int mark) {
    makeRoom();
    long agents = features.agents();
    long zoned =
        switch (scope) {
          case NOTHING -> 0;
          case AGENTS -> agents;
          case ALL_BUT_SYMBOLS -> agents | ~features.symbols();
          case EVERYTHING -> -1;
        };
    readTurn(mark, agents);
    strays.clear();
    displaced.clear();
    arrivals.clear();
    arrangement = 0;
    untidiness = 0;
    untidinessInHand = 0;
    for (int i = 0; i < away.size(); i++) {
      int id = away.getInt(i);
      count(id, (board.bit(id) & zoned) != 0);
      if (id < homes.length && whereIs(id) != homes[id] && (board.bit(id) & agents) == 0) {
        displaced.add(id);
      }
      if (board.exists(id)
          && (board.bit(id) & agents) == 0
          && (kindsAtStart[board.cell(id)] & 1L << board.kind(id)) == 0) {
        strays.add(id);
        arrangement += placing(id);
        int litter = features.untidiness(id);
        untidiness += litter;
        untidinessInHand += touchedIn[id] == turn ? litter : 0;
      }
    }
    takeCensus();
  }

  private void readTurn(int mark, long agents) {
    turn++;
    away.size(awayInParent);
    moved.clear();
    movedAgents.clear();
    for (int change = mark, end = board.mark(); change < end; change++) {
      int id = board.changedId(change);
      if (id < 0 || touchedIn[id] == turn) {
        continue;
      }
      touchedIn[id] = turn;
      if (awayIn[id] != parent) {
        away.add(id);
      }
      if (board.exists(id) && (board.bit(id) & agents) != 0) {
        movedAgents.add(id);
      } else if (board.exists(id) && (board.oldPlace(change) & Board.CELL_MASK) != board.cell(id)) {
        moved.add(id);
      }
    }
  }

  private void count(int id, boolean byZone) {
    int first = board.kind(id) * Zones.MOST;
    int from = id < homes.length && homes[id] >= 0 ? first + (byZone ? zones[homes[id]] : 0) : -1;
    int to = board.exists(id) ? first + (byZone ? zones[board.cell(id)] : 0) : -1;
    if (from != to) {
      gain(from, -1);
      gain(to, 1);
    }
  }

  private void gain(int kindInZone, int objects) {
    if (kindInZone >= 0) {
      gainers.add(kindInZone);
      gains[kindInZone] += objects;
    }
  }

  /** Large gains are told apart only by their size, or a flood would make endless facts. */
  public static long gainFact(int what, int gain) {
    int size = Math.abs(gain);
    int rough = size <= 4 ? size : 3 + NoveltyTable.log(size) / NoveltyTable.DOUBLING;
    return NoveltyTable.mix(what, gain < 0 ? -rough : rough);
  }

  private void takeCensus() {
    census = 0;
    censusFacts = 0;
    for (int i = 0; i < gainers.size(); i++) {
      int kindInZone = gainers.getInt(i);
      int gain = gains[kindInZone];
      if (gain != 0) {
        census += gainFact(kindInZone, gain);
        censusFacts++;
        if (gain > 0) {
          arrivals.add(kindInZone);
        }
        gains[kindInZone] = 0;
      }
    }
    gainers.clear();
  }

  private int whereIs(int id) {
    return board.exists(id) ? board.cell(id) : -1;
  }

  private void makeRoom() {
    if (touchedIn.length < board.idCount()) {
      touchedIn = Arrays.copyOf(touchedIn, board.idCount() * 2);
      awayIn = Arrays.copyOf(awayIn, touchedIn.length);
    }
  }
}
