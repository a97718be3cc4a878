package org.openhab.automation.trellis.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.itests.browser.Page.eventually;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class EditorIT extends OnTheDemo {
    @Test
    void aRuleIsMendedFiresAndIsExplained() {
        open("");
        Grower grower = new Grower(page);
        grower.writesARuleWithAMistakeAndMendsIt("Warmth", "Air_Bay1_North");
        grower.seesItFireOnTheMap("Warmth");
        grower.opensItsExplanation("Air_Bay1_North");
    }

    @Test
    void aLineIsTypedKeyByKeyAndSlipsGetTheirRemedy() {
        open("rules?id=" + create("Typed", FAN_RULES));
        page.paste("<cepl><atomset>");
        String line = "<atom><id>A</id><sources><src>Air_Outside</src></sources><when>value > 28 C</when></atom>";
        page.actions().sendKeys(line + "</atomset></cepl>").perform();
        assertThat(page.editorText()).isEqualTo("<cepl><atomset>" + line + "</atomset></cepl>");
        page.awaitText(".problems", "For a temperature, write °C.");

        page.paste("<cepl><atomset><atom><when>value > 2");
        page.actions().sendKeys(" kP").perform();
        eventually(() ->
                assertThat(page.inEditor(".cm-tooltip-autocomplete").getText()).contains("kPa"));
        page.paste("<cepl><ceset><ce><action item=\"Alarm\" command=\"\"/>");
        page.actions().sendKeys(Keys.LEFT, Keys.LEFT, Keys.LEFT, "O").perform();
        eventually(() ->
                assertThat(page.inEditor(".cm-tooltip-autocomplete").getText()).contains("ON", "OFF"));
    }

    @Test
    void aRecipeIsFilledInAsAFormAndSaved() {
        open("rules");
        page.press("New rule set");
        page.press("Blank");
        page.press("Form");
        page.awaitText("[name=Greenhouse_Temp]", "Air_Outside");
        assertThat(page.find("[name=Greenhouse_Temp]").getText()).doesNotContain("Humidity_Outside", "Alarm");
        page.choose("[name=Greenhouse_Temp]", "Air_Outside");
        page.fill("[aria-label='Hot: When']", "61.5");
        page.press("Save");
        page.awaitText(".detail", "Items missing", "names Items that do not exist", "Greenhouse_Fan");

        page.press("Form");
        page.choose("[name=Greenhouse_Fan]", "Alarm");
        page.press("Save");
        page.awaitText(".toolbar", "Running");
        page.press("Edit");
        eventually(() -> assertThat(page.editorText())
                .contains("Air_Outside", "61.5 °C", "item=\"Alarm\"")
                .doesNotContain("Greenhouse_"));

        page.open(page.find(".problems a").getDomProperty("href"));
        page.awaitText("body", "Sensors and zones");
    }

    @Test
    void editsFromTwoTabsAreMergedWithoutAQuestion() {
        String id = create("Shared", FAN_RULES);
        open("rules?id=" + id);
        page.paste(withRule(FAN_RULES, "Mine").replace("70", "75"));
        saveElsewhere(id, "Renamed", withRule(FAN_RULES, "Theirs").replace("Alarm", "Vent_Bay1"));
        page.reload();
        page.awaitText(".detail", "now merged with yours");
        page.press("Save");
        page.awaitText(".toast", "Saved “Renamed”");
        assertThat(stored(id).get("xml").asText()).contains("Mine", "Theirs", "75", "Vent_Bay1");
    }

    @Test
    void aConflictOutlivesAReloadAndIsSettledByKeyboard() {
        String id = create("Shared", FAN_RULES);
        open("rules?id=" + id);
        page.paste(withRule(FAN_RULES, "Mine").replace("70", "75"));
        page.fill("input.title", "My name");
        saveElsewhere(id, "Their name", FAN_RULES.replace("70", "80"));
        page.reload();
        page.press("Compare and merge");
        page.actions().sendKeys(Keys.SPACE, Keys.ENTER).perform();
        page.awaitText("dialog", "value > 75", "value > 80");
        page.reload();
        page.awaitText(".detail", "Nothing has been overwritten");
        assertThat(page.find(".toolbar .primary").isEnabled()).isFalse();

        page.press("Compare and merge");
        page.actions()
                .sendKeys(Keys.SPACE, Keys.TAB, Keys.ARROW_DOWN, Keys.ENTER)
                .perform();
        page.press("Save");
        page.awaitText(".toast", "Saved “My name”");
        assertThat(stored(id).get("xml").asText()).contains("Mine", "value > 80");
    }

    @Test
    void theDraftOfARuleSetThatWasDeletedIsListedAndCanBeSaved() {
        String id = create("Doomed", FAN_RULES);
        open("rules?id=" + id);
        page.fill("input.title", "Rescued");
        page.call(
                "rule-set/delete",
                Map.of("id", id, "revision", stored(id).get("revision").asText()));
        open("rules");
        page.press("Rescued");
        page.awaitText(".detail", "Saving creates it again");
        page.press("Save");
        page.awaitText(".toast", "Saved “Rescued”");
        eventually(() -> assertThat(page.find(".list").getDomProperty("textContent"))
                .contains("Rescued")
                .doesNotContain("Draft"));
    }

    @Test
    void aSaveWhoseReplyIsLostMakesOneCopyAndDiscardAsksFirst() {
        open("rules");
        page.press("New rule set");
        page.press("Blank");
        page.fill("input.title", "Once");
        page.press("Discard");
        page.awaitText("dialog", "Discard “Once”?");
        page.press("Cancel");
        page.run("""
                const original = window.fetch;
                window.fetch = async (...request) => {
                  const answer = await original(...request);
                  if (!request[0].endsWith("create")) return answer;
                  window.fetch = original;
                  throw new TypeError("The reply is lost.");
                };""");
        page.press("Save");
        page.awaitText(".detail", "Not saved");
        page.fill("input.title", "Once only");
        page.press("Save");
        page.awaitText(".toast", "Saved “Once only”");
        assertThat(page.call("overview", Map.of()).findValuesAsText("name"))
                .contains("Once only")
                .doesNotContain("Once");
    }

    @Test
    void aNewRuleSetDoesNotTakeTheEditorAndItsNameStaysText() {
        open("rules");
        page.awaitText(".list", "Greenhouse");
        String markup = "<i id=\"injected\">Fans</i>";
        create(markup, FAN_RULES);
        page.awaitText(".list", markup);
        assertThat(page.count("#injected")).isZero();
        assertThat(page.run("return document.querySelector('input.title')?.value ?? ''"))
                .as("what the editor shows")
                .isNotEqualTo(markup);
    }

    private static String withRule(String xml, String id) {
        return xml.replace("</ceset>", "<ce><id>" + id + "</id><state from=\"Hot\"/></ce></ceset>");
    }

    private void saveElsewhere(String id, String name, String xml) {
        String revision = stored(id).get("revision").asText();
        page.call("rule-set/update", Map.of("id", id, "revision", revision, "name", name, "xml", xml));
    }
}
