package org.openhab.automation.trellis.recording;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;
import org.openhab.automation.trellis.recording.internal.cell.TimeReader;
import org.openhab.automation.trellis.recording.internal.cell.UnitText;
import org.openhab.automation.trellis.recording.internal.layout.ColumnRole;
import org.openhab.automation.trellis.recording.internal.layout.Columns;
import org.openhab.automation.trellis.recording.internal.layout.Heading;
import org.openhab.automation.trellis.recording.internal.layout.Row;
import org.openhab.automation.trellis.recording.internal.layout.Table;

/** Turns the rows of one table into readings. */
final class RowReader implements Table.Rows {
    private static final int PROGRESS_ROWS = 1 << 14;
    private static final Set<String> SWITCH_STATES = Set.of("ON", "OFF", "OPEN", "CLOSED", "UP", "DOWN");
    private static final List<String> SWITCH = List.of("OFF", "ON");
    private static final List<String> CONTACT = List.of("CLOSED", "OPEN");
    private static final Map<String, List<String>> STORED_STATES =
            Map.of("ON", SWITCH, "OFF", SWITCH, "OPEN", CONTACT, "CLOSED", CONTACT);

    private final String file;
    private final Table table;
    private final ReadOptions options;
    private final SourceNames sources;
    private final Tally tally;
    private final Sink readings;
    private final Consumer<String> notes;
    private final TimeReader times;
    private final TimeReader validTimes;
    private final CellValues values;
    private final Places places;
    /** The file, with the sheet where several are read. */
    private String part;

    private @Nullable ColumnBinding binding;
    private @Nullable String firstFailure;
    private boolean storedStatesNoted;
    private long rows;
    private long readableRows;

    @FunctionalInterface
    interface Sink {
        void add(Reading reading) throws IOException;
    }

    RowReader(String file, Table table, ReadOptions options, SourceNames sources, Tally tally, Sink readings) {
        this.file = file;
        part = file;
        this.table = table;
        this.options = options;
        this.sources = sources;
        this.tally = tally;
        this.readings = readings;
        notes = tally.notes(file);
        times = options.times(
                cell -> table.scan(row -> cell.accept(row.time(), row.line())), notes, tally.warnings(file));
        validTimes = options.times(
                cell -> table.scan(row -> cell.accept(row.cell(ColumnRole.VALID), row.line())),
                notes,
                tally.warnings(file));
        values = options.values(table, notes);
        places = new Places(table, values);
    }

    void read() throws IOException {
        table.scan(this);
        if (readableRows == 0 && firstFailure != null) {
            throw new IOException("no row can be read. " + firstFailure);
        }
        tally.file(file, table.layout(), rows);
    }

    @Override
    public void row(Row row) throws IOException {
        try {
            if (row.columns().marksOutlier(row)) {
                tally.problem(
                        part, row.line(), BadCell.impossible("the row is marked as an outlier: visible is false"));
            } else {
                read(row);
            }
        } catch (BadCell e) {
            boolean first = firstFailure == null;
            unreadable(row.line(), e.reason());
            if (first) {
                firstFailure += ". " + row.columns().listed();
            }
            return;
        }
        readableRows++;
        countRow();
    }

    @Override
    public void unreadable(long line, String reason) {
        if (firstFailure == null) {
            firstFailure = "On line " + line + ", " + reason;
        }
        tally.problem(part, line, BadCell.unreadable(reason));
        countRow();
    }

    @Override
    public void sheet(String name) {
        part = file + "[" + BadCell.quote(name) + "]";
    }

    private void countRow() {
        if (++rows % PROGRESS_ROWS == 0) {
            options.progress().accept(tally.rowsOfEarlierFiles() + rows);
        }
    }

    private void read(Row row) throws BadCell, IOException {
        Columns columns = row.columns();
        ColumnBinding bound = bind(row);
        String name = row.columns().sourceOf(row);
        long time = times.read(row.time(), name, row.zone());
        if (name.isEmpty() && columns.shape() != Columns.Shape.WIDE) {
            throw BadCell.unreadable("the row names no source");
        }
        if (columns.shape() == Columns.Shape.LONG) {
            offer(bound, row, time, sources.named(name), columns.index(ColumnRole.VALUE));
            takeAttributes(bound, row, time, name);
            return;
        }
        SourceNames.Source[] ofColumns = bound.sourcesOf(name);
        if (Places.hasPlace(row)) {
            SourceNames.Source device = bound.positionOf(name);
            boolean hasOwnValue =
                    Arrays.asList(ofColumns).contains(device) && !CellValues.isAbsent(row.cell(ColumnRole.VALUE));
            if (!hasOwnValue) {
                take(bound, row, time, device, -1);
            }
        }
        for (int i = 0; i < ofColumns.length; i++) {
            offer(bound, row, time, ofColumns[i], bound.valueColumns()[i]);
        }
    }

