package tug.search.macro;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import tug.heuristic.model.FeatureVector;
import tug.search.macro.operators.Macro;
import tug.search.macro.operators.Proposer;
import tug.search.macro.play.MacroContext;

/** Draws macro moves for the board being visited, and keeps the best few. */
final class Shortlist {
  private static final int LONGEST = 8;

  /** The best come first. There is one to spare, for the next draw. */
  final Macro[] macros = new Macro[LONGEST + 1];

  boolean keepsFeatures;

  private final Proposer proposer;
  private final FeatureVector features;
  private final Sizes sizes;
  private final MacroContext context;

  /** The vector is the one that the proposer fills. */
  Shortlist(Proposer proposer, FeatureVector features, Sizes sizes, MacroContext context) {
    this.proposer = proposer;
    this.features = features;
    this.sizes = sizes;
    this.context = context;
    Arrays.setAll(macros, i -> new Macro());
  }

  /** The proposer has been prepared. Returns the number kept. */
  int draw() {
    RandomGenerator random = context.random();
    int wanted =
        Math.min(LONGEST, 1 + (int) (sizes.of(Sizes.Size.PLAYS_A_VISIT) + random.nextFloat()));
    int draws =
        1 + (context.view().players.isEmpty() ? wanted : (int) sizes.of(Sizes.Size.DRAWS_A_VISIT));
    int kept = 0;
    for (; draws > 0; draws--) {
      Macro macro = macros[kept];
      if (proposer.propose(macro)) {
        macro.score += sizes.noise(Sizes.Size.MACRO_NOISE, random);
        macro.features = keepsFeatures ? features.copy() : null;
        int at = kept;
        for (; at > 0 && macros[at - 1].score < macro.score; at--) {
          macros[at] = macros[at - 1];
        }
        macros[at] = macro;
        kept = Math.min(kept + 1, wanted);
      }
    }
    return kept;
  }
}
