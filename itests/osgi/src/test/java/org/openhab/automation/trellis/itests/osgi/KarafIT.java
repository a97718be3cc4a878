package org.openhab.automation.trellis.itests.osgi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Drops the KAR into a watched folder, as into openHAB's {@code addons}, and takes it out again. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Karaf is started by its shell script")
class KarafIT {
    private static final Path TARGET = Path.of("target").toAbsolutePath();
    private static final String ADDON = "org.openhab.automation.trellis";

    @Test
    void theKarInstallsAndUninstallsCleanly() throws IOException {
        Path base = Files.createTempDirectory(TARGET, "karaf-base");
        Path built = Path.of(System.getProperty("trellis.root"), "features/karaf/target");
        Path kar = Karaf.list(built).stream()
                .filter(file -> file.toString().endsWith(".kar"))
                .findAny()
                .orElseThrow();
        try (Karaf karaf = new Karaf(Karaf.list(TARGET.resolve("karaf")).get(0), base)) {
            // The console answers before the boot features have brought their commands.
            Path log = base.resolve("data/log/karaf.log");
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> Files.exists(log) && Files.readString(log).contains("| Done."));
            karaf.run("feature:repo-add -i "
                    + Files.writeString(base.resolve("openhab.xml"), openhabFeature())
                            .toUri());
            String bundles = karaf.run("bundle:list -s --no-format");
            assertThat(bundles).contains("trellis-openhab-api").doesNotContain(ADDON);

            Path deployed = Files.copy(kar, base.resolve("deploy/trellis.kar"));
            eventually(karaf, "bundle:list -s --no-format", text -> text.lines()
                    .anyMatch(line -> line.contains(ADDON) && line.contains("Active")));
            eventually(karaf, "bundle:services " + ADDON, text -> text.contains("ModuleHandlerFactory"));
            assertThat(karaf.run("feature:list -i --no-format")).containsPattern("(?m)^trellis\\s");
            assertThat(karaf.run("shell:threads --list")).contains("trellis-");

            Files.delete(deployed);
            eventually(karaf, "bundle:list -s --no-format", bundles::equals);
            eventually(karaf, "feature:list --no-format", text -> !text.contains("trellis"));
            eventually(karaf, "shell:threads --list", text -> !text.contains("trellis-"));
        }
        assertThat(Files.readString(base.resolve("data/log/karaf.log"))).doesNotContain("| ERROR");
    }

    /** The feature that ours needs, made of the stand-in, the libraries of openHAB's distribution, and KAR support. */
    private static String openhabFeature() throws IOException {
        String bundles = Stream.concat(
                        Karaf.list(TARGET.resolve("bundles")).stream(),
                        Karaf.list(TARGET.resolve("kar-support")).stream())
                .filter(jar -> !jar.endsWith(ADDON + ".jar"))
                .map(jar -> "<bundle>" + jar.toUri() + "</bundle>")
                .collect(Collectors.joining("\n"));
        return """
                <features name="stand-in" xmlns="http://karaf.apache.org/xmlns/features/v1.4.0">
                  <feature name="openhab-runtime-base" version="4.3.0">%s</feature>
                </features>
                """.formatted(bundles);
    }

    private static void eventually(Karaf karaf, String command, Predicate<String> expected) {
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(karaf.run(command)).matches(expected));
    }
}
