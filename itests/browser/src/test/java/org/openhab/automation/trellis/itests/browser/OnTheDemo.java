package org.openhab.automation.trellis.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs each test on a desktop and on a phone, against the shared demo, and deletes the rule sets that it made. */
@ParameterizedClass
@EnumSource(Screen.class)
@ExtendWith(Shared.class)
@SuppressWarnings("NullAway.Init")
abstract class OnTheDemo {
    /** Quiet, since the air outside never gets so hot. */
    static final String FAN_RULES = """
            <cepl>
              <atomset><atom><id>Hot</id><sources><src>Air_Outside</src></sources><when>value > 70</when></atom></atomset>
              <ceset><ce><id>Heat</id><state from="Hot"/><action item="Alarm" command="ON" cleared="OFF"/></ce></ceset>
            </cepl>
            """;

    @Parameter
    Screen screen;

    Page page;
    private Demo demo;

    @BeforeEach
    void start(Page sharedPage, Demo sharedDemo) {
        page = sharedPage;
        demo = sharedDemo;
        page.resize(screen);
        page.open(demo.address() + "licences.txt");
        page.run("sessionStorage.clear()");
    }

    @AfterEach
    void nothingWentWrong(TestInfo test) throws IOException {
        page.screenshot(test.getTestMethod().orElseThrow().getName() + "-" + screen);
        for (JsonNode ruleSet : page.call("overview", Map.of()).get("ruleSets")) {
            String id = ruleSet.get("id").asText();
            if (id.startsWith("rules-")) {
                // Deleting alone would leave its commands standing for five seconds, in case it is an edit.
                page.call("rule-set/enable", Map.of("id", id, "enabled", false));
                page.call(
                        "rule-set/delete",
                        Map.of("id", id, "revision", ruleSet.get("revision").asText()));
            }
        }
        assertThat(page.errors()).isEmpty();
    }

    void open(String view) {
        page.open(demo.address() + "#/" + view);
    }

    /** Returns its id. */
    String create(String name, String xml) {
        JsonNode created = page.call("rule-set/create", Map.of("name", name, "xml", xml));
        assertThat(created.has("id")).as(created.toString()).isTrue();
        return created.get("id").asText();
    }

    JsonNode stored(String id) {
        return page.call("rule-set?id=" + id, Map.of());
    }
}