    /** The further columns of a long row are sources only where they have a value, as few entities have each. */
    private void takeAttributes(ColumnBinding bound, Row row, long time, String entity) throws BadCell, IOException {
        for (int column : bound.valueColumns()) {
            if (column != row.columns().index(ColumnRole.VALUE) && !CellValues.isAbsent(row.cell(column))) {
                take(
                        bound,
                        row,
                        time,
                        sources.named(entity + "_"
                                + row.columns().headings().get(column).name()),
                        column);
            }
        }
    }

    private ColumnBinding bind(Row row) {
        if (binding == null || binding.columns() != row.columns()) {
            if (binding == null && row.columns().shape() == Columns.Shape.WIDE) {
                checkSourceColumn(row);
            }
            row.columns()
                    .timeColumns()
                    .forEach(column ->
                            times.heed(row.columns().headings().get(column).written()));
            binding = new ColumnBinding(row.columns(), sources);
        }
        return binding;
    }

    /** Spots a table without the source column: one that the user named, or that the rules seem to expect. */
    private void checkSourceColumn(Row row) {
        String given = options.sourceColumn();
        if (given != null) {
            notes.accept("it has no column " + BadCell.quote(given) + ", so each of its columns is a source");
            return;
        }
        List<Heading> headings = row.columns().headings();
        Needs needs = sources.needs();
        Set<String> names = headings.stream().map(Heading::name).collect(Collectors.toSet());
        if (!Collections.disjoint(names, needs.sources())) {
            return;
        }
        Set<String> devices = needs.sources().stream()
                .map(source -> source.contains("_") ? source.substring(0, source.lastIndexOf('_')) : source)
                .collect(Collectors.toSet());
        boolean expected = !Collections.disjoint(names, needs.emptyGroups())
                || needs.sources().stream().anyMatch(name -> names.contains(name.substring(name.lastIndexOf('_') + 1)))
                || row.cells().stream()
                        .anyMatch(cell ->
                                devices.contains(cell) || needs.sources().contains(cell));
        if (expected) {
            notes.accept("if a column names the device of each row, give it with --source-column");
        }
    }

    private void offer(ColumnBinding bound, Row row, long time, SourceNames.Source source, int column)
            throws IOException {
        if (!CellValues.isAbsent(row.cell(column))) {
            take(bound, row, time, source, column);
        } else if (source.needed) {
            miss(row, time, source, column);
        }
    }

    private boolean isNumeric(SourceNames.Source source, Row row, int column) {
        return !(source.use.comparedWith() instanceof Value.Text)
                && (source.hasNumbers
                        || source.use.comparedWith() instanceof Value.Quantity
                        || !unit(row, column).isBare());
    }

    private void miss(Row row, long time, SourceNames.Source source, int column) throws IOException {
        tally.absent();
        // A blank in a wide row only says that other sources were read then.
        boolean update =
                row.columns().shape() == Columns.Shape.LONG || !row.cell(column).isEmpty();
        if (update && source.use.current() && !isForecast(row)) {
            tally.span(time);
            readings.add(new Reading(time, source.name, Value.MISSING));
        }
    }

    /** Takes the reading in a column, or with -1 the row's position. */
    private void take(ColumnBinding bound, Row row, long time, SourceNames.Source source, int column)
            throws IOException {
        if (!source.needed) {
            tally.unused(time);
            return;
        }
        try {
            Value place = places.of(row);
            Value written = column < 0 ? place : values.read(row.cell(column), unit(row, column), row.line());
            Value value = written instanceof Value.Quantity number ? meaning(number, row, column, source) : written;
            if (value instanceof Value.Missing) {
                tally.absent();
                return;
            }
            if (CellValues.standsForNoNumber(value) && isNumeric(source, row, column)) {
                miss(row, time, source, column);
                return;
            }
            boolean guess = !row.cell(ColumnRole.GUESS).isEmpty();
            if (guess) {
                notes.accept(
                        "openHAB's guesses that a device answered are readings only of sensors with optimistic=\"true\"");
            }
            if (isForecast(row)) {
                long valid = validTimes.read(row.cell(ColumnRole.VALID), source.name, row.zone());
                readings.add(Reading.forecast(time, source.name, valid, value));
                source.statistics.addForecast(time, part);
            } else {
                readings.add(new Reading(time, source.name, value, confidence(row), place, fields(bound, row), guess));
                source.statistics.addTime(time, part, row.line());
            }
            if (value instanceof Value.Quantity number && written instanceof Value.Quantity cell) {
                source.statistics.addNumber(number, cell.amount(), row.line());
            } else {
                source.statistics.addOther(value);
            }
            checkKind(source, value, row.line());
        } catch (BadCell e) {
            tally.problem(part, row.line(), e.about(source.name));
            return;
        }
        if (tally.kept(time) > options.limits().readings() && !sources.takesAll()) {
            throw new IOException(String.format(
                    Locale.ROOT,
                    "it has more than the limit of %,d readings",
                    options.limits().readings()));
        }
    }

