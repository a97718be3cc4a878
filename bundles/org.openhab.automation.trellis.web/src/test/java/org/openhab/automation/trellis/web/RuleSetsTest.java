package org.openhab.automation.trellis.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.web.FakeHost.FAN_RULES;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.web.host.StoredRuleSet;

class RuleSetsTest extends ApiFixture {
    private static final String MISSPELT = FAN_RULES.replace("Hot b", "Hoot b");

    @Test
    void aSecondAttemptToCreateMakesNoCopy() {
        post("rule-set/create", Map.of("name", "Fans", "xml", FAN_RULES, "attempt", "1"))
                .ok();
        post("rule-set/create", Map.of("name", "Renamed", "xml", FAN_RULES, "attempt", "1"))
                .ok();
        api.close();
        api = host.api();
        post("rule-set/create", Map.of("name", "Renamed", "xml", FAN_RULES, "attempt", "1"))
                .ok();

        assertThat(host.all()).singleElement().extracting(StoredRuleSet::name).isEqualTo("Renamed");
    }

    @Test
    void aSavedRuleSetRunsAndIsCounted() {
        post("rule-set/create", Map.of("name", "Fans", "xml", FAN_RULES)).ok();
        host.report("Temp", "32 °C", 1);

        JsonNode ruleSet = get("overview").ok().at("/ruleSets/0");
        assertThat(ruleSet.get("state").asText()).isEqualTo("running");
        assertThat(ruleSet.at("/activity/readings").asInt()).isEqualTo(1);
        assertThat(ruleSet.at("/activity/commands").asInt()).isEqualTo(1);
    }

    @Test
    void checkPointsAtTheMistake() {
        JsonNode problem = post("check", Map.of("xml", MISSPELT)).ok().get(0);

        String line = MISSPELT.lines().toList().get(problem.get("line").asInt() - 1);
        int from = problem.get("column").asInt() - 1;
        assertThat(line.substring(from, from + problem.get("length").asInt())).isEqualTo("Hoot");
        assertThat(problem.get("message").asText()).contains("Did you mean 'Hot'?");
    }

    @Test
    void checkKnowsTheHostsItems() {
        JsonNode problems =
                post("check", Map.of("xml", FAN_RULES.replace("Temp", "Tmep"))).ok();

        assertThat(problems.findValuesAsText("message")).anyMatch(message -> message.contains("'Temp'"));
    }

    @Test
    void aTextWithAMistakeIsNotSaved() {
        post("rule-set/create", Map.of("name", "Fans", "xml", MISSPELT)).isRefused(400, "Line 7");

        assertThat(host.all()).isEmpty();
    }

    @Test
    void theSecondOfTwoEditorsDoesNotOverwriteTheFirst() {
        host.create("Fans", FAN_RULES);
        String revision =
                get("rule-set", Map.of("id", "Fans")).ok().get("revision").asText();

        update(revision, FAN_RULES.replace("30", "31")).ok();

        update(revision, FAN_RULES.replace("30", "32")).isRefused(409, "Someone else");
        post("rule-set/delete", Map.of("id", "Fans", "revision", revision)).isRefused(409, "Someone else");
        assertThat(host.all().get(0).xml()).contains("31 °C");
    }

    @Test
    void aFileIsReadOnly() {
        StoredRuleSet file = new StoredRuleSet("Fans", "Fans", FAN_RULES, "fans.xml", false, true);
        host.put(file);

        update(file.revision(), FAN_RULES).isRefused(400, "fans.xml");
        post("rule-set/delete", Map.of("id", "Fans", "revision", file.revision()))
                .isRefused(400, "read-only");
        post("rule-set/enable", Map.of("id", "Fans", "enabled", false)).isRefused(400, "read-only");
    }

    @Test
    void aBadEditMadeElsewhereShowsItsError() {
        host.create("Fans", FAN_RULES);
        host.update("Fans", "Fans", MISSPELT);

        JsonNode ruleSet = get("overview").ok().at("/ruleSets/0");
        assertThat(ruleSet.get("state").asText()).isEqualTo("last_good");
        assertThat(ruleSet.at("/activity/lastError").asText()).contains("Hoot");
    }

    @Test
    void aRuleSetIsSwitchedOffAndDeleted() {
        host.create("Fans", FAN_RULES);

        post("rule-set/enable", Map.of("id", "Fans", "enabled", false)).ok();
        assertThat(get("overview").ok().at("/ruleSets/0/state").asText()).isEqualTo("disabled");

        post(
                        "rule-set/delete",
                        Map.of("id", "Fans", "revision", host.all().get(0).revision()))
                .ok();
        get("rule-set", Map.of("id", "Fans")).isRefused(404, "deleted");
    }

    @Test
    void aHugeTextIsRefused() {
        post("check", Map.of("xml", " ".repeat(3 << 20))).isRefused(413, "2 MB");
    }

    @Test
    void theHierarchyRunsFromSourceToAction() {
        host.create("Fans", FAN_RULES);

        Map<String, List<String>> inputs = new HashMap<>();
        get("hierarchy", Map.of("id", "Fans"))
                .ok()
                .forEach(vertex -> inputs.put(vertex.get("key").asText(), texts(vertex.get("inputs"))));

        assertThat(inputs)
                .isEqualTo(Map.of(
                        "source:Temp", List.of(),
                        "event:Hot", List.of("source:Temp"),
                        "event:TooHot", List.of("event:Hot"),
                        "event:Twice", List.of("event:Hot"),
                        "action:Fan", List.of("event:TooHot")));
    }

    private Answer update(String revision, String xml) {
        return post("rule-set/update", Map.of("id", "Fans", "revision", revision, "name", "Fans", "xml", xml));
    }
}
