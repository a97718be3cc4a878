package org.openhab.automation.trellis.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.runtime.Farm.ID;
import static org.openhab.automation.trellis.runtime.Rules.MINUTE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.runtime.internal.store.Store;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;

class RestartTest extends OnFarm {
    @Test
    void nothingFiresBeforeTheStartAndNothingIsLost() {
        farm.put(ID, Rules.ruleSet(HOT));
        assertThat(farm.read("A", 35).pass(1).sent()).isEmpty();
        assertThat(farm.status().state()).isEqualTo(RuleSetStatus.State.WAITING);
        assertThat(farm.start().sent()).containsExactly("0 Fan ON");
    }

    @Test
    void aRuleSetThatIsPutAfterTheStartGetsTheReadingsThatItMissed() throws IOException {
        farm.run(HOT).restartAfter(1).start().read("A", 35);
        assertThat(farm.run(HOT).sent()).containsExactly("1 Fan ON");
    }

    @Test
    void aShutdownSendsNothingAndTheStateHolds() throws IOException {
        farm.run(HOT).read("A", 35).runtime.stop();
        farm.runtime.remove(ID);
        farm.pass(1).restartAfter(5).run(HOT);
        assertThat(farm.runtime.holds(ID, "Hot", null)).isTrue();
        assertThat(farm.pass(5).read("A", 25).sent()).containsExactly("0 Fan ON", "11 Fan OFF");
    }

    @Test
    void downtimeCountsTowardsMaxon() throws IOException {
        farm.run(WATER).read("B", 35).pass(2).restartAfter(3).run(WATER).pass(30);
        assertThat(farm.sent()).containsExactly("0 Valve ON", "10 Valve OFF");
    }

    @Test
    void aMaxonThatCameDueFiresOnceAtTheStartEvenWithoutItsRuleSet() throws IOException {
        farm.run(WATER)
                .read("B", 35)
                .restartAfter(30)
                .start()
                .restartAfter(1)
                .run(WATER)
                .pass(5);
        assertThat(farm.sent()).containsExactly("0 Valve ON", "30 Valve OFF");
    }

    @Test
    void downtimeDoesNotCountTowardsFor() throws IOException {
        farm.run(LONG_HOT).read("A", 35).pass(4).restartAfter(60).run(LONG_HOT).pass(30);
        assertThat(farm.sent()).containsExactly("70 Fan ON");
    }

    @Test
    void readingsThatWaitOutTheLatenessSurvive() throws IOException {
        String xml = Rules.ruleSet(HOT).replace("<cepl>", "<cepl lateness='2 minutes'>");
        farm.put(ID, xml);
        farm.start().read("A", 35).restartAfter(30).put(ID, xml);
        assertThat(farm.start().sent()).containsExactly("30 Fan ON");
    }

    @Test
    void aRuleSetThatVanishedSendsWhatItOwes() throws IOException {
        farm.run(HOT).read("A", 35).restartAfter(5).start().pass(1);
        assertThat(farm.sent()).containsExactly("0 Fan ON", "6 Fan OFF");
    }

    @Test
    void aRuleThatChangedDuringDowntimeSendsWhatItOwes() throws IOException {
        assertThat(farm.run(HOT).read("A", 35).restartAfter(5).run(WATER).sent())
                .containsExactly("0 Fan ON", "5 Fan OFF");
    }

    @Test
    void readingsAreSavedWithoutAShutdown() throws InterruptedException {
        farm.run(LONG_HOT).read("A", 35);
        Store store = new Store(farm.folder, (file, problem) -> {});
        BooleanSupplier saved = () -> store.readRuleSets().stream()
                .anyMatch(
                        file -> file.memory() != null && file.memory().engine().tick() == 1);
        for (int tries = 0; tries < 300 && !saved.getAsBoolean(); tries++) {
            Thread.sleep(100);
        }
        assertThat(saved.getAsBoolean()).isTrue();
    }

    @Test
    void aRaisingThatACrashForgotIsCleared() throws IOException {
        byte[] before = Files.readAllBytes(farm.run(HOT).restartAfter(0).ruleSetFile());
        farm.run(HOT).read("A", 35).restart(() -> Files.write(farm.ruleSetFile(), before));
        assertThat(farm.run(HOT).sent()).containsExactly("0 Fan ON", "0 Fan OFF");
    }

    @Test
    void aClearingThatACrashForgotStaysClearedAndCanBeRaisedAgain() throws IOException {
        String plain =
                "<ce><id>Plain</id><state from='HighA' until='Low'/><action item='Pad' command='ON' cleared='OFF'/></ce>";
        byte[] raised = Files.readAllBytes(
                farm.run(HOT, plain).read("A", 35).restartAfter(0).ruleSetFile());
        farm.run(HOT, plain).pass(1).read("A", 15).restart(() -> Files.write(farm.ruleSetFile(), raised));
        farm.sent.clear();
        assertThat(farm.run(HOT, plain).pass(1).sent()).isEmpty();
        assertThat(farm.read("A", 35).sent()).containsExactlyInAnyOrder("2 Fan ON", "2 Pad ON");
    }

