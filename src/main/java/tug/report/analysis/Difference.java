package tug.report.analysis;

import java.util.ArrayList;
import java.util.List;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.report.Film;
import tug.report.Phrases;

/**
 * One thing that a shorter route does otherwise than a longer one.
 *
 * @param what such as "builds ROCK IS YOU one row higher"
 * @param movesSaved is negative where it spends moves, to save more elsewhere
 */
public record Difference(String what, int movesSaved) {
  /** Both routes win. The moves saved add up to those by which the second is shorter. */
  public static List<Difference> between(Puzzle puzzle, Route given, Route better) {
    if (given.equals(better)) {
      return List.of();
    }
    Film before = Film.of(puzzle, given);
    Film after = Film.of(puzzle, better);
    List<Difference> all =
        new ArrayList<>(
            puzzle.countsPushes()
                ? BoxComparison.of(before, after)
                : MilestoneComparison.of(before, after));
    int unplayed = given.length() - before.turns().size();
    if (unplayed > 0) {
      all.add(new Difference("stops at the win", unplayed));
    }
    return all;
  }

  public String line() {
    return what + ": " + Phrases.moves(Math.abs(movesSaved)) + (movesSaved < 0 ? " more" : "");
  }
}
