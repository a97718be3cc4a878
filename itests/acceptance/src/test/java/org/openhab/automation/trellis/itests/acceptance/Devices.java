package org.openhab.automation.trellis.itests.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.openhab.automation.trellis.itests.acceptance.OpenHab.eventually;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.paho.client.mqttv3.MqttClient;
import org.eclipse.paho.client.mqttv3.MqttConnectOptions;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.eclipse.paho.client.mqttv3.persist.MemoryPersistence;
import org.jspecify.annotations.Nullable;

/** An MQTT broker on this machine, and devices on it that openHAB reaches through Things. */
final class Devices implements AutoCloseable {
    private static final String BRIDGE = "mqtt:broker:tt";

    private final OpenHab openhab;
    private final Path configuration;
    private final MqttClient client;
    private final Map<String, List<String>> heard = new ConcurrentHashMap<>();
    private final AtomicInteger toDrop = new AtomicInteger();
    private @Nullable Process broker;

    /** The broker keeps retained messages and the devices' session through an outage. */
    Devices(OpenHab openhab, Path folder) throws IOException, MqttException {
        Setting.MOSQUITTO.get();
        this.openhab = openhab;
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        configuration = Files.writeString(
                folder.resolve("mosquitto.conf"), """
                listener %d 127.0.0.1
                allow_anonymous true
                user %s
                persistence true
                persistence_location %s/
                queue_qos0_messages true
                """.formatted(port, System.getProperty("user.name"), folder));
        client = new MqttClient("tcp://127.0.0.1:" + port, "devices", new MemoryPersistence());
        thing(Map.of(
                "UID",
                BRIDGE,
                "thingTypeUID",
                "mqtt:broker",
                "configuration",
                Map.of("host", "127.0.0.1", "port", port, "reconnectTime", 1_000)));
    }

    void startBroker() throws IOException {
        broker = new ProcessBuilder(Setting.MOSQUITTO.get(), "-c", configuration.toString())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        MqttConnectOptions options = new MqttConnectOptions();
        options.setCleanSession(false);
        await().ignoreExceptions().untilAsserted(() -> client.connect(options));
        awaitStatus(BRIDGE, "ONLINE");
    }

    void stopBroker() throws MqttException {
        endBroker();
        awaitStatus(BRIDGE, "OFFLINE");
    }

    /** Links a Switch Item to a relay that reports each command that it carries out. */
    void relay(String item) throws MqttException {
        heard.put(item, new CopyOnWriteArrayList<>());
        client.subscribe(item + "/set", 1, (topic, message) -> {
            String command = new String(message.getPayload(), StandardCharsets.UTF_8);
            heard(item).add(command);
            if (toDrop.getAndUpdate(left -> Math.max(0, left - 1)) == 0) {
                report(item, command);
            }
        });
        link(item, "switch", "Switch", Map.of("stateTopic", item, "commandTopic", item + "/set"));
    }

    /** Links a Number Item to a sensor whose last message the broker retains. */
    void sensor(String item) {
        link(item, "number", "Number", Map.of("stateTopic", item));
    }

    void report(String item, String state) throws MqttException {
        client.getTopic(item).publish(state.getBytes(StandardCharsets.UTF_8), 0, true);
    }

    /** The relays hear this many further commands and do nothing. */
    void drop(int commands) {
        toDrop.set(commands);
    }

    /** The commands that have reached a relay, oldest first. */
    List<String> heard(String item) {
        return Objects.requireNonNull(heard.get(item));
    }

    void awaitHeard(String item, String... commands) {
        eventually(() ->
                assertThat(heard(item)).as("the commands that reached %s", item).containsExactly(commands));
    }

    @Override
    public void close() throws MqttException {
        endBroker();
        client.close();
    }

    private void endBroker() throws MqttException {
        if (client.isConnected()) {
            client.disconnect();
        }
        if (broker != null) {
            broker.destroy();
            broker.onExit().join();
        }
    }

    private void link(String item, String type, String itemType, Map<String, String> topics) {
        String thing = "mqtt:topic:tt:" + item;
        String channel = thing + ":state";
        thing(Map.of(
                "UID",
                thing,
                "thingTypeUID",
                "mqtt:topic",
                "bridgeUID",
                BRIDGE,
                "configuration",
                Map.of(),
                "channels",
                List.of(Map.of(
                        "uid",
                        channel,
                        "id",
                        "state",
                        "properties",
                        Map.of(),
                        "defaultTags",
                        List.of(),
                        "kind",
                        "STATE",
                        "channelTypeUID",
                        "mqtt:" + type,
                        "itemType",
                        itemType,
                        "configuration",
                        topics))));
        String link = "/rest/links/" + item + "/" + channel;
        openhab.removeAfterwards(link);
        openhab.call("PUT", link, Map.of("itemName", item, "channelUID", channel));
        awaitStatus(thing, "ONLINE");
    }

    private void thing(Map<String, Object> thing) {
        openhab.removeAfterwards("/rest/things/" + thing.get("UID") + "?force=true");
        openhab.call("POST", "/rest/things", thing);
    }

    private void awaitStatus(String thing, String status) {
        eventually(() -> assertThat(openhab.get("/rest/things/" + thing + "/status")
                        .path("status")
                        .asText())
                .as(thing)
                .isEqualTo(status));
    }
}
