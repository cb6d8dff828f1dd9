package tug.api;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** The library is what the module exports, and nothing in it leads further in. */
class BoundaryTest {
  private static Set<String> exported() {
    Set<String> packages = new TreeSet<>();
    for (ModuleDescriptor.Exports exports : descriptor().exports()) {
      packages.add(exports.source());
    }
    return packages;
  }

  private static ModuleDescriptor descriptor() {
    return ModuleFinder.of(Path.of("target/classes")).find("tug").orElseThrow().descriptor();
  }

  @Test
  void noSignatureOfTheLibraryNamesAnythingElse() {
    Set<String> exported = exported();
    Set<String> leaks = new TreeSet<>();
    for (JavaClass type :
        new ClassFileImporter()
            .importPath("target/classes").stream()
                .filter(type -> exported.contains(type.getPackageName()) && isPublic(type))
                .toList()) {
      type.getMembers().stream()
          .filter(BoundaryTest::isPublic)
          .flatMap(member -> member.getAllInvolvedRawTypes().stream())
          .map(JavaClass::getBaseComponentType)
          .filter(used -> !used.isPrimitive() && !used.getPackageName().startsWith("java."))
          .filter(used -> !exported.contains(used.getPackageName()))
          .forEach(used -> leaks.add(type.getName() + " exposes " + used.getName()));
    }
    assertTrue(exported.contains(Tug.class.getPackageName()));
    assertEquals(Set.of(), leaks);
  }

  private static boolean isPublic(HasModifiers element) {
    return element.getModifiers().contains(JavaModifier.PUBLIC);
  }

  @Test
  void onlyTheCommandLineNeedsItsParser() {
    noClasses()
        .that()
        .resideOutsideOfPackage("tug.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("picocli..")
        .check(new ClassFileImporter().importPath("target/classes"));
  }
}
