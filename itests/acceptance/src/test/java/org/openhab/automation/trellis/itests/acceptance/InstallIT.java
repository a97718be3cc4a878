package org.openhab.automation.trellis.itests.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.itests.acceptance.OpenHab.eventually;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files in the {@code addons} folder. Each test leaves the JAR there as it found it. */
class InstallIT extends AcceptanceTest {
    @Test
    void theKarStaysInstalledThroughARestart() throws Exception {
        List.of(Setting.STOP, Setting.START, Setting.THREADS, Setting.CONSOLE).forEach(Setting::get);
        Path jar = Path.of(Setting.JAR.get());
        Path kar = Path.of(Setting.KAR.get());
        Path deployed = jar.resolveSibling(kar.getFileName());
        byte[] contents = Files.readAllBytes(jar);
        openhab.ruleSet("tt-kar", Xml.fan(""));
        heatUntilTheFanRuns();
        try {
            remove(jar);
            Files.copy(kar, deployed);
            openhab.awaitTrellis();

            openhab.restart(Setting.STOP);
            // openHAB's feature installer goes through the features soon after the start.
            Thread.sleep(15_000);

            assertThat(Setting.CONSOLE.run("feature:list", "-i", "--no-format")).containsPattern("(?m)^trellis\\s");
            coolUntilTheFanStops();
        } finally {
            remove(deployed);
            Files.write(jar, contents);
            openhab.awaitTrellis();
        }
    }

    @Test
    void ofTwoVersionsTheNewerRunsAndTheOlderTakesOverAgain(@TempDir Path folder) throws Exception {
        Setting.CONSOLE.get();
        Path jar = Path.of(Setting.JAR.get());
        Path newer = jar.resolveSibling("trellis-newer.jar");
        openhab.ruleSet("tt-two", Xml.fan(""));
        heatUntilTheFanRuns();
        try {
            Files.move(withVersion(jar, "99.0.0", folder), newer);
            eventually(() -> assertThat(ConsoleIT.trellis("status"))
                    .contains("Trellis is running.")
                    .containsPattern("Trellis (?!99)\\S+ is installed too"));
            assertThat(openhab.get("/rest/ui/tiles").findValuesAsText("name")).containsOnlyOnce("Trellis");
            coolUntilTheFanStops();
            heatUntilTheFanRuns();
            openhab.awaitCount("tt-two", "commands", 2);
        } finally {
            Files.deleteIfExists(newer);
            eventually(() -> assertThat(ConsoleIT.trellis("status"))
                    .contains("Trellis is running.")
                    .doesNotContain("installed too"));
        }

        coolUntilTheFanStops();
    }

    private static void remove(Path addon) throws IOException {
        Files.deleteIfExists(addon);
        eventually(() -> assertThat(Setting.THREADS.run()).doesNotContainIgnoringCase("trellis"));
    }

    private static Path withVersion(Path jar, String version, Path folder) throws IOException {
        Path copy = Files.copy(jar, folder.resolve("copy.jar"));
        try (FileSystem contents = FileSystems.newFileSystem(copy)) {
            Path manifest = contents.getPath("META-INF/MANIFEST.MF");
            Files.writeString(
                    manifest,
                    Files.readString(manifest).replaceFirst("Bundle-Version: \\S+", "Bundle-Version: " + version));
        }
        return copy;
    }
}
