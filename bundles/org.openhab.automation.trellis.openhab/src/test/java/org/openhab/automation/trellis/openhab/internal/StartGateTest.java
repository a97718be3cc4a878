package org.openhab.automation.trellis.openhab.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StartGateTest {
    private final List<String> started = new ArrayList<>();
    private int level = 40;
    private boolean attached;
    private final StartGate gate = new StartGate(
            marker -> Integer.parseInt(marker.getIdentifier()) <= level, () -> attached, () -> started.add("rules"));

    @Test
    void rulesWaitForTheRuleEngineAndTheirTriggers() {
        poll(10_000);
        level = 50;
        poll(5);
        assertThat(started).isEmpty();

        attached = true;
        assertThat(gate.poll()).isFalse();
        assertThat(started).containsExactly("rules");
    }

    @Test
    void aBrokenRuleDoesNotHoldItForGood() {
        level = 50;

        poll(30);

        assertThat(started).containsExactly("rules");
    }

    private void poll(int times) {
        IntStream.range(0, times).forEach(i -> gate.poll());
    }
}
