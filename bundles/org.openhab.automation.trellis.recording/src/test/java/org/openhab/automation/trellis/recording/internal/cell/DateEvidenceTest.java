package org.openhab.automation.trellis.recording.internal.cell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files of one day. */
class DateEvidenceTest {
    private final List<String> warnings = new ArrayList<>();

    private DateOrder order(String date, String heading) throws IOException {
        return DateEvidence.decide(
                cell -> cell.accept(date + " 10:00", 2),
                DateOrder.statedIn(heading).orElse(null),
                note -> {},
                warnings::add);
    }

    @ParameterizedTest
    @CsvSource({
        "28/06/25, Date, DAY_FIRST",
        "14/06/25, Date, DAY_FIRST",
        "25/06/25, Date, DAY_FIRST",
        "25.06.22, Date, DAY_FIRST",
        "25/06/22, Date (YY/MM/DD), YEAR_FIRST",
        "25/06/22, Date (dd/mm/yy), DAY_FIRST",
        "01/02/2022, DATE (MM/DD/YYYY), MONTH_FIRST",
        "13/02/2022, DATE (MM/DD/YYYY), DAY_FIRST"
    })
    void anUnlikelyYearOrTheHeadingDecides(String date, String heading, DateOrder expected) throws IOException {
        assertThat(order(date, heading)).isEqualTo(expected);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aYearLastThatIsALittleNewerIsTakenWithAWarning() throws IOException {
        assertThat(order("22/06/25", "Date")).isEqualTo(DateOrder.DAY_FIRST);
        assertThat(warnings).singleElement().asString().contains("as 2025", "may be of 2022");
    }

    @ParameterizedTest
    @ValueSource(strings = {"25/06/22", "25/06/28", "25.06.28", "25-06-14"})
    void twoLikelyYearsAreAskedAbout(String date) {
        assertThatThrownBy(() -> order(date, "Date")).hasMessageContaining("--date-format year-first");
    }
}
