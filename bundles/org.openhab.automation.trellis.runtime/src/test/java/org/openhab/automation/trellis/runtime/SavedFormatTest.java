package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.language.SensorKeys;
import org.openhab.automation.trellis.runtime.internal.Digest;
import org.openhab.automation.trellis.runtime.output.EventRecord;

/**
 * Goes on from state saved at 12:04 with a fan on, a valve four minutes into its {@code maxon}, a state waiting out its
 * {@code for}, a pattern half matched and a queue half full. Every later release must load each fixture as it is.
 */
class SavedFormatTest extends OnFarm {
    private static final Path FORMAT_1 = Path.of("src/test/resources/format-1");
    private static final String FALL = """
            <ce>
              <id>Fall</id><query>EVENT SEQ(HighA a, HighB b, Low l) WITHIN 10 minutes</query>
              <action item='Bell' command='ON'/>
            </ce>""";
    private static final String PEAK = """
            <ce>
              <id>Peak</id>
              <eventset>
                <event><evn>High</evn><usestrategy>cumulative</usestrategy><timewindow>10 minutes</timewindow></event>
                <event><evn>Low</evn></event>
              </eventset>
              <constructorfunction><cfunc><attr>value</attr><func>max(High.value)</func></cfunc></constructorfunction>
              <action item='Shown' update='value'/>
            </ce>""";

    @Test
    void theFirstFormat() throws IOException {
        goOnFrom(FORMAT_1);

        assertThat(farm.restartAfter(0).files("format-1/*")).hasSize(4);
        assertThat(farm.files("{guards,ruleset-,history.}*")).isEmpty();
        assertThat(farm.runtime.explain(1)).isPresent();
    }

    @Test
    void theFirstFormatStaysWhileTheSecondCannotBeWritten() throws IOException {
        farm.pass(5).restartFrom(FORMAT_1).restart(() -> {
            Files.createDirectories(farm.folder.resolve("actuators.log.tmp"));
            Files.createDirectories(farm.folder.resolve("rules-" + Digest.of(Farm.ID) + ".checkpoint.gz.tmp"));
        });
        farm.put(Farm.ID, "Only the file has the last good version.");

        assertThat(farm.start().pass(5).sent()).containsExactly("10 Valve OFF");
        assertThat(farm.restartAfter(0).files("{guards,ruleset-}*")).hasSize(3);
    }

    @Test
    void guardsThatParseButMakeNoSenseComeBackFromTheBackup() throws IOException {
        farm.pass(5).restartFrom(FORMAT_1).restart(() -> {
            Path guards = farm.folder.resolve("guards.json");
            Files.writeString(guards, Files.readString(guards).replace("\"HOLDING\"", "null"));
        });

        assertThat(farm.problems()).singleElement().asString().contains("guards.json.unread");
        assertThat(farm.start().pass(5).sent()).contains("10 Valve OFF");
    }

    @Test
    void aClearingThatTheFirstFormatForgotInACrashStaysCleared() throws IOException {
        farm.pass(5)
                .restartFrom(FORMAT_1)
                .restart(() -> Files.writeString(
                        farm.folder.resolve("guards.json"),
                        "{\"format\":1,\"content\":{\"ledger\":{\"time\":%d,\"longestOverride\":0,\"items\":[]},\"clearing\":[]}}"
                                .formatted(Rules.NOON + 4 * Rules.MINUTE + 1)));
        farm.put(Farm.ID, "Only the file has the last good version.");

        assertThat(farm.start().sent()).isEmpty();
        assertThat(farm.read("A", 35).sent()).containsExactly("5 Fan ON");
    }

    /** Its rule set has a checkpoint, and a journal with every kind of entry. */
    @Test
    void theSecondFormat() throws IOException {
        goOnFrom(Path.of("src/test/resources/format-2"));
    }

    /** {@code -Dtrellis.fixture=NEW_FOLDER} keeps these files, as the fixture of a new format. */
    @Test
    void theFormatOfThisRelease(@TempDir Path temporary) throws IOException {
        String[] rules = {HOT, WATER, LONG_HOT.replace("'Fan'", "'Pad'"), FALL, PEAK};
        Path folder = Path.of(System.getProperty(
                "trellis.fixture", temporary.resolve("fixture").toString()));
        try (Farm first = new Farm(temporary.resolve("first"))) {
            first.run(rules).read("A", 35).restartAfter(0).run(rules);
            first.runtime.describe(SensorKeys.read("C", Map.of("group", "Both", "x", 1, "y", 2, "sigma", "1 K"))
                    .sensor());
            first.runtime.present("C", Values.parse("25"));
            first.runtime.removed("C");
            first.read("B", 36).pass(4);
            // The last checkpoint cannot be written, so the journal stays.
            Path checkpoint = first.file("*.checkpoint.gz");
            Files.createDirectories(first.folder.resolve(checkpoint.getFileName() + ".tmp"));
            first.close();
            Files.delete(first.file("*.tmp"));
            Files.delete(first.file("lock"));
            Farm.copy(first.folder, folder);
        }
        goOnFrom(folder);
    }

    private void goOnFrom(Path saved) throws IOException {
        farm.clock.pass(5 * Rules.MINUTE);
        farm.restartFrom(saved);
        assertThat(farm.runtime.events(0, 9)).extracting(EventRecord::event).containsExactly("Water", "Hot");
        assertThat(farm.runtime.explain(1)).isPresent();

        farm.put(Farm.ID, "Only the file has the last good version.");
        farm.start().pass(1).read("B", 15).pass(9).read("A", 25);
        assertThat(farm.problems()).isEmpty();
        assertThat(farm.sent())
                .containsExactlyInAnyOrder(
                        "6 Bell ON", "6 Shown 36", "10 Valve OFF", "11 Pad ON", "15 Fan OFF", "15 Pad OFF");
    }
}
