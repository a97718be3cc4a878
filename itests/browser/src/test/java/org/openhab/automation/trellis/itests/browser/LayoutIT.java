package org.openhab.automation.trellis.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.itests.browser.Page.eventually;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Every screen fits, and is saved as a picture in each theme. */
class LayoutIT extends OnTheDemo {
    private static final String OVERFLOWING = """
            return [...document.querySelectorAll("html, main, dialog, .card, .scroll, .top nav, .health, .segments label")]
                .filter((each) => each.scrollWidth > each.clientWidth || each.getBoundingClientRect().right > arguments[0])
                .map((each) => each.className || each.localName)""";

    /** The words that a line break cuts in two. */
    private static final String BROKEN = """
            const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
            const broken = [];
            while (texts.nextNode()) {
              for (const word of texts.currentNode.data.matchAll(/\\w+/g)) {
                const range = new Range();
                range.setStart(texts.currentNode, word.index);
                range.setEnd(texts.currentNode, word.index + word[0].length);
                if (new Set([...range.getClientRects()].map(({top}) => top)).size > 1) broken.push(word[0]);
              }
            }
            return broken;""";

    /** Adds a long notice to each overview. */
    private static final String WARN = """
            const original = window.fetch;
            window.fetch = async (...request) => {
              const answer = await original(...request);
              if (!request[0].endsWith("overview")) return answer;
              const overview = await answer.json();
              const message = "The saved state could not be written. ".repeat(8);
              return Response.json({...overview, notices: [{subject: "", message, time: overview.now, count: 1}]});
            };
            document.dispatchEvent(new Event("visibilitychange"));""";

    @Test
    void everyViewFitsInBothThemes() throws IOException {
        int width = screen == Screen.PHONE ? 320 : screen.width;
        page.resize(width, screen.height);
        open("");
        Map<String, String> views = new TreeMap<>(Map.ofEntries(
                Map.entry("map", ".sensors .row"),
                Map.entry("events", ".day"),
                Map.entry("events?id=1", ".gauge"),
                Map.entry("events?tab=commands", ".command"),
                Map.entry("events?tab=why-not", ".vertex"),
                Map.entry("sensors", ".with-curve"),
                Map.entry("sensors?id=Air_Bay1_North", ".timeline .curve"),
                Map.entry("rules", "[aria-label='Rule sets'] .row"),
                Map.entry("rules?id=greenhouse", ".verdict"),
                Map.entry("rules?id=greenhouse&tab=form", ".slot"),
                Map.entry("rules?id=greenhouse&tab=try", ".segments"),
                Map.entry("rules?id=greenhouse&tab=status", "table")));
        for (Map.Entry<String, String> view : views.entrySet()) {
            page.run("location.hash = '#/' + arguments[0]", view.getKey());
            eventually(
                    () -> assertThat(page.find(view.getValue()).isDisplayed()).isTrue());
            assertThat(page.run(OVERFLOWING, width))
                    .as("what overflows in %s", view)
                    .isEqualTo(List.of());
            assertThat(page.run(BROKEN))
                    .as("the words that are broken in %s", view)
                    .isEqualTo(List.of());
            photograph(view.getKey());
        }
    }

    @Test
    void theDialogsAndTheManualFitInBothThemes() throws IOException {
        open("rules?id=greenhouse");
        page.awaitText(".problems", "Language manual");
        String manual = page.find(".problems a").getDomProperty("href");
        for (String button : List.of("Enabled", "Delete")) {
            page.press(button);
            page.awaitText("dialog", "Its rules stop");
            fitsAndIsPhotographed("dialog " + button);
            page.press("Close");
        }
        open("rules");
        page.press("New rule set");
        eventually(() -> assertThat(page.count(".templates button")).isGreaterThan(1));
        fitsAndIsPhotographed("dialog recipes");
        page.open(manual);
        page.awaitText("body", "Sensors and zones");
        fitsAndIsPhotographed("manual");
    }

    private void fitsAndIsPhotographed(String name) throws IOException {
        assertThat(page.run(OVERFLOWING, screen.width))
                .as("what overflows in %s", name)
                .isEqualTo(List.of());
        photograph(name);
    }

    private void photograph(String name) throws IOException {
        for (String theme : List.of("dark", "light")) {
            page.preferTheme(theme);
            page.screenshot(name.replaceAll("\\W+", "-") + "-" + screen + "-" + theme);
        }
    }

    @Test
    void theThemeButtonFollowsTheTheme() {
        page.preferTheme("light");
        open("rules");
        eventually(() -> assertThat(page.count("[aria-label='Switch to dark']")).isOne());
        page.preferTheme("dark");
        assertThat(page.count("[aria-label='Switch to light']")).isOne();
        page.press("Switch to light");
        page.press("Switch to dark");
        page.preferTheme("light");
        assertThat(page.count("[aria-label='Switch to dark']")).isOne();
    }

    @Test
    void aWarningLeavesTheNavigationOnTheScreen() {
        open("rules");
        page.awaitText(".list", "Greenhouse");
        page.run(WARN);
        page.awaitText(".health", "could not be written");
        assertThat(page.run(OVERFLOWING, screen.width)).isEqualTo(List.of());
        page.press("Sensors");
        page.awaitText(".list", "sensors");
    }
}
