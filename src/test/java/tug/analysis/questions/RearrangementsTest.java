package tug.analysis.questions;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tug.analysis.Idea;
import tug.content.RuleSets;
import tug.level.Level;
import tug.level.Piece;
import tug.level.Pos;
import tug.level.Route;
import tug.puzzle.Puzzle;

class RearrangementsTest {
  @Test
  void twoThreadsBetweenThemPutASentenceInEachCornerBothWays() {
    Level level =
        new Level(
            "",
            "game",
            7,
            7,
            List.of(
                new Piece("text_baba", 2, 2),
                new Piece("text_is", 3, 2),
                new Piece("text_you", 4, 2),
                new Piece("baba", 3, 4)));
    Puzzle puzzle = RuleSets.compile(level);
    Idea unused = new Idea(Route.EMPTY, Set.of(), Set.of(), List.of(), false);
    List<String> ends = new ArrayList<>();
    for (int member = 0; member < 2; member++) {
      Rearrangements sets = new Rearrangements(level, null, 1, member, 2);
      sets.learn(
          new Rearrangements.Failure(
              List.of(), Precedent.of(puzzle, unused), List.of(new Pos(3, 4)), 0));
      Stream.generate(sets::next)
          .limit(20)
          .flatMap(Optional::stream)
          .filter(proposal -> proposal.isStock() && proposal.edits().size() == 3)
          .forEach(
              proposal ->
                  ends.add(proposal.edits().get(0).cell() + "" + proposal.edits().get(2).cell()));
    }
    assertEquals(
        List.of(
            "(0,0)(0,2)",
            "(0,0)(2,0)",
            "(0,4)(0,6)",
            "(0,6)(2,6)",
            "(4,0)(6,0)",
            "(4,6)(6,6)",
            "(6,0)(6,2)",
            "(6,4)(6,6)"),
        ends.stream().sorted().toList());
  }
}
