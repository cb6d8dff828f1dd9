package tug.content.sokoban.pruning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tug.content.RuleSets;
import tug.content.sokoban.Rooms;
import tug.content.sokoban.Truth;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.board.Symmetry;
import tug.content.sokoban.reachability.LoneBox;
import tug.engine.Game;
import tug.level.Level;
import tug.puzzle.Puzzle;
import tug.state.Ages;
import tug.state.Bounds;
import tug.state.MemoryBudget;
import tug.state.SharedTables;

/** Proofs rest on these tables, so each answer is held to the truth. */
class PushTablesTest {
  private static final long FIRST_SEED = Long.getLong("tug.seed", 1);
  private static final int LEVELS = Integer.getInteger("tug.levels", 30);

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void thePerimeterIsExactWithinItsHorizonAtEveryStage(boolean symmetric) {
    int within = 0;
    int finished = 0;
    for (long seed = FIRST_SEED; seed < FIRST_SEED + LEVELS; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      Level level =
          symmetric ? Rooms.symmetric(random, "sokoban") : Rooms.random(random, "sokoban", 5, 5, 3);
      Floor floor = new Floor(level);
      if (floor.strandedCells.length > 0 || floor.starts.length == 0) {
        continue;
      }
      Puzzle puzzle = RuleSets.compile(level);
      Truth truth = new Truth(puzzle);
      Perimeter perimeter =
          Perimeter.of(
              new LoneBox(floor, false), Symmetry.mirrorsOf(floor), new MemoryBudget(1 << 28));
      for (int fronts = 1; perimeter.horizon() != Bounds.DEAD; fronts *= 4) {
        perimeter.grow(fronts);
        within +=
            check(perimeter, puzzle, truth, "rerun with -Dtug.seed=" + seed + " -Dtug.levels=1");
      }
      finished++;
    }
    assertTrue(
        LEVELS < 30 || (within > 1000 && finished > 20),
        within + " states, " + finished + " levels");
  }

  @Test
  void squaresPastTheSixtyFourthCountToo() {
    Level level =
        Rooms.of(
            "#############",
            "#@----------#",
            "#-#########-#",
            "#-----------#",
            "#-----------#",
            "#-----------#",
            "#-----------#",
            "#-------$---#",
            "#---------.-#",
            "#############");
    Floor floor = new Floor(level);
    assertTrue(floor.size > Long.SIZE);
    Perimeter perimeter =
        Perimeter.of(new LoneBox(floor, false), List.of(), new MemoryBudget(1 << 28));
    perimeter.grow(Long.MAX_VALUE);
    Puzzle puzzle = RuleSets.compile(level);
    assertTrue(check(perimeter, puzzle, new Truth(puzzle), "") > 1000);
  }

  /** Returns the number of states within the horizon. */
  private static int check(Perimeter perimeter, Puzzle puzzle, Truth truth, String rerun) {
    Floor floor = new Floor(puzzle.level());
    Game game = puzzle.newGame();
    int within = 0;
    for (List<Integer> state : truth.states()) {
      Truth.set(game, state);
      int left = truth.movesLeft(game.board());
      int[] boxes = state.stream().skip(1).mapToInt(floor::square).toArray();
      assertEquals(
          Math.min(left, perimeter.horizon()),
          perimeter.movesLeft(boxes, floor.square(state.get(0))),
          rerun);
      within += left < perimeter.horizon() ? 1 : 0;
    }
    return within;
  }

  @Test
  void afterAPushJustTheSubsetsWithThatBoxAreRead() {
    Floor floor =
        new Floor(
            Rooms.of(
                "#########",
                "#@------#",
                "#-$$$$--#",
                "#-$$$.--#",
                "#-......#",
                "#-------#",
                "#########"));
    LoneBox lone = new LoneBox(floor, false);
    int[] live = IntStream.range(0, floor.size).filter(square -> !lone.isDead(square)).toArray();
    SubsetTable table = new SubsetTable(floor, live, 3, new MemoryBudget(1 << 28));
    assertTrue(table.fill(Integer.MAX_VALUE));
    SubsetProbe all = new SubsetProbe(table, 7);
    SubsetProbe three = new SubsetProbe(table, 3);
    Random random = new Random(FIRST_SEED);
    Set<Integer> bounds = new HashSet<>();
    for (int trial = 0; trial < 500; trial++) {
      int[] boxes = random.ints(0, live.length).distinct().limit(7).map(i -> live[i]).toArray();
      int most = 0;
      for (int second = 1; second < boxes.length; second++) {
        for (int third = 1; third < second; third++) {
          most =
              Math.max(
                  most,
                  three.movesLeft(
                      new int[] {boxes[0], boxes[second], boxes[third]}, 0, SubsetProbe.ANY_BOX));
        }
      }
      assertEquals(most, all.movesLeft(boxes, 0, boxes[0]));
      bounds.add(most);
    }
    assertTrue(bounds.size() > 5, bounds::toString);
  }

  private static PushTables tablesOfAHall(MemoryBudget budget) {
    Floor floor =
        new Floor(
            Rooms.of(
                "#########",
                "#@------#",
                "#-$$$---#",
                "#-$$$---#",
                "#-......#",
                "#-------#",
                "#-------#",
                "#########"));
    return new PushTables(
        new LoneBox(floor, false),
        List.of(),
        new SharedTables.Wishes(Ages.MERGED, false, true, budget));
  }

  @Test
  void thePerimeterWaitsWhileTheSearchHasLessLeftToDo() {
    PushTables tables = tablesOfAHall(new MemoryBudget(1 << 28));
    SharedTables.Round narrow = new SharedTables.Round(200, 1_000, 100);
    tables.after(narrow);
    long states = tables.states();
    assertTrue(states > 0);
    long turnsWaiting = tables.after(narrow);
    assertEquals(states, tables.states());
    long turnsGrowing = tables.after(new SharedTables.Round(200, 1_000, 1_000_000));
    assertTrue(tables.states() > states);
    assertTrue(turnsGrowing > 2 * turnsWaiting, turnsGrowing + " against " + turnsWaiting);
  }

  @ParameterizedTest
  @ValueSource(ints = {1 << 16, 1 << 22})
  void theyCountAgainstTheSearchsMemoryAndLeaveItAShare(int bytes) {
    MemoryBudget budget = new MemoryBudget(bytes);
    PushTables tables = tablesOfAHall(budget);
    for (int round = 0; round < 100; round++) {
      tables.after(new SharedTables.Round(1_000, 5_000, Integer.MAX_VALUE));
    }
    assertTrue(
        budget.usedBytes() > bytes / 4 && budget.usedBytes() < bytes * 2L / 3,
        budget.usedBytes() + " bytes");
    assertTrue(tables.horizon() > 0 && tables.horizon() < Bounds.DEAD);
  }
}
