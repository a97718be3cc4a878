package org.openhab.automation.trellis.recording.internal.layout;

import java.time.ZoneId;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.recording.internal.cell.Cells;
import org.openhab.automation.trellis.recording.internal.cell.TimeReader;

/**
 * What the user has said about one input, and where to say what was assumed of it.
 *
 * @param columns names for the first columns
 * @param counted whether the time column holds a counter
 * @param alone whether this is the only file, which must then have the source column and the sheet
 * @param needed whether the rules use a source of this name
 * @param everything whether every source is wanted, whatever its name
 * @param times reads such cells as the user has asked, and says nothing
 */
public record Hints(
        String file,
        ZoneId zone,
        @Nullable String timeColumn,
        @Nullable String sourceColumn,
        @Nullable String sheet,
        List<String> columns,
        boolean counted,
        boolean alone,
        Predicate<String> needed,
        boolean everything,
        Function<Cells, TimeReader> times,
        Consumer<String> notes,
        Consumer<String> warnings) {
    /** For a look at a table that may not be read. */
    Hints quiet() {
        return new Hints(
                file,
                zone,
                timeColumn,
                sourceColumn,
                sheet,
                columns,
                counted,
                alone,
                needed,
                everything,
                times,
                note -> {},
                warning -> {});
    }

    /** For a look at a table that may call its time something else. */
    Hints withoutTimeColumn() {
        return new Hints(
                file,
                zone,
                null,
                sourceColumn,
                sheet,
                columns,
                false,
                alone,
                needed,
                everything,
                times,
                notes,
                warnings);
    }
}
