package org.openhab.automation.trellis.openhab.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HistoryLimitsTest {
    @Test
    void aSettingThatIsAbsentOrUnusableKeepsItsDefault() {
        assertThat(HistoryLimits.of(Map.of("historyDays", 30.0)))
                .isEqualTo(new HistoryLimits(Duration.ofDays(30), 100_000_000));
        assertThat(HistoryLimits.of(Map.of("historyDays", "-1", "historyMegabytes", " 20")))
                .isEqualTo(new HistoryLimits(Duration.ofDays(90), 20_000_000));
    }
}
