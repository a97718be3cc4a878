package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.event.SourceStatus;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.runtime.internal.Digest;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.EventRecord;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;

/** What a crash forgets, and what is made of files that are damaged, lost or cannot be written. */
class CrashTest extends OnFarm {
    @Test
    void readingsAndWaitingAreSavedWithoutAShutdown() throws IOException {
        farm.run(LONG_HOT).read("A", 35).pass(4);
        Farm.await(() -> journal().contains(Long.toString(farm.clock.now())));

        farm.crash(() -> farm.clock.pass(60 * Rules.MINUTE));

        assertThat(farm.run(LONG_HOT).pass(30).sent()).containsExactly("70 Fan ON");
        assertThat(farm.problems()).isEmpty();
    }

    @Test
    void whatIsOwedIsOnDiskBeforeTheCommandGoesOut() throws IOException {
        Path copy = farm.folder.resolveSibling("copy");
        farm.gate = command -> {
            try {
                Farm.copy(farm.folder, copy);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        farm.run(WATER).read("B", 35).gate = command -> {};

        assertThat(farm.restartFrom(copy).pass(30).start().pass(1).sent)
                .last()
                .extracting(Command::text)
                .isEqualTo("OFF");
    }

    @Test
    void ifThatCannotBeWrittenNothingIsSwitchedOnUntilItCan() throws IOException {
        Path obstacle = Files.createDirectories(farm.folder.resolve("actuators.log.tmp"));

        assertThat(farm.run(HOT).read("A", 35).sent()).isEmpty();
        assertThat(farm.status().lastError()).contains("ON was not sent to Fan", "could not be saved");
        Files.delete(obstacle);

        assertThat(farm.pass(1).sent()).containsExactly("0 Fan ON");
    }

    @Test
    void aRecoveryPlaysEditsAndJumpsOfTheClockAsTheyHappened() throws IOException {
        farm.run(LONG_HOT).read("A", 35).pass(3).run(LONG_HOT, WATER).pass(1);
        farm.clock.jump(-500 * Rules.MINUTE);
        farm.pass(2).read("B", 35).crash();

        assertThat(farm.run(LONG_HOT, WATER).pass(20).sent()).endsWith("-490 Fan ON", "-484 Valve OFF");
        assertThat(farm.runtime.events(0, 9)).extracting(EventRecord::event).containsOnlyOnce("LongHot");
    }

    @Test
    void aStateThatClearedJustBeforeACrashStaysCleared() throws IOException {
        farm.run(HOT).read("A", 35).pass(1).read("A", 25).crash();

        assertThat(farm.run(HOT).pass(1).sent).last().extracting(Command::text).isEqualTo("OFF");
        assertThat(farm.read("A", 35).sent()).endsWith("2 Fan ON");
    }

    @Test
    void aLongJournalGivesWayToACheckpoint() throws IOException {
        farm.run(HOT, WATER);
        offerMildReadings(15_000);
        farm.read("A", 35).pass(1);
        Farm.await(() -> !Files.exists(firstJournal()));

        farm.read("B", 35).crash().run(HOT, WATER);

        assertThat(farm.runtime.layout(Farm.ID).orElseThrow().sources())
                .extracting(SourceStatus::readings)
                .containsExactly(15_001L, 1L);
        assertThat(farm.runtime.holds(Farm.ID, "Hot", "A")).isTrue();
    }

    @Test
    void journalsFromBeforeACrashCountTowardsTheNextCheckpoint() throws IOException {
        farm.run(WATER, HOT);
        offerMildReadings(7_000);
        farm.pass(20).read("B", 35).crash().run(WATER, HOT).pass(1);
        assertThat(firstJournal()).exists();

        offerMildReadings(7_000);
        farm.pass(20).read("B", 35);

        Farm.await(() -> !Files.exists(firstJournal()));
    }

    /** A crash can come after a checkpoint is written and before the journals that it replaces are deleted. */
    @Test
    void aJournalThatOutlivedItsCheckpointIsNotPlayedAndGoesWithTheNext() throws IOException {
        farm.run(HOT, WATER).read("A", 35).read("B", 35);
        byte[] replaced = Files.readAllBytes(firstJournal());

        farm.restart(() -> Files.write(firstJournal(), replaced, StandardOpenOption.CREATE_NEW));

        assertThat(farm.run(HOT, WATER).runtime.layout(Farm.ID).orElseThrow().sources())
                .extracting(SourceStatus::readings)
                .containsExactly(1L, 1L);
        assertThat(farm.problems()).isEmpty();
        farm.restart(() -> assertThat(firstJournal()).doesNotExist());
    }

    @Test
    void aJournalLineThatACrashCutOffIsNoDamage() throws IOException {
        farm.run(HOT, WATER).read("A", 35).read("B", 35).crash(() -> {
            Files.writeString(farm.file("*.journal"), "0a1b2c3d {\"time\0\0\0", StandardOpenOption.APPEND);
        });
        farm.run(HOT, WATER).pass(20).read("B", 35).crash();

        assertThat(farm.run(HOT, WATER).runtime.holds(Farm.ID, "Hot", "A")).isTrue();
        assertThat(farm.problems()).isEmpty();
    }

    @Test
    void aRecoveryUsesTheRulesAndSensorsOfItsTimeAndThenTodays() throws IOException {
        String grouped = Rules.ruleSet(Rules.state("Hot", "High", FAN), WATER);
        farm.runtime.describe(Sensor.named("C").withGroups(Set.of("Both")));
        farm.put(Farm.ID, grouped).orThrow();
        farm.start().read("C", 35).pass(1).crash().put(Farm.ID, grouped);

        assertThat(farm.start().pass(1).sent()).containsExactly("0 Fan ON", "1 Fan OFF");
    }

    @Test
    void aDamagedJournalCountsUpToTheDamage() throws IOException {
        farm.run(HOT, WATER).read("A", 35).read("B", 35).crash(() -> {
            Path file = farm.file("*.journal");
            Files.writeString(file, Files.readString(file).replace("\"source\":\"B\"", "\"source\":\"A\""));
        });

        assertThat(farm.run(HOT, WATER).runtime.holds(Farm.ID, "Hot", "A")).isTrue();
        assertThat(farm.problems()).singleElement().asString().contains("damaged", ".journal.unread");
        assertThat(farm.restartAfter(0).run(HOT, WATER).runtime.holds(Farm.ID, "Hot", "A"))
                .isTrue();
    }

    @Test
    void aDamagedCheckpointIsSetAsideAndItsActuatorCleared() throws IOException {
        Path file = farm.run(HOT).read("A", 35).restartAfter(0).file("*.checkpoint.gz");
        farm.restart(() -> Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 100)))
                .run(HOT);

        assertThat(farm.sent()).containsExactly("0 Fan ON", "0 Fan OFF");
        assertThat(farm.problems()).singleElement().asString().contains(".checkpoint.gz.unread");
        assertThat(farm.status().state()).isEqualTo(RuleSetStatus.State.RUNNING);
        assertThat(Path.of(file + ".unread")).hasSize(100);
    }

