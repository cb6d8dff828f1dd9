package tug.cli;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import picocli.CommandLine.Option;
import tug.api.Sentences;
import tug.cli.batch.Fingerprint;
import tug.level.Level;
import tug.search.Constraints;

/** The options that say which routes count. */
final class ConstraintOptions {
  @Option(
      names = "--without",
      paramLabel = "RULE",
      description = "Only routes on which this rule is never active. May be repeated.")
  List<String> without = new ArrayList<>();

  @Option(
      names = "--keep",
      paramLabel = "RULE",
      description = "Only routes on which this rule is never broken. May be repeated.")
  List<String> keep = new ArrayList<>();

  Constraints forLevel(Level level) {
    return without.isEmpty() && keep.isEmpty()
        ? Constraints.NONE
        : Sentences.constraints(level, without, keep);
  }

  /** Letter case, spacing, order and repeats do not count. */
  Fingerprint addTo(Fingerprint fingerprint) {
    return fingerprint.addAll(plain(without)).addAll(plain(keep));
  }

  private static Set<String> plain(List<String> rules) {
    Set<String> plain = new HashSet<>();
    for (String rule : rules) {
      plain.add(CharMatcher.whitespace().trimAndCollapseFrom(rule, ' ').toUpperCase(Locale.ROOT));
    }
    return plain;
  }
}
