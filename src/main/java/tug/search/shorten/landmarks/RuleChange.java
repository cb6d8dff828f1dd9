package tug.search.shorten.landmarks;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What one turn does to the rules.
 *
 * @param sentences the words of the rules made, in groups that share none
 * @param acts whether the rules made do anything on the route
 * @param brokenWords those of the rules broken, as they lay before
 */
record RuleChange(
    List<String> made,
    List<List<Spot>> sentences,
    boolean acts,
    List<String> broken,
    List<Spot> brokenWords) {
  static final RuleChange NONE = new RuleChange(List.of(), List.of(), false, List.of(), List.of());

  boolean isEmpty() {
    return made.isEmpty() && broken.isEmpty();
  }

  RuleChange withoutBreaks() {
    return new RuleChange(made, sentences, acts, List.of(), List.of());
  }

  /** The same, with other objects for the words of its sentences. */
  RuleChange cast(UnaryOperator<Spot> casting) {
    List<List<Spot>> cast =
        sentences.stream().map(words -> words.stream().map(casting).toList()).toList();
    return new RuleChange(made, cast, acts, broken, brokenWords);
  }
}
