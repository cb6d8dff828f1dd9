package tug.cli.bench;

import java.util.List;
import java.util.function.BooleanSupplier;
import tug.content.RuleSets;
import tug.level.Entry;
import tug.search.Aim;
import tug.search.Limits;
import tug.search.Request;
import tug.search.Verdict;
import tug.search.portfolio.Solver;

/**
 * One number that sums up how tug searches: the turns played and the states held in a fixed set of
 * solves that repeat. It is the same on every machine, and changes with nearly any change to a rule
 * set's states or to a search.
 */
public final class SearchSignature {
  private static final Limits EACH = Limits.ofTurns(150_000).withMemoryBytes(256 << 20);
  private static final List<Aim> AIMS = List.of(Aim.ANY, Aim.POLISHED, Aim.SHORTEST);

  private SearchSignature() {}

  public static long compute(BooleanSupplier cancelled) {
    long total = 0;
    for (Entry entry : BundledLevels.read(null)) {
      for (Aim aim : AIMS) {
        Limits limits = EACH.withSeed(AIMS.indexOf(aim)).withCancellation(cancelled);
        Verdict verdict =
            Solver.solve(RuleSets.compile(entry.levelOrThrow()), new Request(aim, limits));
        total += verdict.turns() + verdict.states();
      }
    }
    return total;
  }
}
