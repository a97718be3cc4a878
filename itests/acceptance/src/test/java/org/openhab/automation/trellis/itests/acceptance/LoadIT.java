package org.openhab.automation.trellis.itests.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.InetAddress;
import java.net.URI;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/**
 * A benchmark: 2,000 updates a second over openHAB's WebSocket, through a Kleene pattern on 100 sensors. One update in
 * 20 fires a Trellis trigger, and another a stock Item trigger. Each is timed from sending the update to hearing its
 * rule's command, which includes the socket both ways and so bounds the time from update to trigger.
 */
class LoadIT extends AcceptanceTest {
    private static final int RATE = 2_000;
    private static final int SENSORS = 100;
    private static final int PROBE_EVERY = 20;
    private static final int WARM_UP_SECONDS = 15;
    private static final String RULES = """
            <cepl>
              <atomset>
                <atom><id>High</id><sources><group>TT_Load</group></sources><when>value > 50</when></atom>
                <atom><id>Peak</id><sources><group>TT_Load</group></sources><when>value > 99.9</when></atom>
                <atom><id>Probe</id><sources><src>TT_TrellisIn</src></sources></atom>
              </atomset>
              <ceset>
                <ce><id>Climb</id><query>EVENT SEQ(High a, High+ b[], Peak c) WITHIN 10 seconds GROUP BY source</query></ce>
                <ce><id>Probed</id><eventset><event><evn>Probe</evn></event></eventset></ce>
              </ceset>
            </cepl>
            """;

    private final Probe trellis = new Probe("TT_Trellis");
    private final Probe stock = new Probe("TT_Stock");

    /** The times at which one rule's input was sent, and its command heard. */
    private record Probe(String name, List<Long> sent, List<Long> heard) {
        Probe(String name) {
            this(name, new ArrayList<>(), Collections.synchronizedList(new ArrayList<>()));
        }

        String percentiles() {
            double[] millis = IntStream.range(WARM_UP_SECONDS * RATE / PROBE_EVERY, sent.size())
                    .mapToDouble(i -> (heard.get(i) - sent.get(i)) / 1e6)
                    .sorted()
                    .toArray();
            return Stream.of(50.0, 90.0, 99.0, 99.9, 100.0)
                    .map(p -> String.format(
                            Locale.ROOT, "p%s %.2f ms", p, millis[(int) Math.ceil(p / 100 * millis.length) - 1]))
                    .collect(Collectors.joining(", ", name + " (" + millis.length + " samples): ", ""));
        }
    }

    @Test
    void noUpdateIsLost() throws Exception {
        int updates = (WARM_UP_SECONDS + Integer.parseInt(Setting.LOAD_SECONDS.get())) * RATE;
        assertThat(InetAddress.getByName(URI.create(Setting.URL.get()).getHost())
                        .isLoopbackAddress())
                .as("load goes only to this machine")
                .isTrue();
        install();
        WebSocket socket = connect();
        Random random = new Random(1);

        long start = System.nanoTime();
        for (int i = 0; i < updates; i++) {
            LockSupport.parkNanos(start + i * 1_000_000_000L / RATE - System.nanoTime());
            Probe probe = i % PROBE_EVERY == 0 ? trellis : i % PROBE_EVERY == PROBE_EVERY / 2 ? stock : null;
            String item = probe == null ? "TT_Load" + random.nextInt(SENSORS) : probe.name() + "In";
            String message = OpenHab.event(
                    "ItemStateEvent",
                    "openhab/items/" + item + "/state",
                    Map.of("type", "Decimal", "value", "" + random.nextInt(10_001) / 100.0));
            if (probe != null) {
                probe.sent().add(System.nanoTime());
            }
            socket.sendText(message, true).join();
        }
        double seconds = (System.nanoTime() - start) / 1e9;

        // On a busy machine openHAB's own queues may be minutes long, and that shows as latency, not as loss.
        for (Probe probe : List.of(trellis, stock)) {
            await(probe.name()).atMost(Duration.ofMinutes(5)).untilAsserted(() -> assertThat(
                            probe.heard().size())
                    .isEqualTo(probe.sent().size()));
        }
        openhab.awaitCount("tt-load", "readings", updates - stock.sent().size());
        socket.abort();
        System.out.printf(
                Locale.ROOT,
                "%d updates in %.1f s, none lost%n%s%n%s%n",
                updates,
                seconds,
                trellis.percentiles(),
                stock.percentiles());
    }

    private void install() {
        openhab.item("TT_Load", "Group");
        openhab.metadata("TT_Load", Map.of("confidence", 0.9));
        IntStream.range(0, SENSORS).forEach(i -> openhab.item("TT_Load" + i, "Number", "TT_Load"));
        for (Probe probe : List.of(trellis, stock)) {
            openhab.item(probe.name() + "In", "Number");
            openhab.item(probe.name() + "Out", "Switch");
        }
        openhab.ruleSet("tt-load", RULES);
        openhab.rule(
                "tt-trellis",
                RuleModule.detected("tt-load/Probed", 0.5, "raised"),
                RuleModule.command("TT_TrellisOut", "ON"));
        openhab.rule("tt-stock", RuleModule.updated("TT_StockIn"), RuleModule.command("TT_StockOut", "ON"));
    }

    private WebSocket connect() {
        WebSocket socket = OpenHab.webSocket(new WebSocket.Listener() {
            private final StringBuilder message = new StringBuilder();

            @Override
            public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
                long now = System.nanoTime();
                message.append(part);
                if (last) {
                    Stream.of(trellis, stock)
                            .filter(probe -> message.indexOf(probe.name() + "Out/command") >= 0)
                            .forEach(probe -> probe.heard().add(now));
                    message.setLength(0);
                }
                from.request(1);
                return null;
            }
        });
        socket.sendText(
                        OpenHab.event("WebSocketEvent", "openhab/websocket/filter/type", List.of("ItemCommandEvent")),
                        true)
                .join();
        return socket;
    }
}
