package org.openhab.automation.trellis.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.web.http.Response;

class AssetsTest {
    @Test
    void thePageMayLoadOnlyItsOwnFiles() {
        Response page = Assets.get("");

        assertThat(page.headers().get("Content-Security-Policy"))
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe", "*", "http", "data:");
        Matcher references =
                Pattern.compile("(?:src|href)=\"([^\"]*)\"").matcher(new String(page.body(), StandardCharsets.UTF_8));
        assertThat(references.results().map(reference -> Assets.get(reference.group(1))
                        .status()))
                .containsExactly(200, 200, 200);
    }

    @Test
    void aDrawingMayColourItselfButRunsNoScript() {
        assertThat(Assets.get("manual-relations.svg").headers())
                .containsEntry("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'");
    }

    @Test
    void nothingElseInTheBundleIsServed() {
        assertThat(List.of("../Api.class", "../page/page.js", "/page.js", "missing.js", "page.js/"))
                .allMatch(path -> Assets.get(path).status() == 404);
    }

    @Test
    void theManualIsServedWithAllThatItLinksTo() {
        String manual = new String(Assets.get("manual-language.html").body(), StandardCharsets.UTF_8);

        assertThat(manual).contains("<h2 id=\"sensors-and-zones\">", "<table>");
        assertThat(Pattern.compile("(?:src|href)=\"(?!https:)([^\"#]+)")
                        .matcher(manual)
                        .results()
                        .map(link -> link.group(1)))
                .hasSizeGreaterThan(2)
                .allMatch(path -> Assets.get(path).status() == 200);
    }

    @Test
    void everyRecipeIsATemplate() throws IOException {
        List<String> templates =
                new ObjectMapper().readTree(Assets.get("templates.json").body()).findValuesAsText("xml");

        List<String> recipes = new ArrayList<>();
        try (Stream<Path> folders = Files.list(Path.of(System.getProperty("trellis.root"), "examples/cookbook"))) {
            for (Path folder : folders.filter(Files::isDirectory).toList()) {
                recipes.add(Files.readString(folder.resolve("rules.xml")));
            }
        }
        assertThat(templates).isNotEmpty().containsExactlyInAnyOrderElementsOf(recipes);
    }
}
