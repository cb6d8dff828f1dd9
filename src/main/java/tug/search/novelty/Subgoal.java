package tug.search.novelty;

import static tug.engine.Board.NONE;
import static tug.heuristic.evaluator.StepDistances.FAR;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import tug.engine.Bitboards;
import tug.engine.Board;
import tug.engine.Grid;
import tug.heuristic.DomainFeatures;
import tug.heuristic.model.NoveltyTable;
import tug.level.Dir;

/**
 * A small aim chosen at random, with a measure of how far a board is from it: to lay a row of
 * objects that means something, to carry one object somewhere, or to walk somewhere.
 */
final class Subgoal {
  private static final int LONGEST_ROW = 8;
  private static final int MOST_OF_A_KIND = 12;
  private static final int ROWS_CONSIDERED = 6;
  private static final int ROWS_TRIED = 3;

  // What a push still to be made, and an object in a target's cell, add to the distance.
  private static final int PUSH = 4;
  private static final int IN_THE_WAY = 6;

  /** Each time that a row is tried again, its place may be worse by up to this many more pushes. */
  private static final int NOISE = 4;

  /** With no flood fill, one subgoal in this many is a walk and one is a carry. */
  private static final int ODDS_OF_A_WALK = 6;

  /** One subgoal in this many may move what keeps the player in control. */
  private static final int ODDS_OF_RECKLESS = 8;

  // Finding no subgoal counts as this many repeats. So many walks, or carries, count as one.
  private static final int FRUITLESS = 32;
  private static final int WALKS_A_REPEAT = 4;
  private static final int CARRIES_A_REPEAT = 16;

  private final Board board;
  private final Grid grid;
  private final DomainFeatures features;
  private final NoveltyTable table;
  private final RandomGenerator random;
  private final PushDistances distances;
  private final IntArrayList atHand = new IntArrayList();
  private final IntArrayList suggestion = new IntArrayList();

  // What is to be brought where, with a map of the distances for each. No kinds means a walk.
  private final IntArrayList kinds = new IntArrayList();
  private final int[] targets = new int[LONGEST_ROW];
  private final int[][] maps;
  private final IntArrayList vitalCells = new IntArrayList();
  private boolean reckless;
  private int repeats;

  Subgoal(Board board, DomainFeatures features, NoveltyTable table, RandomGenerator random) {
    this.board = board;
    this.features = features;
    this.table = table;
    this.random = random;
    grid = board.grid();
    distances = new PushDistances(board, features);
    maps = new int[LONGEST_ROW][grid.size()];
  }

  /**
   * Chooses a subgoal for the board as it stands, and returns false if it found none.
   *
   * @param context what has been tried is counted apart for each context
   * @param flooded whether walks, and so single carries, cost the search next to nothing anyway
   */
  boolean choose(long context, boolean flooded) {
    repeats = FRUITLESS;
    distances.survey();
    if (distances.reachedCount() == 0) {
      return false;
    }
    int choice = flooded ? 0 : random.nextInt(ODDS_OF_A_WALK);
    if (choice == 1) {
      repeats = table.see(NoveltyTable.mix(context, -1), true) / WALKS_A_REPEAT;
      return chooseWalk();
    }
    listKindsAtHand();
    reckless = random.nextInt(ODDS_OF_RECKLESS) == 0;
    if (choice == 2) {
      repeats = table.see(NoveltyTable.mix(context, -2), true) / CARRIES_A_REPEAT;
      return chooseCarry();
    }
    for (int i = 0; i < ROWS_TRIED; i++) {
      if (chooseRow(context)) {
        return true;
      }
    }
    return false;
  }

  /** How often the like of the subgoal last chosen had been tried in its context. */
  int repeats() {
    return repeats;
  }

  private void listKindsAtHand() {
    atHand.clear();
    for (int kind = 0; kind < board.kinds().count(); kind++) {
      int id = board.firstOfKind(kind);
      while (id != NONE && !distances.isAtHand(board.cell(id))) {
        id = board.nextOfKind(id);
      }
      if (id != NONE) {
        atHand.add(kind);
      }
    }
  }

