package org.openhab.automation.trellis.recording;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;
import org.openhab.automation.trellis.recording.internal.cell.Cells;
import org.openhab.automation.trellis.recording.internal.cell.DecimalMark;
import org.openhab.automation.trellis.recording.internal.cell.TimeFormat;
import org.openhab.automation.trellis.recording.internal.cell.TimeReader;
import org.openhab.automation.trellis.recording.internal.layout.ColumnRole;
import org.openhab.automation.trellis.recording.internal.layout.Hints;
import org.openhab.automation.trellis.recording.internal.layout.Table;

/** What the user says about the inputs. Each setter returns this object. */
public final class ReadOptions {
    private final ZoneId zone;
    private TimeFormat timeFormat = new TimeFormat.Usual(null);
    private boolean counted;
    private @Nullable String timeColumn;
    private @Nullable String sourceColumn;
    private @Nullable String sheet;
    private List<String> columns = List.of();
    private Function<Setting, String> wording = Setting::flag;
    private @Nullable DecimalMark decimalMark;
    private @Nullable Input positions;
    private Charset encoding = StandardCharsets.UTF_8;
    private Limits limits = Limits.DEFAULT;
    private LongConsumer progress = rows -> {};

    private ReadOptions(ZoneId zone) {
        this.zone = zone;
    }

    /** The defaults, with times that have no offset in this zone. */
    public static ReadOptions in(ZoneId zone) {
        return new ReadOptions(zone);
    }

    /**
     * How times are written: {@code day-first}, {@code month-first}, {@code year-first}, {@code seconds}, {@code milliseconds}, {@code
     * spreadsheet}, or a {@link DateTimeFormatter} pattern.
     *
     * @throws IllegalArgumentException with a message for the user, if it is none of these
     */
    public ReadOptions dateFormat(String format) {
        timeFormat = TimeFormat.of(format);
        counted = false;
        return this;
    }

    /** The time column holds a counter: 1 is at {@code start}, and each step takes {@code period} milliseconds. */
    public ReadOptions counter(long period, long start) {
        if (period <= 0) {
            throw new IllegalArgumentException("The period must be longer than 0.");
        }
        timeFormat = new TimeFormat.Count(start - period, period);
        counted = true;
        return this;
    }

    /** The column with the time, or those with its parts from the year down, with commas between them. */
    public ReadOptions timeColumn(String name) {
        timeColumn = name;
        return this;
    }

    /** A row's values belong to the sources {@code <name>_<column>}, and its coordinates to {@code <name>}. */
    public ReadOptions sourceColumn(String name) {
        sourceColumn = name;
        return this;
    }

    /** Names for the first columns of a table that has no header, or of the only one. A blank leaves a column as it is. */
    public ReadOptions columns(List<String> names) {
        columns = List.copyOf(names);
        return this;
    }

    /** The sheet to read of a workbook, or several between commas. */
    public ReadOptions sheet(String name) {
        sheet = name;
        return this;
    }

    /** What notes, problems and refusals call each setting, in sentences such as "Give … day-first". */
    public ReadOptions wording(Function<Setting, String> names) {
        wording = names;
        return this;
    }

    /** A point or a comma. */
    public ReadOptions decimalMark(char mark) {
        if (mark != '.' && mark != ',') {
            throw new IllegalArgumentException("The decimal mark must be . or ,");
        }
        decimalMark = mark == '.' ? DecimalMark.POINT : DecimalMark.COMMA;
        return this;
    }

    /** A table of where the sensors are. */
    public ReadOptions positions(Input table) {
        positions = table;
        return this;
    }

    /** The encoding of inputs; a table's byte-order mark overrides it. */
    public ReadOptions encoding(Charset charset) {
        encoding = charset;
        return this;
    }

    public ReadOptions limits(Limits newLimits) {
        limits = newLimits;
        return this;
    }

    /** Is told now and then how many rows have been read. */
    public ReadOptions progress(LongConsumer listener) {
        progress = listener;
        return this;
    }

    /**
     * Reads one time, such as a user types for the end of a replay.
     *
     * @throws IllegalArgumentException with a message for the user, if it is no time or an ambiguous one
     */
    public long parseTime(String text) {
        try {
            return new TimeReader(
                            new TimeFormat.Usual(null), zone, cell -> cell.accept(text, 1), note -> {}, warning -> {})
                    .read(text.strip(), "", null);
        } catch (BadCell | IOException e) {
            throw new IllegalArgumentException(
                    BadCell.quote(text) + " is not a time such as 2026-06-01T12:00 or 2026-06-01T12:00:00Z.", e);
        }
    }

    TimeReader times(Cells all, Consumer<String> notes, Consumer<String> warnings) {
        return new TimeReader(timeFormat, zone, all, notes, warnings);
    }

    CellValues values(Table table, Consumer<String> notes) {
        Cells all = cell -> table.scan(row -> {
            List<Integer> ofTime = row.columns().timeColumns();
            for (int i = 0; i < row.cells().size(); i++) {
                if (!ofTime.contains(i) && i != row.columns().index(ColumnRole.SOURCE)) {
                    cell.accept(row.cell(i), row.line());
                }
            }
        });
        return new CellValues(decimalMark, table.origin(), zone, all, notes);
    }

    Hints hints(String file, boolean alone, SourceNames sources, Tally tally) {
        return new Hints(
                file,
                zone,
                timeColumn,
                sourceColumn,
                sheet,
                columns,
                counted,
                alone,
                sources.needs().sources()::contains,
                sources.takesAll(),
                cells -> times(cells, note -> {}, warning -> {}),
                tally.notes(file),
                tally.warnings(file));
    }

    /** The message with the user's words for the settings in it. */
    String reword(String message) {
        String reworded = message;
        for (Setting setting : Setting.in(message)) {
            reworded = reworded.replace(setting.flag(), wording.apply(setting));
        }
        return reworded;
    }

    @Nullable
    String sourceColumn() {
        return sourceColumn;
    }

    @Nullable
    Input positions() {
        return positions;
    }

    Charset encoding() {
        return encoding;
    }

    Limits limits() {
        return limits;
    }

    LongConsumer progress() {
        return progress;
    }
}
