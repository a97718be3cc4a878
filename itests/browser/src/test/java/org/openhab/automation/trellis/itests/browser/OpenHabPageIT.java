package org.openhab.automation.trellis.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.itests.browser.Page.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.openqa.selenium.Keys;

class OpenHabPageIT {
    private static final String ITEM = "/rest/items/TB_Temp";
    private static final String NAME = "Browser test";
    private static final String RULES = """
            <cepl>
              <atomset><atom><id>Warm</id><sources><src>TB_Temp</src></sources><when>value > 5 °C</when></atom></atomset>
              <ceset><ce><id>TB_Warmth</id><state from="Warm"/><action item="TB_Fan" command="ON" cleared="OFF"/></ce></ceset>
            </cepl>
            """;

    private final OpenHab openHab = new OpenHab();

    @AutoClose
    private final Page page = new Page(URI.create(openHab.url).getHost());

    @BeforeEach
    void addItems() {
        openHab.send("PUT", ITEM, "{\"name\": \"TB_Temp\", \"type\": \"Number:Temperature\"}");
        openHab.send("PUT", "/rest/items/TB_Fan", "{\"name\": \"TB_Fan\", \"type\": \"Switch\"}");
        openHab.send(
                "PUT",
                ITEM + "/metadata/trellis",
                "{\"value\": \" \", \"config\": {\"x\": 5, \"y\": 5, \"radius\": 2, \"confidence\": 0.9}}");
    }

    @AfterEach
    void cleanUp(TestInfo test) throws IOException {
        page.screenshot("openhab-" + test.getTestMethod().orElseThrow().getName());
        for (JsonNode rule : openHab.get("/rest/rules")) {
            if (rule.path("name").asText().startsWith(NAME)) {
                openHab.send("DELETE", "/rest/rules/" + rule.get("uid").asText(), "");
            }
        }
        openHab.send("DELETE", ITEM, "");
        openHab.send("DELETE", "/rest/items/TB_Fan", "");
    }

    @Test
    void afterALoginARuleIsMendedFiresAndIsExplained() throws IOException {
        String[] login = OpenHab.setting("login").split(":", 2);
        page.open(openHab.url + "/trellis/");
        page.awaitText("main", "Sign in to see your farm");
        if (openHab.hasMainUi()) {
            signInToMainUi(login[0], login[1]);
        } else {
            page.run(
                    "localStorage['openhab.ui:refreshToken'] = arguments[0]", openHab.refreshToken(login[0], login[1]));
        }
        page.open(openHab.url + "/trellis/");
        page.errors();

        Grower grower = new Grower(page);
        grower.writesARuleWithAMistakeAndMendsIt(NAME, "TB_Temp");
        openHab.send("PUT", ITEM + "/state", "21 °C");
        openHab.send("PUT", ITEM + "/state", "22 °C");
        grower.seesItFireOnTheMap(NAME);
        grower.opensItsExplanation("TB_Temp");
        page.awaitText(".gauge", "81 %");
        assertThat(page.errors()).isEmpty();
    }

    @Test
    void aUsersTokenReadsEverythingAndChangesNothing() throws IOException {
        String token = OpenHab.setting("userToken");
        String id = create();
        page.open(openHab.url + "/trellis/#/rules?id=" + id);
        page.fill("[type=password]", "oh.wrong.token" + Keys.ENTER);
        page.awaitText("main", "did not accept this token");
        page.fill("[type=password]", token + Keys.ENTER);

        assertThat(page.awaitText(".detail", NAME, "Read")).doesNotContain("Save", "Try", "Form");
        page.press("Sensors");
        page.press("TB_Temp");
        assertThat(page.awaitText(".detail", "Stated errors", "90 %")).doesNotContain("Learn");
        page.press("On the map");
        assertThat(page.awaitText("main", "Actuators", "5, 5 m")).doesNotContain("Move", "Draw a zone");
    }

    @Test
    void aRuleSetInAFileIsReadOnly() throws IOException {
        Path file = Path.of(OpenHab.setting("conf"), "trellis", "browser-test.xml");
        try {
            Files.writeString(file, RULES);
            signIn("rules");
            page.press("browser-test.xml");
            assertThat(page.awaitText(".detail", "Running", "Edit the file browser-test.xml"))
                    .doesNotContain("Save");
            page.inEditor(".cm-content").sendKeys("Typed");
            assertThat(page.editorText()).contains("TB_Warmth").doesNotContain("Typed");
        } finally {
            Files.delete(file);
        }
    }

    @Test
    void aPositionIsWrittenToTheMetadata() throws IOException {
        signIn("map?item=TB_Temp&set=" + create());
        page.fill("[name=x]", "12.5" + Keys.ENTER);
        page.press("Save position");
        page.awaitText(".toast", "TB_Temp is now at 12.5, 5 m");

        JsonNode keys = openHab.get(ITEM + "?metadata=trellis").at("/metadata/trellis/config");
        assertThat(keys.get("x").asDouble()).isEqualTo(12.5);
        assertThat(keys.get("confidence").asDouble()).isEqualTo(0.9);
    }

    /** Main UI saves a rule by putting the whole of it. */
    @Test
    void anEditAsMainUiMakesItIsMerged() throws IOException {
        String id = create();
        signIn("rules?id=" + id);
        page.paste(RULES.replace("5 °C", "6 °C").replace("\"OFF\"", "\"OFF\" minon=\"1 minute\""));
        String rule = openHab.get("/rest/rules/" + id).toString();
        openHab.send("PUT", "/rest/rules/" + id, rule.replace("5 °C", "7 °C").replace(NAME, NAME + ", renamed"));

        page.press("Compare and merge");
        page.press("Take theirs");
        page.press("Merge");
        page.press("Save");
        page.awaitText(".toast", "Saved");
        assertThat(openHab.get("/rest/rules/" + id).toString()).contains("7 °C", "minon", "renamed");
    }

    @Test
    void theHistoryAndWhatIsOnOutliveARestart() throws IOException, InterruptedException {
        OpenHab.setting("start");
        signIn("map?set=" + create());
        openHab.send("PUT", ITEM + "/state", "21.5 °C");
        page.awaitText(".actuator.on[aria-label=TB_Fan]", "for TB_Warmth");

        openHab.restart();

        page.reload();
        page.awaitText(".actuator.on[aria-label=TB_Fan]", "for TB_Warmth");
        page.click(page.find(".actuator[aria-label=TB_Fan] p a"));
        page.awaitText(".detail", "TB_Warmth", "TB_Temp", "21.5 °C");
        page.awaitText(".rows", "TB_Warmth", "TB_Fan");
    }

    private void signInToMainUi(String user, String password) {
        page.open(openHab.url);
        eventually(() -> {
            if (page.count("[name=username]") == 0) {
                page.find(".account .button").click();
            }
            page.find("[name=username]");
        });
        page.fill("[name=username]", user);
        page.fill("[name=password]", password + Keys.ENTER);
        eventually(() -> assertThat(page.run("return localStorage['openhab.ui:refreshToken']"))
                .isNotNull());
    }

    private void signIn(String view) {
        page.open(openHab.url + "/trellis/#/" + view);
        page.fill("[type=password]", openHab.token + Keys.ENTER);
        page.awaitText(".pulse", ":");
    }

    private String create() throws IOException {
        String body = OpenHab.JSON.writeValueAsString(Map.of("name", NAME, "xml", RULES));
        return OpenHab.JSON
                .readTree(openHab.send("POST", "/rest/trellis/rule-set/create", body)
                        .body())
                .get("id")
                .asText();
    }
}
