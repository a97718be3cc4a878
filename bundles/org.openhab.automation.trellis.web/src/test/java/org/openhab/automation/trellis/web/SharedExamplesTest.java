package org.openhab.automation.trellis.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.openhab.automation.trellis.engine.event.Percentage;
import org.openhab.automation.trellis.web.internal.routing.Search;

/** What both Java and the page work out. {@code examples.test.ts} holds the page to the same tables. */
class SharedExamplesTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/search.txt", delimiter = '|')
    void aSearchFindsWordsInAnyOrderAndNumbersWhole(String search, String text, boolean found) {
        assertThat(new Search(search).finds(Stream.of(text))).isEqualTo(found);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/percent.txt", delimiter = '|')
    void aConfidenceHasOneFormat(double probability, String text) {
        assertThat(Percentage.of(probability)).isEqualTo(text);
    }
}
