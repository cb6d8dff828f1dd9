package tug.search.fess;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tug.content.RuleSets;
import tug.format.LevelFiles;
import tug.puzzle.Puzzle;
import tug.search.Aim;
import tug.search.Limits;
import tug.search.Request;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.Searches;
import tug.search.core.Strategy;
import tug.search.portfolio.Solver;

class FessStrategyTest {
  private static final Limits LIMITS = Limits.of(Duration.ofSeconds(20));
  private static final String WAREHOUSE =
      """
      ################
      #      #       #
      # $ $  #  $ $  #
      #  $ $   $  $  #
      #      #       #
      ### ####### ####
      #   $   $      #
      # @    #     ..#
      #  $ $ #..   ..#
      #      #...#...#
      ################
      """;

  private static Findings findings(String text) {
    return Searches.findings(RuleSets.compile(LevelFiles.parse(text).get(0)));
  }

  private static Strategy.Search hunt(Findings findings, long bytes, int member, int members) {
    Limits limits = LIMITS.withMemoryBytes(bytes * members).withThreads(members);
    return new FessStrategy.FessWorker(findings, limits, member);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5})
  void everyVariantSolvesALevelTooLargeToExhaust(int member) {
    Findings findings = findings(WAREHOUSE);
    hunt(findings, 1 << 26, member, 6).resume(Deadline.of(LIMITS));
    assertNotNull(findings.route());
    assertFalse(findings.isComplete());
  }

  @Test
  void runningOutOfPlansProvesNothing() {
    Findings findings = findings("#@$$-..#");
    assertFalse(hunt(findings, 1 << 20, 0, 1).resume(Deadline.of(LIMITS)));
    assertFalse(findings.isDecided());
  }

  @Test
  void theSolverTurnsToIt() {
    Puzzle puzzle = findings(WAREHOUSE).puzzle();
    assertInstanceOf(Verdict.Solved.class, Solver.solve(puzzle, new Request(Aim.ANY, LIMITS)));
  }

  @Test
  void itOutlastsItsMemory() {
    int[] looks = {0};
    Limits limits = LIMITS.withCancellation(() -> looks[0]++ > 500);
    Findings findings = findings(WAREHOUSE);
    assertTrue(hunt(findings, 16_000, 0, 1).resume(Deadline.of(limits)));
    assertFalse(findings.isDecided());
  }
}
