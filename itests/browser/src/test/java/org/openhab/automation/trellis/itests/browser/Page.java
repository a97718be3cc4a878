package org.openhab.automation.trellis.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The Trellis page in a browser. Each step waits for what it needs. */
final class Page implements AutoCloseable {
    private final ChromeDriver driver;

    Page(String host) {
        driver = Chromium.start(host);
    }

    static void eventually(ThrowingRunnable step) {
        await().atMost(Duration.ofSeconds(30))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(40))
                .pollInSameThread()
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(step);
    }

    /** Loads the page afresh, also if only the part after # differs. */
    void open(String address) {
        driver.get("about:blank");
        driver.get(address);
    }

    void reload() {
        driver.navigate().refresh();
    }

    void back() {
        driver.navigate().back();
    }

    /** Clicks the visible link, button or label that has this text or name, once it is enabled. */
    void press(String name) {
        By control = By.xpath("(//a|//button|//label|//summary)[not(@disabled)][@aria-label='" + name
                + "' or descendant-or-self::*/text()[normalize-space()='" + name + "']]");
        eventually(() -> {
            List<WebElement> shown = driver.findElements(control).stream()
                    .filter(WebElement::isDisplayed)
                    .toList();
            assertThat(shown).as("controls named '%s'", name).isNotEmpty();
            click(shown.get(shown.size() - 1));
        });
    }

    /** A control at the bottom of a phone's screen would be under the navigation. */
    void click(WebElement control) {
        run("arguments[0].scrollIntoView({block: 'center'})", control);
        control.click();
    }

    void choose(String select, String option) {
        eventually(() ->
                find(select).findElement(By.xpath("option[.='" + option + "']")).click());
    }

    /** Clicks the map, so many pixels right of its middle and below it. */
    void clickMap(int right, int down) {
        run("document.querySelector('canvas').scrollIntoView({block: 'center'})");
        actions().moveToElement(find("canvas"), right, down).click().perform();
    }

    /** Calls the API as another tab would: with fields by POST, and without by GET. */
    JsonNode call(String route, Map<String, ?> fields) {
        return new ObjectMapper().valueToTree(run("""
                const [route, fields] = arguments;
                const post = Object.keys(fields).length > 0 ? {method: "POST", body: JSON.stringify(fields)} : {};
                return fetch("/rest/trellis/" + route, post).then((answer) => answer.json());""", route, fields));
    }

    String editorText() {
        return (String) run("return arguments[0].textContent", inEditor(".cm-content"));
    }

    void fill(String selector, String text) {
        eventually(() -> find(selector).sendKeys(Keys.chord(shortcutKey(), "a"), text));
    }

    /** Waits for the text, and returns all that the element says. */
    String awaitText(String selector, String... texts) {
        eventually(() -> assertThat(find(selector).getText()).contains(texts));
        return find(selector).getText();
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    int count(String selector) {
        return driver.findElements(By.cssSelector(selector)).size();
    }

    /** An element in the editor's shadow tree. */
    WebElement inEditor(String selector) {
        return find(".editor").getShadowRoot().findElement(By.cssSelector(selector));
    }

    /** Replaces the editor's text. */
    void paste(String xml) {
        eventually(() -> inEditor(".cm-content").sendKeys(Keys.chord(shortcutKey(), "a")));
        run("""
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", arguments[1]);
                arguments[0].dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));""", inEditor(".cm-content"), xml);
    }

    Actions actions() {
        return new Actions(driver, Duration.ofMillis(30));
    }

    /** Runs a script, and waits for its result if that is a promise. */
    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    void resize(Screen screen) {
        resize(screen.width, screen.height);
    }

    /** A narrow screen is a phone's: it is touched, and a page that is too wide makes it zoom out. */
    void resize(int width, int height) {
        boolean phone = width <= Screen.PHONE.width;
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", phone));
        driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
    }

    void preferTheme(String theme) {
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", theme))));
        // The page hears of the change with its next frame.
        run("return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
    }

    /** Script errors and breaches of the content security policy since the last call. Refused calls are not errors. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("the server responded with a status of 4"))
                .toList();
    }

    void screenshot(String name) throws IOException {
        Files.write(Path.of("target", name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
    }

    @Override
    public void close() {
        driver.quit();
    }

    private static Keys shortcutKey() {
        return System.getProperty("os.name").startsWith("Mac") ? Keys.COMMAND : Keys.CONTROL;
    }
}
