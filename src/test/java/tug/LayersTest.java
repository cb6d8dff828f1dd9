package tug;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Sets;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LayersTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("/test/"))
          .importPackages("tug");

  /** Each layer, with those that it may use. */
  private static final Map<String, String> LAYERS =
      ImmutableMap.<String, String>builder()
          .put("level", "")
          .put("format", "level")
          .put("engine", "level")
          .put("state", "level engine")
          .put("search", "level engine state")
          .put("content", "level engine state")
          .put("content.shared", "level engine")
          .put("content.game", "level engine state content.shared")
          .put("content.keke", "level engine state content.shared")
          .put("content.sokoban", "level engine state content.shared")
          .put("content.worm", "level engine state content.shared")
          .put("analysis", "level engine state search")
          .buildOrThrow();

  /** These may use any. */
  private static final Set<String> TOP = Set.of("report", "api", "cli");

  static Set<String> layers() {
    return LAYERS.keySet();
  }

  @Test
  void everyPackageIsALayer() {
    assertEquals(
        new TreeSet<>(Sets.union(layers(), TOP)),
        CLASSES.stream()
            .map(type -> type.getPackageName().replaceFirst("^tug\\.", ""))
            .collect(Collectors.toCollection(TreeSet::new)));
  }

  @ParameterizedTest
  @MethodSource("layers")
  void aLayerUsesOnlyThoseBelowIt(String layer) {
    String below = LAYERS.get(layer);
    String[] allowed =
        Arrays.stream((layer + " " + below).trim().split(" ", -1))
            .map(name -> "tug." + name + "..")
            .toArray(String[]::new);
    DescribedPredicate<JavaClass> forbidden =
        JavaClass.Predicates.resideInAPackage("tug..")
            .and(JavaClass.Predicates.resideOutsideOfPackages(allowed));
    noClasses()
        .that()
        .resideInAPackage("tug." + layer + "..")
        .should()
        .dependOnClassesThat(forbidden)
        .check(CLASSES);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("tug.(*)..").should().beFreeOfCycles().check(CLASSES);
  }
}
