package org.openhab.automation.trellis.itests.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ThrowingRunnable;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The REST API of the openHAB under test, as an administrator. */
final class OpenHab implements BeforeEachCallback, AfterEachCallback {
    static final ObjectMapper JSON = new ObjectMapper();
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Deque<String> made = new ArrayDeque<>();

    @Override
    public void beforeEach(ExtensionContext context) {
        Setting.URL.get();
        Setting.TOKEN.get();
        awaitTrellis();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        made.forEach(path -> send(Setting.TOKEN.get(), "DELETE", path, null));
    }

    static void eventually(ThrowingRunnable assertion) {
        await().atMost(Duration.ofSeconds(30)).pollDelay(Duration.ZERO).untilAsserted(assertion);
    }

    void awaitTrellis() {
        await().atMost(Duration.ofMinutes(2))
                .pollDelay(Duration.ZERO)
                .ignoreExceptions()
                .until(() -> get("/rest/trellis/overview").path("started").asBoolean());
    }

    /** openHAB writes its rules and Items half a second after the last change. */
    static void awaitSaved() throws InterruptedException {
        Thread.sleep(2_000);
    }

    void restart(Setting end) throws IOException, InterruptedException {
        end.run();
        Setting.START.run();
        awaitTrellis();
    }

    static WebSocket webSocket(WebSocket.Listener listener) {
        URI address =
                URI.create(Setting.URL.get().replaceFirst("http", "ws") + "/ws?accessToken=" + Setting.TOKEN.get());
        return HTTP.newWebSocketBuilder().buildAsync(address, listener).join();
    }

    /** An event as the WebSocket takes it. */
    static String event(String type, String topic, Object payload) {
        return JSON.createObjectNode()
                .put("type", type)
                .put("topic", topic)
                .put("payload", JSON.valueToTree(payload).toString())
                .toString();
    }

    /** A body that is text goes as it is, and any other as JSON. */
    HttpResponse<String> send(@Nullable String token, String method, String path, @Nullable Object body) {
        String text = body == null
                ? ""
                : body instanceof String plain ? plain : JSON.valueToTree(body).toString();
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(Setting.URL.get() + path))
                .timeout(Duration.ofMinutes(1))
                .header("Content-Type", body instanceof String ? "text/plain; charset=utf-8" : "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(text));
        if (token != null) {
            request.header("X-OPENHAB-TOKEN", token);
        }
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    JsonNode call(String method, String path, @Nullable Object body) {
        HttpResponse<String> response = send(Setting.TOKEN.get(), method, path, body);
        assertThat(response.statusCode())
                .as("%s %s answered %s", method, path, response.body())
                .isBetween(200, 299);
        try {
            return JSON.readTree(response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    JsonNode get(String path) {
        return call("GET", path, null);
    }

    void removeAfterwards(String path) {
        made.push(path);
    }

    void item(String name, String type, String... groups) {
        item(Map.of("name", name, "type", type, "groupNames", groups));
    }

    void item(Map<String, ?> item) {
        String path = "/rest/items/" + item.get("name");
        removeAfterwards(path);
        call("PUT", path, item);
    }

    /** A temperature Item that is in °C whatever openHAB's measurement system. */
    void thermometer(String name, String... groups) {
        item(name, "Number:Temperature", groups);
        call("PUT", "/rest/items/" + name + "/metadata/unit", Map.of("value", "°C"));
    }

    void metadata(String item, Map<String, ?> keys) {
        call("PUT", "/rest/items/" + item + "/metadata/trellis", Map.of("value", " ", "config", keys));
    }

    /** Has the persistence service store an Item's changes, and restore its state at a start. */
    void persist(String item, Map<String, String> aliases) {
        String service = Setting.PERSISTENCE.get();
        Map<String, ?> config =
                Map.of("items", List.of(item), "strategies", List.of("everyChange", "restoreOnStartup"));
        removeAfterwards("/rest/persistence/" + service);
        call(
                "PUT",
                "/rest/persistence/" + service,
                Map.of("serviceId", service, "configs", List.of(config), "aliases", aliases));
    }

    void update(String item, String state) {
        call("PUT", "/rest/items/" + item + "/state", state);
    }

    void command(String item, String command) {
        call("POST", "/rest/items/" + item, command);
    }

    String state(String item) {
        return get("/rest/items/" + item).path("state").asText();
    }

    void awaitState(String item, String state) {
        eventually(() -> assertThat(state(item)).as(item).isEqualTo(state));
    }

    /** Adds or replaces a rule. Each module is sorted into triggers, conditions or actions by the end of its type. */
    void rule(String uid, RuleModule... modules) {
        Map<String, List<Object>> sections =
                Map.of("triggers", new ArrayList<>(), "conditions", new ArrayList<>(), "actions", new ArrayList<>());
        for (int i = 0; i < modules.length; i++) {
            sections.get(modules[i].section())
                    .add(Map.of(
                            "id",
                            "" + (i + 1),
                            "type",
                            modules[i].type(),
                            "configuration",
                            modules[i].configuration()));
        }
        Map<String, Object> rule = new HashMap<>(sections);
        rule.putAll(Map.of("uid", uid, "name", "Name of " + uid));
        String path = "/rest/rules/" + uid;
        if (made.contains(path)) {
            call("PUT", path, rule);
        } else {
            removeAfterwards(path);
            call("POST", "/rest/rules", rule);
        }
    }

    /** Adds or replaces a rule set that has no mistakes. */
    void ruleSet(String uid, String xml) {
        rule(uid, RuleModule.ruleSet(xml, false));
        assertThat(status(uid).path("status").asText()).as("%s", status(uid)).isEqualTo("IDLE");
    }

    JsonNode status(String uid) {
        return get("/rest/rules/" + uid).path("status");
    }

    /** What the Trellis page says of a rule set; a missing node if there is none. */
    JsonNode overview(String id) {
        for (JsonNode ruleSet : get("/rest/trellis/overview").path("ruleSets")) {
            if (ruleSet.path("id").asText().equals(id)) {
                return ruleSet;
            }
        }
        return JSON.missingNode();
    }

    /** The messages of a rule set's notices, and the rest of what its page shows, as one text. */
    String details(String id) {
        return get("/rest/trellis/rule-set?id=" + id).toString() + overview(id);
    }

    /** Waits for {@code readings}, {@code events} or {@code commands} of a rule set to have this count. */
    void awaitCount(String id, String counter, long count) {
        eventually(() -> assertThat(overview(id).path("activity").path(counter).asLong(-1))
                .as("%s of %s", counter, id)
                .isEqualTo(count));
    }
}
