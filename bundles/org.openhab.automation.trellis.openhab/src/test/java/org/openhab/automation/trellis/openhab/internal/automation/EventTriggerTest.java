package org.openhab.automation.trellis.openhab.internal.automation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.Clock;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.standin.MemoryRuleEngine;
import org.openhab.core.automation.Trigger;
import org.openhab.core.automation.handler.TriggerHandlerCallback;
import org.openhab.core.library.types.OnOffType;

class EventTriggerTest {
    private static final String XML = """
            <cepl>
              <sensors><sensor id="A" zone="North" confidence="0.7"/><sensor id="B" zone="South"/></sensors>
              <atomset><atom><id>Hot</id><sources><src>A</src><src>B</src></sources><when>value > 30</when></atom></atomset>
              <ceset>
                <ce><id>Seen</id><groupby>zone</groupby><eventset><event><evn>Hot</evn></event></eventset></ce>
                <ce><id>TooHot</id><state from="Hot"/></ce>
              </ceset>
            </cepl>
            """;

    private final List<Map<String, ?>> fired = new CopyOnWriteArrayList<>();
    private final ScheduledExecutorService ruleThread = Executors.newSingleThreadScheduledExecutor();
    private RuleRuntime runtime;
    private Triggers triggers;

    @BeforeEach
    void start(@TempDir Path folder) {
        runtime = new RuleRuntime(new Site(ZoneOffset.UTC), folder, Clock.system(), command -> {});
        triggers = new Triggers(runtime, id -> false);
        runtime.subscribe(triggers);
        runtime.put(new RuleSet("file:a/b.xml", "b", RuleSet.Origin.FILE, XML, false))
                .orThrow();
        runtime.start();
    }

    @AfterEach
    void stop() {
        runtime.close();
        ruleThread.shutdownNow();
    }

    @Test
    void confidenceAndGroupChooseTheEvents() throws Exception {
        trigger("Seen", Map.of("minConfidence", "0.8"));
        trigger("Seen", Map.of("minConfidence", 0.7, "group", "North"));

        read("A", 31);
        read("B", 31);

        assertThat(outputs("group")).containsExactly("North", "South");
        assertThat(outputs("confidence")).containsExactly(0.7, 1.0);
        assertThat(EventOutputs.TYPES.keySet()).containsAll(fired.get(0).keySet());
        fired.get(0).forEach((name, output) -> assertThat(output).as(name).isInstanceOf(EventOutputs.TYPES.get(name)));
    }

    @Test
    void thePhaseChoosesAStatesEventsWhateverTheirConfidence() throws Exception {
        trigger("TooHot", Map.of("minConfidence", 1));
        trigger("TooHot", Map.of("phase", "cleared"));
        trigger("TooHot", Map.of("phase", "both")).dispose();

        read("A", 31);
        read("A", 20);

        assertThat(outputs("command")).containsExactly(OnOffType.ON, OnOffType.OFF);
        assertThat(outputs("value"))
                .allSatisfy(value -> assertThat(value).asString().startsWith("31"));
        assertThat(outputs("explanation")).hasOnlyElementsOfType(String.class);
    }

    @Test
    void aStuckRuleLosesEventsAndSaysSoButNeverTheEndOfAState() throws Exception {
        trigger("TooHot", Map.of("phase", "both"));
        CompletableFuture<Void> stuck = new CompletableFuture<>();
        ruleThread.execute(stuck::join);

        for (int i = 0; i < EventTrigger.MAX_WAITING / 2 + 3; i++) {
            read("B", 31);
            read("B", 20);
        }
        runtime.flush();
        stuck.complete(null);

        assertThat(outputs("phase")).hasSize(EventTrigger.MAX_WAITING + 3).endsWith("cleared", "cleared", "cleared");
        assertThat(triggers.problems()).singleElement().asString().endsWith("dropped: 3");
    }

    @Test
    void anAreaIsMeasuredOnlyWhileItHasFewPieces() throws Exception {
        int probes = EventOutputs.MAX_PIECES_MEASURED + 1;
        String sensors = IntStream.range(0, probes)
                .mapToObj(i -> "<sensor id='P%d' x='%d' y='0' radius='1' group='All'/>".formatted(i, 3 * i))
                .collect(Collectors.joining());
        runtime.put(new RuleSet("file:a/b.xml", "b", RuleSet.Origin.FILE, """
                <cepl>
                  <sensors>%s</sensors>
                  <atomset><atom><id>Any</id><sources><group>All</group></sources></atom></atomset>
                  <ceset><ce><id>Patch</id><eventset><event>
                    <evn>Any</evn><usestrategy>cumulative</usestrategy><consumestrategy>reserve</consumestrategy><lengthwindow>99</lengthwindow>
                  </event></eventset></ce></ceset>
                </cepl>
                """.formatted(sensors), false))
                .orThrow();
        trigger("Patch", Map.of());

        IntStream.range(0, probes).forEach(i -> read("P" + i, 1));

        List<Object> sizes = outputs("area_m2");
        assertThat((Double) sizes.get(1)).isCloseTo(2 * Math.PI, within(0.01));
        assertThat(sizes.indexOf(null)).isEqualTo(probes - 1);
        assertThat(outputs("area").get(probes - 1)).asString().startsWith("MULTIPOLYGON");
    }

    @Test
    void aTriggerThatCannotFireIsAProblem() {
        trigger("Gone", Map.of());
        trigger("Seen", Map.of("phase", "cleared"));

        assertThat(triggers.problems())
                .containsExactly(
                        "Rule r waits for file:a/b.xml/Gone, but no running rule set has that event",
                        "Rule r waits for file:a/b.xml/Seen, but only a state is ever cleared");
        assertThatThrownBy(() -> trigger("Seen", Map.of("phase", "up"))).hasMessageContaining("raised, cleared, both");
        assertThatThrownBy(() -> EventName.parse("Seen")).hasMessageContaining("with its rule set");
    }

    private EventTrigger trigger(String event, Map<String, Object> parameters) {
        Map<String, Object> configuration = new HashMap<>(parameters);
        configuration.put("event", "file:a/b.xml/" + event);
        EventTrigger trigger =
                new EventTrigger(MemoryRuleEngine.trigger(EventTrigger.TYPE, configuration), "r", triggers);
        trigger.setCallback(new TriggerHandlerCallback() {
            @Override
            public void triggered(Trigger module, Map<String, ?> outputs) {
                fired.add(outputs);
            }

            @Override
            public ScheduledExecutorService getScheduler() {
                return ruleThread;
            }
        });
        return trigger;
    }

    private void read(String source, double value) {
        runtime.offer(new Reading(0, source, new Value.Quantity(value, Unit.NONE)));
    }

    private List<Object> outputs(String name) throws Exception {
        runtime.flush();
        ruleThread.submit(() -> {}).get();
        return fired.stream().<Object>map(outputs -> outputs.get(name)).toList();
    }
}