  private boolean chooseWalk() {
    kinds.clear();
    if (random.nextBoolean() && chooseCharge()) {
      return true;
    }
    int target = distances.reached(random.nextInt(distances.reachedCount()));
    for (int i = 0; i < distances.reachedCount(); i++) {
      if ((board.kindsAt(distances.reached(i)) & features.goals()) != 0 && random.nextBoolean()) {
        target = distances.reached(i);
      }
    }
    distances.begin(maps[0]);
    distances.addSource(maps[0], target);
    distances.spreadSteps(maps[0]);
    return true;
  }

  /** Several players may reach a goal through what is deadly, if some can be spared. */
  private boolean chooseCharge() {
    long goals = features.goals();
    int goal =
        goals == 0
            ? NONE
            : board.firstOfKind(Long.numberOfTrailingZeros(Bitboards.pickBit(goals, random)));
    long steered = features.steered();
    int players = 0;
    for (int word = 0; word < grid.words(); word++) {
      players += Long.bitCount(board.cellsWith(steered, word));
    }
    if (goal == NONE || players < 2) {
      return false;
    }
    Arrays.setAll(maps[0], cell -> grid.distance(cell, board.cell(goal)));
    return true;
  }

  private boolean chooseCarry() {
    long movable = features.pushables() & ~features.steered();
    for (int i = atHand.size() - 1; i >= 0; i--) {
      if ((board.kinds().bit(atHand.getInt(i)) & movable) == 0) {
        atHand.removeInt(i);
      }
    }
    if (atHand.isEmpty()) {
      return false;
    }
    kinds.clear();
    kinds.add(atHand.getInt(random.nextInt(atHand.size())));
    spreadFromObjects(0);
    if (distances.reachedCount() == 0) {
      return false;
    }
    targets[0] = distances.reached(random.nextInt(distances.reachedCount()));
    aim();
    return true;
  }

  /** Takes the least tried of a few suggestions, and lays it where that takes the fewest pushes. */
  private boolean chooseRow(long context) {
    kinds.clear();
    int leastTries = Integer.MAX_VALUE;
    for (int i = 0; i < ROWS_CONSIDERED; i++) {
      features.suggestRow(atHand, random, suggestion);
      int tries =
          table.see(NoveltyTable.mix(context, suggestion.hashCode()), false) * suggestion.size();
      if (!suggestion.isEmpty() && suggestion.size() <= LONGEST_ROW && tries < leastTries) {
        leastTries = tries;
        kinds.clear();
        kinds.addAll(suggestion);
      }
    }
    if (kinds.isEmpty()) {
      return false;
    }
    int tries = table.see(NoveltyTable.mix(context, kinds.hashCode()), true);
    for (int i = 0; i < kinds.size(); i++) {
      spreadFromObjects(i);
    }
    if (!findPlace(NOISE * tries)) {
      return false;
    }
    repeats = tries;
    aim();
    return true;
  }

  private void spreadFromObjects(int index) {
    int kind = kinds.getInt(index);
    distances.begin(maps[index]);
    for (int id = board.firstOfKind(kind); id != NONE; id = board.nextOfKind(id)) {
      if (reckless || !features.isVital(id)) {
        distances.addSource(maps[index], board.cell(id));
      }
    }
    distances.spreadPushes(maps[index], kind);
    for (int id = board.firstOfKind(kind); id != NONE; id = board.nextOfKind(id)) {
      maps[index][board.cell(id)] = 0;
    }
  }

  private boolean findPlace(int noise) {
    int best = FAR;
    for (int step = 1; step <= grid.stride(); step += grid.stride() - 1) {
      for (int first = grid.size() - 1 - step * kinds.size(); first > 0; first--) {
        int cost = maps[0][first] < FAR ? costOfRow(first, step) : FAR;
        int noisy = cost > 0 && cost < best ? cost + random.nextInt(noise) : FAR;
        if (noisy < best) {
          best = noisy;
          for (int i = 0; i < kinds.size(); i++) {
            targets[i] = first + i * step;
          }
        }
      }
    }
    return best < FAR;
  }

