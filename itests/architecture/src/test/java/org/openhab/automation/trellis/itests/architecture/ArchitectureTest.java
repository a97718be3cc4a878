package org.openhab.automation.trellis.itests.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the arrows of docs/architecture.md one-way. */
class ArchitectureTest {
    private static final String ROOT = "org.openhab.automation.trellis.";
    static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT.substring(0, ROOT.length() - 1));

    @Test
    void eachModuleUsesOnlyThoseBelowIt() {
        var layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String module : "engine language recording runtime web openhab cli demo".split(" ")) {
            layers = layers.layer(module).definedBy(ROOT + module + "..");
        }
        layers.whereLayer("engine")
                .mayNotAccessAnyLayer()
                .whereLayer("language")
                .mayOnlyAccessLayers("engine")
                .whereLayer("recording")
                .mayOnlyAccessLayers("engine", "language")
                .whereLayer("runtime")
                .mayOnlyAccessLayers("engine", "language")
                .whereLayer("web")
                .mayOnlyAccessLayers("engine", "language", "recording", "runtime")
                .whereLayer("openhab")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("demo")
                .mayNotBeAccessedByAnyLayer()
                .check(CODE);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void onlyOneBundleNamesOpenhab() {
        noClasses()
                .that()
                .resideOutsideOfPackages(ROOT + "openhab..", ROOT + "standin..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.openhab.core..")
                .check(CODE);
    }

    @Test
    void theEngineHasNoFileXmlOrOsgi() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + "engine..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.nio.file..", "java.net..", "javax.xml..", "com.fasterxml..", "org.osgi..")
                .check(CODE);
    }

    @Test
    void theEngineReadsNoClockAndStartsNoThread() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + "engine..")
                .should()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(java.time.Instant.class, "now")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java.time.Clock|java.lang.Thread|.*Executor.*")
                .check(CODE);
    }

    @Test
    void theEnginesWorkingsAreReachedOnlyThroughItsApi() {
        classes()
                .that()
                .resideInAnyPackage(
                        ROOT + "engine.atom",
                        ROOT + "engine.instance",
                        ROOT + "engine.lineage",
                        ROOT + "engine.rule",
                        ROOT + "engine.queue",
                        ROOT + "engine.state",
                        ROOT + "engine.explanation")
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAPackage(ROOT + "engine..")
                .check(CODE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"language", "recording", "runtime", "web", "openhab"})
    void internalPackagesStayInsideTheirBundle(String bundle) {
        classes()
                .that()
                .resideInAPackage(ROOT + bundle + ".internal..")
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAPackage(ROOT + bundle + "..")
                .check(CODE);
    }

    @Test
    void everyPackageDeclaresItsNullness() {
        assertThat(CODE.stream().map(JavaClass::getPackage).distinct())
                .isNotEmpty()
                .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
    }
}
