package org.openhab.automation.trellis.itests.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.itests.acceptance.OpenHab.eventually;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

/** Clicks and types through openHAB 5's Main UI as the manual tells a new user to. */
class MainUiIT extends AcceptanceTest {
    private static final String EDITOR = "//*[contains(@class, 'cm-content')]";
    private static final String SELECT_ALL = Keys.chord(Keys.CONTROL, "a");

    private Browser browser;

    @BeforeEach
    void logIn() {
        String[] login = Setting.LOGIN.get().split(":", 2);
        browser = new Browser();
        browser.open("/");
        browser.click("//*[contains(@class, 'account')]//*[contains(@class, 'button')]");
        browser.type("//input[@name='username']", login[0]);
        browser.type("//input[@name='password']", login[1], Keys.ENTER);
        browser.awaitText("Settings");
    }

    @AfterEach
    void quit() throws IOException {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void xmlTypedIntoTheEditorTriggersARule() throws IOException {
        newRule("tt_typed", "Greenhouse");
        addModule("Add Action", "run a Trellis rule set");
        browser.awaitText("Dry Run");
        saveModuleAndRule("tt_typed");

        browser.open("/settings/rules/tt_typed");
        browser.clickText("run a Trellis rule set");
        typeXml(Xml.tooHot("").replace("from=\"Hot\"", "from=\"Hott\""));
        eventually(() -> assertThat(openhab.status("tt_typed").toString()).contains("Hott"));
        browser.open("/settings/rules/tt_typed");
        browser.awaitText("Hott");
        browser.screenshot("mistake");

        browser.clickText("run a Trellis rule set");
        typeXml(Xml.tooHot(""));
        eventually(() ->
                assertThat(openhab.overview("tt_typed").path("state").asText()).isEqualTo("running"));

        newRule("tt_react", "React");
        addModule("Add Trigger", "a complex event is detected");
        browser.clickText("Greenhouse: TooHot");
        browser.screenshot("trigger");
        saveModuleAndRule("tt_react");
        ObjectNode rule = (ObjectNode) openhab.get("/rest/rules/tt_react");
        assertThat(rule.at("/triggers/0/configuration/event").asText()).isEqualTo("tt_typed/TooHot");
        RuleModule fan = RuleModule.command("TT_Fan", "ON");
        rule.withArray("actions")
                .addObject()
                .put("id", "2")
                .put("type", fan.type())
                .putPOJO("configuration", fan.configuration());
        openhab.call("PUT", "/rest/rules/tt_react", rule);

        heatUntilTheFanRuns();
    }

    @Test
    void anEditInMainUiConflictsWithADraftOnThePageAndIsMerged() throws IOException {
        openhab.ruleSet("tt_shared", Xml.fan(""));
        browser.open("/trellis/#/rules?id=tt_shared");
        browser.with("//*[contains(@class, 'editor')]", editor -> {
            editor.getShadowRoot().findElement(By.cssSelector(".cm-content")).sendKeys(SELECT_ALL);
            insert(Xml.fan("minon=\"1 second\"").replace("30 °C", "31 °C"));
        });
        String page = browser.driver.getWindowHandle();

        browser.driver.switchTo().newWindow(WindowType.TAB);
        browser.open("/settings/rules/tt_shared");
        browser.clickText("run a Trellis rule set");
        typeXml(Xml.fan("").replace("30 °C", "32 °C"));
        eventually(() -> assertThat(storedXml("tt_shared")).contains("32 °C"));

        browser.driver.switchTo().window(page);
        browser.clickText("Compare and merge");
        browser.clickText("Take theirs");
        browser.screenshot("conflict");
        browser.click("//button[normalize-space()='Merge']");
        browser.click("//button[normalize-space()='Save'][not(@disabled)]");
        eventually(() -> assertThat(storedXml("tt_shared")).contains("32 °C", "minon"));
        heatUntilTheFanRuns();
    }

    private String storedXml(String uid) {
        return openhab.get("/rest/rules/" + uid)
                .at("/actions/0/configuration/script")
                .asText();
    }

    private void newRule(String uid, String name) {
        openhab.removeAfterwards("/rest/rules/" + uid);
        browser.open("/settings/rules/add");
        browser.type(field("Rule UID"), SELECT_ALL, uid);
        browser.type(field("Label"), name);
    }

    private void addModule(String button, String label) {
        browser.clickText(button);
        browser.clickText("Show All");
        browser.clickText(label);
    }

    private void saveModuleAndRule(String uid) {
        browser.click("//*[contains(@class, 'moduleconfig-popup')]//a[contains(., 'Save')]");
        browser.click("//*[contains(@class, 'navbar')]//a[contains(., 'Create')]");
        eventually(() -> assertThat(openhab.status(uid).path("status").asText()).isNotEmpty());
    }

    /** Enters whole lines, because the editor would add a closing tag to each tag that is entered key by key. */
    private void typeXml(String xml) {
        browser.type(EDITOR, SELECT_ALL, Keys.DELETE);
        xml.lines().forEach(line -> {
            insert(line.strip());
            browser.type(EDITOR, Keys.ENTER);
        });
        browser.type(EDITOR, Keys.chord(Keys.CONTROL, "s"));
    }

    private void insert(String text) {
        browser.driver.executeCdpCommand("Input.insertText", Map.of("text", text));
    }

    private static String field(String label) {
        return "//*[contains(@class, 'item-label')][contains(., '" + label + "')]/..//input";
    }
}
