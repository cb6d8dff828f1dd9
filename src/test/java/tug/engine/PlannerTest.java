package tug.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tug.level.Dir;
import tug.level.Piece;

/** The planner with made-up kinds: a mover, a crate, a brittle crate and a post. */
class PlannerTest {
  private static final Kinds KINDS = new Kinds(List.of("m", "c", "b", "p"));
  private static final long SHOVED = 1;
  private static final long BRITTLE = 2;
  private static final long FIXED = 4;
  private static final int RIGHT = Dir.RIGHT.ordinal();

  private record Fixed(long properties, Answer answer) implements Response {
    @Override
    public Answer meet(Planner planner, int stepper, int dir, int cause, int thing) {
      return answer;
    }

    @Override
    public boolean giveWay(Planner planner, int thing, int cause) {
      if (properties == BRITTLE) {
        planner.destroy(thing);
      }
      return properties == BRITTLE;
    }
  }

  /** One row, with a string of kinds for each cell. */
  private static Planner row(String... cells) {
    List<Piece> pieces = new ArrayList<>();
    for (int x = 0; x < cells.length; x++) {
      for (int i = 0; i < cells[x].length(); i++) {
        pieces.add(new Piece(cells[x].substring(i, i + 1), x, 0));
      }
    }
    return new Planner(
        new Board(new Grid(cells.length, 1), KINDS, pieces),
        new Traits(KINDS, new long[] {0, SHOVED, SHOVED | BRITTLE, FIXED}),
        List.of(
            new Fixed(SHOVED, Answer.SHOVE),
            new Fixed(BRITTLE, Answer.PASS),
            new Fixed(FIXED, Answer.BLOCK)),
        Referee.PLAIN);
  }

  private static List<Integer> columns(Planner planner) {
    return planner.board().pieces().stream().map(Piece::x).toList();
  }

  @Test
  void nothingChangesCellUntilTheCommit() {
    Planner planner = row("m", "c", "c", "");
    assertTrue(planner.step(0, RIGHT));
    assertEquals(3, planner.plan().size());
    assertEquals(List.of(0, 1, 2), columns(planner));
    planner.commit();
    assertEquals(List.of(1, 2, 3), columns(planner));
    assertFalse(planner.step(0, RIGHT), "the edge blocks");
  }

  @Test
  void aRefusedBranchIsRolledBackWithWhatItDestroyed() {
    Planner planner = row("m", "bc", "p");
    assertFalse(planner.step(0, RIGHT));
    assertEquals(0, planner.plan().size());
    assertEquals(List.of(0, 1, 1, 2), columns(planner));
    assertEquals(0, planner.board().mark());
  }

  @Test
  void aThingThatGivesWayIsGoneAtOnce() {
    Planner planner = row("m", "b", "p");
    assertTrue(planner.step(0, RIGHT));
    assertFalse(planner.board().exists(1));
    planner.commit();
    assertEquals(List.of(1, 2), columns(planner));
  }

  @Test
  void aLongRowOfStacksIsPlannedInLinearSpace() {
    List<String> cells = new ArrayList<>(List.of("m", ""));
    for (int i = 0; i < 60; i++) {
      cells.add(1, "ccc");
    }
    Planner planner = row(cells.toArray(String[]::new));
    assertTrue(planner.step(0, RIGHT));
    assertEquals(1 + 3 * 60, planner.plan().size());
  }
}
