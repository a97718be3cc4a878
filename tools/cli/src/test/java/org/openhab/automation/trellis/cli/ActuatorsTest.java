package org.openhab.automation.trellis.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a replay and a check say of actuators. */
class ActuatorsTest {
    private static final Path FAULTS = Invocation.ROOT.resolve("tools/cli/src/test/resources/faults");
    private static final Path STORM = Invocation.ROOT.resolve("examples/cases/actuators-storm");
    private static final Path PUMP = Invocation.ROOT.resolve("examples/cases/actuators-one-pump");

    @TempDir
    private Path folder;

    private static Invocation replay(Path rules, Path readings, Object... options) {
        return Invocation.of(Stream.concat(
                        Stream.of("replay", rules, readings.resolve("readings.csv"), "--timezone", "UTC"),
                        Stream.of(options))
                .toArray());
    }

    /** Such as "12:05 Pump OFF maxon". */
    private static List<String> commands(Invocation run) throws IOException {
        return run.json().stream()
                .filter(line -> line.has("action"))
                .map(line -> String.join(
                        " ",
                        line.path("time").asText().substring(11, 16),
                        line.path("action").asText(),
                        line.path(line.has("update") ? "update" : "command").asText(),
                        line.path("reason").asText()))
                .toList();
    }

    private Path write(String name, String rules) throws IOException {
        return Files.writeString(folder.resolve(name), "<cepl>" + rules + "</cepl>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shared-maxon        | 12:00 Pump ON demand, 12:05 Pump OFF maxon   | this action has none
            heater-maxon        | 00:00 Heater ON demand, 02:00 Heater OFF maxon | Heater is in trouble
            heater-maxon        | 00:00 Heater ON demand, 02:00 Heater OFF maxon | warning: After maxon, Heater stays at OFF
            storm-overridden    | 06:00 Roof 0 demand, 06:05 Roof 100 demand   | a higher priority
            roof-unit           | 12:00 Roof 50 °C demand, 12:05 Roof 50 °C demand | warning: Roof would be sent a number in °C
            empty-window        | ''                                           | test sum(Tip[
            pump-off-valve-open | 06:00 A_Valve ON demand, 06:00 Pump ON demand, 06:15 B_Valve ON demand, 06:20 A_Valve OFF maxon, 06:20 Pump OFF maxon, 06:35 B_Valve OFF maxon | master of a resource
            """)
    void aFaultIsMendedOrWarnedOf(String fault, String commands, String remark) throws IOException {
        Invocation run = replay(FAULTS.resolve(fault + "/rules.xml"), FAULTS.resolve(fault), "--format", "jsonl");
        assertThat(String.join(", ", commands(run))).startsWith(commands);
        assertThat(run.err()).contains(remark);
    }

    @Test
    void theSummaryGivesEachActuatorsTotals() throws IOException {
        Invocation run = replay(PUMP.resolve("rules.xml"), PUMP, "--format", "jsonl");
        assertThat(commands(run))
                .contains("06:00 Pump ON master", "06:04 A_Valve OFF cleared", "06:14 C_Valve OFF maxon");
        assertThat(run.err())
                .contains(
                        "C_Valve: on for 10 min, 1 start, longest wait 4 min.",
                        "Pump: on for 13 min 55 s, 1 start, longest wait 0 s.");
    }

    @Test
    void anotherRuleSetSharesTheActuatorsAndMustAgreeOnThem() throws IOException {
        String resource = "<actuators><resource id='Main' items='A_Valve B_Valve C_Valve' %s/></actuators>";
        Path narrower = write("narrower.xml", resource.formatted("capacity='1'"));
        assertThat(commands(replay(PUMP.resolve("rules.xml"), PUMP, "--with", narrower, "--format", "jsonl")))
                .contains("06:04 B_Valve ON demand", "06:14 C_Valve ON demand");
        Invocation refused = replay(
                PUMP.resolve("rules.xml"), PUMP, "--with", write("other.xml", resource.formatted("master='Well'")));
        assertThat(refused.code()).isEqualTo(Trellis.BAD_INPUT);
        assertThat(refused.err()).contains("other.xml:1:", "gives Main a different master");
    }

    @Test
    void withEchoACommandComesBackAsAReadingUnlessTheRecordingHasTheItem() throws IOException {
        Path watcher = write("watcher.xml", """
                <ceset><ce><id>Wide</id><state on='Roof > 50'/><action item='Wind' command='99' cleared='0'/></ce></ceset>""");
        Path rules = STORM.resolve("rules.xml");
        assertThat(commands(replay(rules, STORM, "--with", watcher, "--format", "jsonl")))
                .noneMatch(line -> line.contains("Wind"));
        assertThat(commands(replay(rules, STORM, "--with", watcher, "--echo", "--format", "jsonl")))
                .endsWith(
                        "12:30 Roof 75 demand", "12:30 Wind 99 demand", "12:35 Roof 0 cleared", "12:35 Wind 0 cleared");
    }

    @Test
    void aCommandToAGroupComesBackFromItsMembers() throws IOException {
        Path screens = write("screens.xml", """
                <sensors><sensor id='East' group='Screens'/><sensor id='West' group='Screens'/></sensors>
                <ceset>
                  <ce><id>Gale</id><state on='Wind > 12'/><action item='Screens' command='1' cleared='0'/></ce>
                  <ce><id>Drawn</id><state on='West > 0'/><action item='Lamp' command='ON' cleared='OFF'/></ce>
                </ceset>""");
        assertThat(commands(replay(screens, STORM, "--echo", "--format", "jsonl")))
                .containsExactly(
                        "12:20 Screens 1 demand",
                        "12:20 Lamp ON demand",
                        "12:30 Screens 0 cleared",
                        "12:30 Lamp OFF cleared");
    }

    @Test
    void anEchoThatFeedsItselfIsStopped() throws IOException {
        Path loop = write("loop.xml", """
                <ceset><ce><id>Flip</id><state on='default(Fan, 0) lt 1'/><action item='Fan' command='1' cleared='0'/></ce></ceset>""");
        Invocation run = replay(STORM.resolve("rules.xml"), STORM, "--with", loop, "--echo", "--format", "jsonl");
        assertThat(commands(run)).hasSizeBetween(10, 500);
        assertThat(run.err()).contains("feed back");
    }

    @Test
    void againstShowsWhatAnEditWouldHaveChanged() throws IOException {
        Path rules = STORM.resolve("rules.xml");
        Path old = Files.writeString(
                folder.resolve("old.xml"), Files.readString(rules).replace("Wind > 12", "Wind > 20"));
        assertThat(replay(rules, STORM, "--against", old).out()).isEqualTo("""
                Against %s (old → new):
                  Roof: on 30 min → 20 min, starts 1 → 2, commands 4 → 5, longest wait 0 s → 10 min
                  Vent: events 2
                  Storm: events 0 → 2
                The first differences (- old, + new):
                  + 2026-06-01 12:20:00  Storm raised
                  + 2026-06-01 12:20:00  command Roof 0
                  - 2026-06-01 12:25:00  command Roof 75
                  + 2026-06-01 12:30:00  Storm cleared
                  + 2026-06-01 12:30:00  command Roof 75
                """.formatted(old));
        assertThat(replay(rules, STORM, "--against", rules).out()).contains("no event or command differs");
    }
}
