package org.openhab.automation.trellis.recording.internal.cell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.LocalDate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files of one day, as they are read on 1 July 2026. */
class DateEvidenceTest {
    private static DateOrder order(String date, String heading) throws IOException {
        return DateEvidence.decide(
                cell -> cell.accept(date + " 10:00", 2),
                DateOrder.statedIn(heading).orElse(null),
                LocalDate.of(2026, 7, 1),
                note -> {});
    }

    @ParameterizedTest
    @CsvSource({
        "25/06/28, Date, YEAR_FIRST",
        "25.06.28, Date, YEAR_FIRST",
        "28/06/25, Date, DAY_FIRST",
        "26/11/25, Date, DAY_FIRST",
        "14/06/25, Date, DAY_FIRST",
        "25/06/25, Date, DAY_FIRST",
        "25.06.22, Date, DAY_FIRST",
        "25/06/22, Date (YY/MM/DD), YEAR_FIRST",
        "25/06/22, Date (dd/mm/yy), DAY_FIRST",
        "01/02/2022, DATE (MM/DD/YYYY), MONTH_FIRST",
        "13/02/2022, DATE (MM/DD/YYYY), DAY_FIRST"
    })
    void theCalendarOrTheHeadingDecides(String date, String heading, DateOrder expected) throws IOException {
        assertThat(order(date, heading)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"25/06/22", "22/06/25", "25-06-14"})
    void twoLikelyYearsAreAskedAbout(String date) {
        assertThatThrownBy(() -> order(date, "Date")).hasMessageContaining("--date-format year-first");
    }
}
