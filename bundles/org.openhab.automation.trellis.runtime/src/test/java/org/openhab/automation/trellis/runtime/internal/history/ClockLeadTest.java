package org.openhab.automation.trellis.runtime.internal.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.host.ManualClock;
import org.openhab.automation.trellis.runtime.internal.store.Folder;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.status.HistoryQuery;

/** What the history deletes under a clock that is set while it runs. */
class ClockLeadTest {
    private static final long DAY = Duration.ofDays(1).toMillis();

    private final ManualClock clock = new ManualClock(20_000 * DAY);
    private final History history;

    ClockLeadTest(@TempDir Path folder) {
        history = new History(new Folder(folder, (subject, problem) -> fail(problem)), clock);
        history.open();
        history.startPruning();
    }

    @ParameterizedTest
    @CsvSource({"20, 0", "89, 0", "60, 60", "30, 100", "100, 30", "-40, 70"})
    void aClockThatIsAheadForAWhileDeletesNothing(long firstJump, long secondJump) {
        command("Old");
        pass(80);
        command("Recent");
        for (long days : List.of(firstJump, secondJump, -firstJump - secondJump)) {
            jump(days);
            command("Meanwhile");
            pass(1);
        }

        assertThat(kept()).contains("Old", "Recent");
    }

    @Test
    void entriesStillAgeUnderAClockThatStaysAhead() {
        command("Old");
        jump(30);
        pass(50);
        command("Recent");
        pass(41);

        assertThat(kept()).containsExactly("Recent");
    }

    @Test
    void aJumpThatIsCorrectedDelaysNothing() {
        command("Old");
        jump(30);
        jump(-30);
        pass(50);
        command("Recent");
        pass(41);

        assertThat(kept()).containsExactly("Recent");
    }

    /** Each rule has files of its own, so that one entry can go without the others. */
    private void command(String rule) {
        history.add(new Command(
                clock.now(),
                "Valve",
                new Value.Text("ON"),
                false,
                false,
                "farm",
                rule,
                false,
                Command.Reason.DEMAND,
                List.of(),
                0));
        history.write(false);
    }

    private void pass(long days) {
        clock.pass(days * DAY);
        history.write(false);
    }

    private void jump(long days) {
        clock.jump(days * DAY);
        history.write(false);
    }

    /** The rules whose commands are on disk, also those that their age hides. */
    private List<String> kept() {
        history.keep(Duration.ofDays(1_000), Long.MAX_VALUE);
        List<String> rules = new ArrayList<>();
        history.scanCommands(
                HistoryQuery.newest(9), record -> rules.add(record.command().event()));
        return rules;
    }
}