    @Test
    void withBothFilesOfTheGuardsLostARaisedStateClaimsItsItemAgain() throws IOException {
        farm.run(HOT).read("A", 35).restart(() -> {
            Files.delete(farm.folder.resolve("guards.json"));
            Files.delete(farm.folder.resolve("guards.backup.json"));
        });
        assertThat(farm.run(HOT).pass(1).read("A", 25).sent()).containsExactly("0 Fan ON", "0 Fan ON", "1 Fan OFF");
    }

    @Test
    void whatIsOwedIsOnDiskBeforeTheCommandGoesOut() {
        List<String> onDisk = new CopyOnWriteArrayList<>();
        farm.gate = command -> onDisk.add(new Store(farm.folder, (file, problem) -> {})
                .readGuards()
                .orElseThrow()
                .claims()
                .values()
                .iterator()
                .next()
                .demand()
                .cleared());
        farm.run(WATER).read("B", 35);
        assertThat(onDisk).containsExactly("OFF");
    }

    @Test
    void ifThatCannotBeWrittenNothingIsSwitchedOnUntilItCan() throws IOException {
        Path obstacle = Files.createDirectories(farm.folder.resolve("guards.json.tmp"));
        assertThat(farm.run(HOT).read("A", 35).sent()).isEmpty();
        assertThat(farm.status().lastError()).contains("ON was not sent to Fan", "could not be saved");
        Files.delete(obstacle);
        assertThat(farm.pass(1).sent()).containsExactly("0 Fan ON");
    }

    @Test
    void aClearedThatTheHostRefusedStaysOwed() throws IOException {
        farm.run(HOT).read("A", 35).gate = command -> {
            throw new IllegalArgumentException("There is no such Item.");
        };
        farm.read("A", 25);
        assertThat(farm.problems()).containsExactly("OFF was not sent to Fan: There is no such Item.");
        farm.restartAfter(1).gate = command -> {};
        assertThat(farm.run(HOT).sent()).containsExactly("0 Fan ON", "1 Fan OFF");
    }

    @Test
    void aDamagedRuleSetFileIsSetAsideAndItsActuatorCleared() throws IOException {
        Path file = farm.run(HOT).read("A", 35).restartAfter(0).ruleSetFile();
        farm.restart(() -> Files.writeString(file, Files.readString(file).substring(0, 100)))
                .run(HOT);
        assertThat(farm.sent()).containsExactly("0 Fan ON", "0 Fan OFF");
        assertThat(farm.problems()).singleElement().asString().contains("damaged", ".json.unread");
        assertThat(Path.of(file + ".unread")).hasSize(100);
    }

    @Test
    void damagedGuardsComeBackFromTheBackup() throws IOException {
        farm.run(WATER).read("B", 35).restart(() -> Files.write(farm.folder.resolve("guards.json"), new byte[512]));
        assertThat(farm.run(WATER).pass(20).sent()).containsExactly("0 Valve ON", "10 Valve OFF");
        assertThat(farm.folder.resolve("guards.json.unread")).exists();
    }

    @Test
    void aFileFromANewerReleaseIsSetAside() throws IOException {
        farm.run(HOT).restart(() -> Files.writeString(farm.ruleSetFile(), "{\"format\":2,\"other\":[]}"));
        assertThat(farm.problems()).singleElement().asString().contains("format 2, from a newer Trellis");
    }

    @Test
    void aClockThatJumpsChangesNoDuration() {
        for (int minutes : new int[] {600, -900}) {
            farm.sent.clear();
            farm.run(LONG_HOT, WATER).read("A", 35).read("B", 35).pass(4).clock.jump(minutes * MINUTE);
            assertThat(farm.pass(5).sent).hasSize(1);
            assertThat(farm.pass(1).sent).extracting(Command::text).containsExactly("ON", "ON", "OFF");
            assertThat(farm.read("A", 25).sent)
                    .hasSize(4)
                    .last()
                    .extracting(Command::time)
                    .isEqualTo(farm.clock.now());
        }
        assertThat(farm.problems()).singleElement().asString().contains("set back by 54000 s");
    }

    @Test
    void aClockThatIsBehindAtBootAssumesNoDowntime() throws IOException {
        farm.run(LONG_HOT, WATER).read("A", 35).read("B", 35).pass(4).restart(() -> farm.clock.jump(-604 * MINUTE));
        assertThat(farm.run(LONG_HOT, WATER).pass(30).sent())
                .containsExactly("0 Valve ON", "-594 Fan ON", "-594 Valve OFF");
    }

    @Test
    void aClockThatIsCorrectedBeforeTheStartShowsTheDowntime() throws IOException {
        farm.run(WATER).read("B", 35).restartAfter(0).clock.jump(120 * MINUTE);
        assertThat(farm.run(WATER).sent()).containsExactly("0 Valve ON", "120 Valve OFF");
    }
}