    /** In other tables a column of this name holds flags. */
    private static boolean isForecast(Row row) {
        String valid = row.cell(ColumnRole.VALID);
        return !valid.isEmpty() && TimeReader.isDateOrEpoch(valid);
    }

    /** A number is scaled as its legend says. Databases store a switch or a contact as 1 and 0. */
    private Value meaning(Value.Quantity number, Row row, int column, SourceNames.Source source) {
        List<String> states = source.use.comparedWith() instanceof Value.Text text
                ? STORED_STATES.get(text.text().toUpperCase(Locale.ROOT))
                : null;
        if (states != null && number.unit().isBare() && (number.amount() == 0 || number.amount() == 1)) {
            if (!storedStatesNoted) {
                storedStatesNoted = true;
                notes.accept("1 and 0 were read as ON and OFF, or OPEN and CLOSED, where the rules compare with those");
            }
            return new Value.Text(states.get((int) number.amount()));
        }
        return row.columns().headings().get(column).coding().decode(number);
    }

    private Unit unit(Row row, int column) {
        String symbol = column == row.columns().index(ColumnRole.VALUE) ? row.cell(ColumnRole.UNIT) : "";
        if (symbol.isEmpty()) {
            return row.columns().headings().get(column).unit();
        }
        Optional<Unit> unit = Unit.parse(symbol).or(() -> UnitText.parse(symbol));
        if (unit.isEmpty()) {
            notes.accept("the unit " + BadCell.quote(symbol) + " is not known, so its numbers were read without one");
        }
        return unit.orElse(Unit.NONE);
    }

    private double confidence(Row row) throws BadCell, IOException {
        String cell = row.cell(ColumnRole.CONFIDENCE);
        if (CellValues.isAbsent(cell)) {
            return Reading.UNSTATED;
        }
        Unit heading = row.columns()
                .headings()
                .get(row.columns().index(ColumnRole.CONFIDENCE))
                .unit();
        if (values.read(cell, heading, row.line()) instanceof Value.Quantity number) {
            boolean percent = number.unit().symbol().equals("%");
            double chance = percent ? number.amount() / 100 : number.amount();
            if (chance >= 0 && chance <= 1 && (percent || number.unit().equals(Unit.NONE))) {
                return chance;
            }
            throw BadCell.impossible("the confidence " + BadCell.quote(cell) + " is not from 0 to 1, or a percentage");
        }
        throw BadCell.unreadable("the confidence " + BadCell.quote(cell) + " is not a number");
    }

    private Map<String, Value> fields(ColumnBinding bound, Row row) throws BadCell, IOException {
        if (bound.fieldColumns().isEmpty()) {
            return Map.of();
        }
        Map<String, Value> fields = new HashMap<>();
        for (Map.Entry<String, Integer> field : bound.fieldColumns().entrySet()) {
            Value value = values.read(row.cell(field.getValue()), unit(row, field.getValue()), row.line());
            if (!(value instanceof Value.Missing)) {
                fields.put(field.getKey(), value);
            }
        }
        return fields;
    }

    /** Text among a sensor's numbers may be meant, so it is kept; more often it is a slip, so it is pointed out. */
    private void checkKind(SourceNames.Source source, Value value, long line) {
        boolean wasMixed = source.hasNumbers && source.oddValue != null;
        if (value instanceof Value.Quantity) {
            source.hasNumbers = true;
        } else if (source.oddValue == null
                && !(value instanceof Value.Text text && SWITCH_STATES.contains(text.text()))) {
            source.oddValue = BadCell.quote(Values.display(value)) + " on line " + line;
        }
        if (!wasMixed && source.hasNumbers && source.oddValue != null) {
            notes.accept(BadCell.quote(source.name) + " has numbers, but " + source.oddValue + " is not one");
        }
    }
}
