package org.openhab.automation.trellis.itests.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class PageIT extends AcceptanceTest {
    /** The web bundle's own tests walk every route. These show that openHAB's login reaches them. */
    private static final List<String> ROUTES = List.of(
            "GET overview",
            "GET items",
            "GET rule-set",
            "GET events",
            "GET map",
            "POST check",
            "POST rule-set/create",
            "POST rule-set/delete",
            "POST sensor/place");

    @Test
    void routesRefuseAnonymousCallers() {
        ROUTES.forEach(route -> assertThat(status(null, route)).as(route).isEqualTo(401));
        ROUTES.forEach(
                route -> assertThat(status("oh.wrong.token", route)).as(route).isEqualTo(401));
    }

    @Test
    void aUserReadsAndChangesNothing() {
        String token = Setting.USER_TOKEN.get();
        for (String route : ROUTES) {
            assertThat(status(token, route))
                    .as(route)
                    .isIn(route.startsWith("GET") ? List.of(200, 400, 404) : List.of(403));
        }
        assertThat(status(token, "GET overview")).isEqualTo(200);
    }

    @Test
    void theTileLeadsToThePage() {
        JsonNode tile = openhab.get("/rest/ui/tiles").findParents("name").stream()
                .filter(each -> each.path("name").asText().equals("Trellis"))
                .findAny()
                .orElseThrow();

        HttpResponse<String> page = openhab.send(null, "GET", tile.path("url").asText(), null);

        assertThat(page.body()).contains("<title>Trellis");
        assertThat(page.headers().firstValue("Content-Security-Policy")).isPresent();
        assertThat(openhab.send(null, "GET", tile.path("imageUrl").asText(), null)
                        .body())
                .contains("<svg");
        assertThat(openhab.send(null, "GET", "/trellis", null)
                        .headers()
                        .firstValue("Location")
                        .orElse(""))
                .endsWith("/trellis/");
    }

    @Test
    void aRuleSetMadeOnThePageIsAnOrdinaryRule() {
        JsonNode made =
                openhab.call("POST", "/rest/trellis/rule-set/create", Map.of("name", "温室", "xml", Xml.tooHot("")));
        String id = made.path("id").asText();
        openhab.removeAfterwards("/rest/rules/" + id);

        JsonNode edited = openhab.call(
                "POST",
                "/rest/trellis/rule-set/update",
                Map.of("id", id, "revision", made.path("revision"), "name", "Serre", "xml", Xml.fan("")));
        JsonNode rule = openhab.get("/rest/rules/" + id);
        assertThat(rule.path("name").asText()).isEqualTo("Serre");
        assertThat(rule.at("/actions/0/configuration/script").asText()).isEqualTo(Xml.fan(""));
        heatUntilTheFanRuns();

        openhab.call("POST", "/rest/trellis/rule-set/enable", Map.of("id", id, "enabled", false));
        assertThat(openhab.status(id).path("statusDetail").asText()).isEqualTo("DISABLED");
        openhab.awaitState("TT_Fan", "OFF");

        openhab.call("POST", "/rest/trellis/rule-set/delete", Map.of("id", id, "revision", edited.path("revision")));
        assertThat(openhab.get("/rest/rules").findValuesAsText("uid")).doesNotContain(id);
    }

    @Test
    void placingASensorWritesItsMetadata() {
        openhab.metadata("TT_Temp", Map.of("sigma", 0.5));
        openhab.ruleSet("tt-place", Xml.tooHot(""));

        openhab.call("POST", "/rest/trellis/sensor/place", Map.of("id", "tt-place", "item", "TT_Temp", "x", 4, "y", 7));

        JsonNode keys = openhab.get("/rest/items/TT_Temp?metadata=trellis").at("/metadata/trellis/config");
        assertThat(Stream.of("x", "y", "sigma").map(key -> keys.path(key).asDouble()))
                .containsExactly(4.0, 7.0, 0.5);
    }

    @Test
    void aTrialReadsPersistenceUnderTheItemsAlias() {
        // The service keeps what earlier runs stored. openHAB 4.3 ignores the alias.
        String item = "TT_Stored" + System.currentTimeMillis();
        openhab.item(item, "Number");
        openhab.persist(item, Map.of(item, item + "_Alias"));
        openhab.update(item, "35");
        Map<String, ?> trial = Map.of(
                "xml", Xml.seen("<src>" + item + "</src>", "value > 30", ""), "source", "persistence", "hours", 1);

        OpenHab.eventually(() -> assertThat(openhab.call("POST", "/rest/trellis/trial", trial)
                        .path("readings")
                        .asInt())
                .isPositive());
    }

    private int status(@Nullable String token, String route) {
        String[] parts = route.split(" ");
        return openhab.send(token, parts[0], "/rest/trellis/" + parts[1], parts[0].equals("GET") ? null : Map.of())
                .statusCode();
    }
}
