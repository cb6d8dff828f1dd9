package tug.cli.bench;

import java.util.List;
import java.util.function.BooleanSupplier;
import tug.content.RuleSets;
import tug.level.Entry;
import tug.puzzle.Puzzle;
import tug.search.Aim;
import tug.search.Limits;
import tug.search.Request;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.core.Strategy;
import tug.search.macro.MacroStrategy;
import tug.search.portfolio.Solver;

/**
 * One number that sums up how tug searches: the turns played and the states held in a fixed set of
 * solves that repeat. It is the same on every machine, and changes with nearly any change to a rule
 * set's states or to a search.
 */
public final class SearchSignature {
  private static final Limits EACH = Limits.ofTurns(150_000).withMemoryBytes(256 << 20);
  private static final List<Aim> AIMS = List.of(Aim.ANY, Aim.POLISHED, Aim.SHORTEST);

  private static final Strategy MACRO_MOVES = new MacroStrategy();

  private SearchSignature() {}

  public static long compute(BooleanSupplier cancelled) {
    long total = 0;
    for (Entry entry : BundledLevels.read(null)) {
      Puzzle puzzle = RuleSets.compile(entry.levelOrThrow());
      if (MACRO_MOVES.suits(puzzle)) {
        // The mix settles the bundled level before this search has a turn.
        Deadline deadline = Deadline.of(EACH.withCancellation(cancelled));
        Verdict verdict = new Solver(puzzle, deadline).solve(Aim.ANY, List.of(MACRO_MOVES));
        total += verdict.turns() + verdict.states();
      }
      for (Aim aim : AIMS) {
        Limits limits = EACH.withSeed(AIMS.indexOf(aim)).withCancellation(cancelled);
        Verdict verdict = Solver.solve(puzzle, new Request(aim, limits));
        total += verdict.turns() + verdict.states();
      }
    }
    return total;
  }
}