    @Test
    void aDamagedLedgerComesBackFromTheBackup() throws IOException {
        farm.run(WATER).read("B", 35).restart(() -> Files.write(farm.file("actuators.log"), new byte[512]));

        assertThat(farm.run(WATER).pass(20).sent()).containsExactly("0 Valve ON", "10 Valve OFF");
        assertThat(farm.folder.resolve("actuators.log.unread")).exists();
    }

    @Test
    void aLedgerThatWasCutShortYieldsToTheBackup() throws IOException {
        byte[] early = Files.readAllBytes(farm.run(WATER).file("actuators.log"));
        farm.read("B", 35).restart(() -> Files.write(farm.file("actuators.log"), early));

        assertThat(farm.run(WATER).pass(20).sent()).containsExactly("0 Valve ON", "10 Valve OFF");
    }

    @Test
    void losingBothIsReportedAndARaisedStateClaimsItsItemAgain() throws IOException {
        farm.run(HOT).read("A", 35).restart(() -> {
            Files.delete(farm.file("actuators.log"));
            Files.delete(farm.file("actuators.backup.log"));
        });

        assertThat(farm.problems()).singleElement().asString().contains("is lost", "by hand");
        assertThat(farm.run(HOT).pass(1).read("A", 25).sent()).containsExactly("0 Fan ON", "0 Fan ON", "1 Fan OFF");
    }

    @Test
    void aFileFromANewerReleaseIsSetAside() throws IOException {
        farm.run(HOT).restart(() -> Files.writeString(farm.file("rules-*.json"), "{\"format\":3,\"other\":[]}"));

        assertThat(farm.problems()).singleElement().asString().contains("format 3, from a newer Trellis");
    }

    private String journal() {
        try {
            List<Path> files = farm.files("*.journal");
            return files.isEmpty() ? "" : Files.readString(files.get(0));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path firstJournal() {
        return farm.folder.resolve("rules-" + Digest.of(Farm.ID) + "-1.journal");
    }

    /** A checkpoint is due after about 9,000 of these. */
    private void offerMildReadings(int count) {
        for (int i = 0; i < count; i++) {
            farm.runtime.offer(Rules.reading(0, "A", 25));
        }
    }
}
