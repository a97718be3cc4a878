package org.openhab.automation.trellis.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;

/** What is said of a recording with no rule, and the warnings that depend on no layout. */
class InspectionTest {
    @Test
    void listsEachSourceAndAssumption() throws IOException {
        Inspection inspection = inspect(
                "Date,Air (°F),Fan,Spare\n01.02.2026,50,ON,\n02.02.2026,-9999,OFF,\n03.02.2026,28.5,,", Sample.utc());
        long first = Instant.parse("2026-02-01T00:00:00Z").toEpochMilli();
        long day = Duration.ofDays(1).toMillis();
        assertThat(inspection.sources())
                .containsExactly(
                        new Inspection.Source(
                                "Air",
                                Unit.of("°F"),
                                2,
                                OptionalDouble.of(28.5),
                                OptionalDouble.of(50),
                                Optional.empty(),
                                first,
                                first + 2 * day),
                        new Inspection.Source(
                                "Fan",
                                Unit.NONE,
                                2,
                                OptionalDouble.empty(),
                                OptionalDouble.empty(),
                                Optional.of("ON"),
                                first,
                                first + day));
        assertThat(inspection.notes())
                .flatExtracting(Note::settings)
                .containsExactly(Setting.TIME_COLUMN, Setting.SOURCE_COLUMN, Setting.DATE_FORMAT, Setting.TIMEZONE);
    }

    @Test
    void messagesNameSettingsInTheCallersWords() throws IOException {
        ReadOptions options = Sample.utc().wording(setting -> "the field " + setting.ordinal());
        assertThat(String.join(
                        "",
                        inspect("time,A\n2026-06-13,1\nsoon,2", options)
                                .summary()
                                .lines()))
                .contains("the field 0 changes that", "see the field 1")
                .doesNotContain("--");
        assertThatThrownBy(() -> inspect("time,A\n1/2/2026,1", options))
                .hasMessageContaining("Give the field 1 day-first");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    Date,Slot,A;2026-06-13,1,5;2026-06-13,2,6                  | many rows share one time
                    Date,Stn,A;2026-06-13,a,5;2026-06-14,a,6;2026-06-13,b,6    | start over
                    time,A;2026-06-13,5;2000-01-01,6                           | from 2026-06-13 to 2000-01-01 on line 3
                    Date,A,Taken;2026-06-13,5,14:00                            | 'Taken' looks like part of the time
                    Date,Hours,A;2026-06-13,7,5;2026-06-14,9,5                 | 'Hours' looks like part of the time
                    time,UTC Offset,A;2026-06-13 14:00,-300,5                  | 'UTC Offset' looks like part of the time
                    time,A (°C);2026-06-13,291.5                               | far outside what that unit allows
                    time,A (m³/m³);2026-06-13,31                               | far outside what that unit allows
                    time,A (%);2026-06-13,0.9                                  | If it is a ratio
                    """)
    void warnsOfWhatIsUnlikely(String text, String warning) throws IOException {
        assertThat(inspect(text.replace(';', '\n'), Sample.utc()).notes())
                .filteredOn(Note::warning)
                .singleElement()
                .asString()
                .contains(warning);
    }

    @Test
    void outagesAndForecastsReachOnlyWhatReadsCurrentValues() throws IOException {
        String text = "time,source,value,valid\n2026-06-13,A,UNDEF,\n2026-06-13,B,,yes\n2026-06-14,A,2,2026-06-15\n";
        Needs needs = new Needs(
                Set.of("A", "B"),
                Set.of(),
                Set.of(),
                Set.of(),
                Map.of("A", new Needs.Use(Value.MISSING, Unit.NONE, true)),
                Set.of());
        long start = Instant.parse("2026-06-13T00:00:00Z").toEpochMilli();
        long day = Duration.ofDays(1).toMillis();
        assertThat(Sample.of(List.of(Sample.input(text)), needs, Sample.utc()).readings())
                .containsExactly(
                        new Reading(start, "A", Value.MISSING),
                        Reading.forecast(start + day, "A", start + 2 * day, new Value.Quantity(2, Unit.NONE)));
    }

    private static Inspection inspect(String text, ReadOptions options) throws IOException {
        return Inspection.of(List.of(Sample.input(text)), options);
    }
}
