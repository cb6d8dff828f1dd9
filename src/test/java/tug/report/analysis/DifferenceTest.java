package tug.report.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import tug.content.RuleSets;
import tug.format.LevelFiles;
import tug.format.route.Routes;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;

class DifferenceTest {
  private static final String YARD =
      """
      BABA IS   YOU . .   .    .
      .    .    .   . .   .    .
      .    FLAG IS  . WIN baba flag
      .    .    .   . .   .    .
      .    ROCK IS  . PUSH .   .
      .    .    .   . .   .    .
      """;

  private static List<String> between(String level, String given, String better) {
    Puzzle puzzle = RuleSets.compile(LevelFiles.parse(level).get(0));
    Route before = Routes.parse(given, puzzle.level().rules());
    Route after = Routes.parse(better, puzzle.level().rules());
    assertTrue(Replay.of(puzzle, before).won() && Replay.of(puzzle, after).won());
    List<Difference> differences = Difference.between(puzzle, before, after);
    assertEquals(
        before.length() - after.length(),
        differences.stream().mapToInt(Difference::movesSaved).sum());
    return differences.stream().map(Difference::line).toList();
  }

  @Test
  void aSentenceThatIsBuiltElsewhereIsNamedWithItsPlace() {
    assertEquals(
        List.of(
            "builds FLAG IS WIN one column to the left: 7 moves", "wins by another way: 5 moves"),
        between(YARD, "ULLLLLDRURRRRRD", "LRR"));
  }

  @Test
  void aRuleThatIsNoLongerMadeIsNamed() {
    assertEquals(
        List.of("no longer makes ROCK IS PUSH: 6 moves"), between(YARD, "DDLRUULRR", "LRR"));
  }

  @Test
  void aShorterWalkIsToldByWhereItLeads() {
    assertEquals(
        List.of(
            "makes FLAG IS WIN by another way: 2 moves",
            "wins by another way: 2 moves",
            "stops at the win: 1 move"),
        between(YARD, "UDLURRDU", "LRR"));
  }

  @Test
  void boxesAreNamedByWhereTheyStart() {
    assertEquals(
        List.of(
            "pushes the box at (2,1) less: 2 moves", "walks otherwise between the pushes: 6 moves"),
        between("########\n#@$.   #\n#      #\n# $.   #\n########\n", "RRdrruLdllldR", "RlddR"));
  }
}
