package org.openhab.automation.trellis.openhab.internal.automation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.openhab.internal.items.ReportedReadings;
import org.openhab.core.automation.Action;
import org.openhab.core.automation.util.ActionBuilder;
import org.openhab.core.config.core.Configuration;

class ReportActionTest {
    private final List<Reading> readings = new ArrayList<>();

    @Test
    void configurationComesBeforeAScriptsResultAndThatBeforeArguments() {
        run(
                Map.of("source", "Camera", "value", " "),
                Map.of(
                        "source",
                        "Other",
                        "value",
                        1,
                        "x",
                        4,
                        "y",
                        5,
                        "2.result",
                        Map.of("value", "7 %", "confidence", 0.6, "fields", Map.of("pest", "aphid"))));

        assertThat(readings)
                .containsExactly(new Reading(
                        0,
                        "Camera",
                        Values.parse("7 %"),
                        0.6,
                        new Value.Point(new Position(4, 5, 0)),
                        Map.of("pest", new Value.Text("aphid")),
                        false));
    }

    @Test
    void anImpossibleReadingIsRefusedByName() {
        assertThatThrownBy(() -> run(Map.of(), Map.of("value", 1))).hasMessage("A reading needs a source.");
        assertThatThrownBy(() -> run(Map.of("source", "Camera"), Map.of()))
                .hasMessage("The reading of Camera has no value.");
        assertThatThrownBy(() -> run(Map.of("source", "Camera"), Map.of("value", 1, "confidence", 80)))
                .hasMessageContainingAll("Camera", "confidence");
        assertThat(readings).isEmpty();
    }

    private void run(Map<String, Object> configuration, Map<String, Object> context) {
        Action module = ActionBuilder.create()
                .withConfiguration(new Configuration(configuration))
                .build();
        new ReportAction(new Parameters(module), new ReportedReadings(readings::add)).execute(context);
    }
}
