package tug;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.base.Splitter;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.google.common.collect.TreeMultiset;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LayersTest {
  static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("/test/"))
          .importPackages("tug");

  /**
   * Each package, with those that it may use besides {@code level}. A leading dot stands for its
   * parent, a closing star for a package with all below it, and a plus for all that another may use
   * too.
   */
  private static final String ARROWS =
      """
      level:
      engine:
      state: engine
      heuristic.model: state
      heuristic.geometry: .model+ engine
      heuristic: heuristic.geometry+
      heuristic.evaluator: heuristic+
      puzzle: heuristic.evaluator+

      format.text:
      format.tug: .text
      format.json: .text .tug
      format.game: .text
      format.sokoban: .text
      format: format.text format.tug format.json format.game format.sokoban
      format.route: format .text

      content.shared: engine heuristic*
      content.game.lexicon:
      content.game.setup: .lexicon engine
      content.game.rules: .setup+ state
      content.game.turn: .rules+
      content.game.words: .turn+ content.shared
      content.game.reachability: .rules+
      content.game.solving: .words+ .reachability puzzle
      content.game.advice: .solving+ puzzle+
      content.game: content.game.words+
      content.keke: puzzle+ .shared
      content.worm: puzzle+ .shared
      content.sokoban.board: engine state content.shared
      content.sokoban.reachability: .board+
      content.sokoban.pruning: .reachability+
      content.sokoban.deadlock: .pruning+
      content.sokoban.guide: .deadlock+ heuristic heuristic.model
      content.sokoban.optimiser: .pruning+ heuristic
      content.sokoban: puzzle+ content.sokoban*
      content: puzzle content*

      search:
      search.core: puzzle+ search
      search.exact: .core+
      search.novelty: .core+
      search.guided: .core+
      search.macro.play: search.core+
      search.macro.features: .play+
      search.macro.operators: .features+
      search.macro.errands: .play+
      search.macro: search.macro* search.core+
      search.follow: .macro+
      search.learn: .macro+
      search.fit: .macro+ .novelty
      search.greedy: .exact+
      search.shorten.tracks: search.core+
      search.shorten.landmarks: .tracks+
      search.shorten.pursuit: .tracks+
      search.shorten: search.shorten* .exact+ .novelty .macro+
      search.portfolio: .shorten+ .guided

      analysis: search
      analysis.graph: analysis search.core+
      analysis.questions: .graph+ search.portfolio search.macro

      report: search.core+ analysis format.text format.route
      report.board: report+ format.sokoban
      report.picture: report+
      report.analysis: .board+ analysis*
      report.features: .analysis+
      report.page: .analysis+ .picture

      input: puzzle+ content format* analysis search
      answer: input content report.analysis+
      api: answer+ report.board+ search.greedy format format.json
      cli.io: format* search
      cli.batch: .io+ api+ report*
      cli.serve: .batch+
      cli.terminal: .batch+
      cli.bench: report+ search.portfolio search.macro+ format content
      cli: cli* cli.batch+ search.fit search.follow search.learn
      """;

  private static final Map<String, String> USES =
      Splitter.on('\n').omitEmptyStrings().withKeyValueSeparator(':').split(ARROWS);

  static Set<String> layers() {
    return USES.keySet();
  }

  private static Set<String> usableBy(String layer) {
    Set<String> usable = new TreeSet<>(List.of("level", layer));
    String parent = layer.substring(0, Math.max(0, layer.lastIndexOf('.')));
    for (String arrow : Splitter.on(' ').omitEmptyStrings().split(USES.get(layer))) {
      String name = (arrow.startsWith(".") ? parent + arrow : arrow).replaceFirst("[+*]$", "");
      usable.add(name);
      if (arrow.endsWith("+")) {
        usable.addAll(usableBy(name));
      } else if (arrow.endsWith("*")) {
        usable.addAll(Sets.filter(layers(), other -> other.startsWith(name + ".")));
      }
    }
    return usable;
  }

  @Test
  void everyPackageIsALayer() {
    assertEquals(
        new TreeSet<>(layers()),
        CLASSES.stream()
            .map(type -> type.getPackageName().replaceFirst("^tug\\.", ""))
            .collect(Collectors.toCollection(TreeSet::new)));
  }

  @ParameterizedTest
  @MethodSource("layers")
  void aLayerUsesOnlyThoseBelowIt(String layer) {
    String[] allowed = usableBy(layer).stream().map(name -> "tug." + name).toArray(String[]::new);
    DescribedPredicate<JavaClass> forbidden =
        JavaClass.Predicates.resideInAPackage("tug..")
            .and(JavaClass.Predicates.resideOutsideOfPackages(allowed));
    noClasses()
        .that()
        .resideInAPackage("tug." + layer)
        .should()
        .dependOnClassesThat(forbidden)
        .check(CLASSES);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("tug.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void noTwoClassesShareAName() {
    Multiset<String> names = TreeMultiset.create();
    CLASSES.forEach(type -> names.add(type.getSimpleName()));
    names.removeAll(Set.of("", "package-info"));
    assertEquals(Set.of(), Sets.filter(names.elementSet(), name -> names.count(name) > 1));
  }
}