  private int costOfRow(int first, int step) {
    int cost = 0;
    long pushables = features.pushables() & ~features.agents();
    for (int i = 0; i < kinds.size() && cost < FAR; i++) {
      int cell = first + i * step;
      boolean taken = maps[i][cell] > 0 && (board.kindsAt(cell) & pushables) != 0;
      cost += maps[i][cell] + (taken ? IN_THE_WAY / 2 : 0);
    }
    return cost;
  }

  private void aim() {
    vitalCells.clear();
    for (int i = 0; i < kinds.size(); i++) {
      for (int id = board.firstOfKind(kinds.getInt(i)); id != NONE; id = board.nextOfKind(id)) {
        if (features.isVital(id)) {
          vitalCells.add(board.cell(id));
        }
      }
      distances.begin(maps[i]);
      distances.addSource(maps[i], targets[i]);
      distances.gatherPushes(maps[i], kinds.getInt(i));
    }
  }

  /**
   * How far the board is from the subgoal's end: 0 there, and at least {@link StepDistances#FAR} if
   * that is out of reach.
   *
   * @param withWalk whether to count the player's walk to the next push
   */
  int distance(boolean withWalk) {
    if (kinds.isEmpty()) {
      return 2 * nearestSteered(maps[0], NONE);
    }
    int total = 0;
    int walk = withWalk ? FAR : 0;
    long pushables = features.pushables() & ~features.agents();
    for (int i = 0; i < kinds.size(); i++) {
      int cell = nearestFor(i);
      if (cell == NONE) {
        return FAR;
      }
      if (cell != targets[i]) {
        total += PUSH * maps[i][cell];
        total += (board.kindsAt(targets[i]) & pushables) != 0 ? IN_THE_WAY : 0;
        walk = withWalk ? Math.min(walk, walkToPush(maps[i], cell)) : 0;
      }
    }
    return total == 0 ? 0 : withWalk ? 2 * total + Math.min(walk, FAR / 10) : total;
  }

  /** The cell of the object that is fewest pushes from a target, or NONE. */
  private int nearestFor(int index) {
    int[] map = maps[index];
    int nearest = NONE;
    int left = MOST_OF_A_KIND;
    for (int id = board.firstOfKind(kinds.getInt(index)); id != NONE; id = board.nextOfKind(id)) {
      int cell = board.cell(id);
      if (map[cell] < (nearest == NONE ? FAR : map[nearest])
          && !servesAnother(index, cell)
          && (reckless || map[cell] == 0 || !vitalCells.contains(cell))) {
        nearest = cell;
      }
      if (nearest != NONE && --left == 0) {
        break;
      }
    }
    return nearest;
  }

  private boolean servesAnother(int index, int cell) {
    for (int i = 0; i < kinds.size(); i++) {
      if (i != index && targets[i] == cell && kinds.getInt(i) == kinds.getInt(index)) {
        return true;
      }
    }
    return false;
  }

  private int walkToPush(int[] map, int cell) {
    int least = FAR;
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      int offset = grid.offset(dir);
      if (map[cell + offset] < map[cell] && distances.steps[cell - offset] < FAR) {
        least = Math.min(least, nearestSteered(map, cell - offset));
      }
    }
    return least;
  }

  /** The least distance of a steered object: straight to a cell, or with NONE, by a map. */
  private int nearestSteered(int[] map, int to) {
    int least = FAR;
    int left = MOST_OF_A_KIND;
    for (long rest = features.steered(); rest != 0; rest &= rest - 1) {
      int kind = Long.numberOfTrailingZeros(rest);
      for (int id = board.firstOfKind(kind); id != NONE && left-- > 0; id = board.nextOfKind(id)) {
        least =
            Math.min(least, to == NONE ? map[board.cell(id)] : grid.distance(board.cell(id), to));
      }
    }
    return least;
  }

  /** Narrows the next expansion to what is still to be brought, and what lies around it. */
  void narrow(Focus focus) {
    for (int i = 0; i < kinds.size(); i++) {
      int cell = nearestFor(i);
      if (cell != NONE && cell != targets[i]) {
        focus.addAround(cell);
        focus.add(targets[i]);
      }
    }
  }
}
