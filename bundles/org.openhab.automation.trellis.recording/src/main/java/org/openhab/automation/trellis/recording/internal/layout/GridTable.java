package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;

/** A long or wide table in a grid: below a header, or with none. */
final class GridTable implements Table {
    private final Header header;
    private final Hints hints;
    private final Columns columns;
    private final Preamble preamble;

    /**
     * What a workbook's other sheets add.
     *
     * @param names those of the columns of the sheets that are read
     * @param remarks lines that count as if they stood above the header
     */
    record Elsewhere(List<String> names, List<Line> remarks) {
        static final Elsewhere NOTHING = new Elsewhere(List.of(), List.of());
    }

    GridTable(Header header, Elsewhere elsewhere, Hints hints) throws IOException {
        this.header = header;
        this.hints = hints;
        preamble = new Preamble(Stream.concat(header.above().stream(), elsewhere.remarks().stream())
                .toList());
        List<Heading> headings = Headings.agreeing(Headings.of(header, hints), elsewhere.names());
        if (header.row() < 0 && hints.columns().isEmpty()) {
            if (!hints.everything()
                    && hints.sourceColumn() == null
                    && headings.stream().map(Heading::name).noneMatch(hints.needed())) {
                throw new IOException("no header was found. Name the columns with --columns, or call them column1,"
                        + " column2 and so on in the rules.");
            }
            hints.notes()
                    .accept("it has no header, so its columns are column1, column2 and so on; --columns changes that");
        }
        columns = Columns.of(headings, header.data(), preamble, hints);
        noteAssumptions();
    }

    private void noteAssumptions() {
        if (hints.everything() && columns.shape() == Columns.Shape.WIDE) {
            hints.notes().accept("each column was read as one source; --source-column changes that");
        }
        header.below().stream()
                .filter(line -> !Headings.isUnitsOrRule(line)
                        && !line.cell(columns.timeColumns().get(0)).isEmpty())
                .forEach(line -> hints.notes().accept("line " + line.number() + " was taken for part of the header"));
        columns.headings().stream()
                .filter(heading -> heading.coding().divisor() != 1)
                .collect(Collectors.groupingBy(
                        heading -> heading.coding().divisor(),
                        Collectors.mapping(Heading::name, Collectors.joining(", "))))
                .forEach((divisor, names) -> hints.notes()
                        .accept("as its legend says, the numbers of " + names + " were divided by " + divisor));
        String traces = columns.headings().stream()
                .filter(heading -> heading.coding().trace())
                .map(Heading::name)
                .collect(Collectors.joining(", "));
        if (!traces.isEmpty()) {
            hints.notes()
                    .accept("as its legend says, -1 in " + traces + " is too little to measure, and was read as 0");
        }
    }

    @Override
    public String layout() {
        return HomeAssistant.wrote(columns)
                ? "Home Assistant history"
                : (columns.shape() == Columns.Shape.LONG ? "long " : "wide ")
                        + header.grid().kind();
    }

    @Override
    public CellValues.Origin origin() {
        return header.grid().origin();
    }

    @Override
    public void scan(Rows rows) throws IOException {
        if (!header.data().isEmpty()) {
            header.grid().forEach(header.row() < 0 ? withNoHeader(rows) : new BelowHeader(rows));
        }
    }

    /** A logger may put records of several kinds in one file, which only their lengths tell apart. */
    private Grid.Lines withNoHeader(Rows rows) {
        Map<Integer, Long> lengths = header.data().stream()
                .collect(Collectors.groupingBy(line -> line.cells().size(), TreeMap::new, Collectors.counting()));
        int usual = lengths.containsKey(hints.columns().size())
                ? hints.columns().size()
                : Collections.max(lengths.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
        long first = header.data().get(0).number();
        return line -> {
            if (line.number() < first) {
                return true;
            }
            if (line.cells().size() == usual || columns.shape() == Columns.Shape.NAMED) {
                header.grid().give(line, columns, rows);
            } else {
                rows.unreadable(
                        line.number(),
                        "the row has " + line.cells().size() + " cells, and others " + usual
                                + ". If a column tells kinds of record apart, give it with --source-column.");
            }
            return true;
        };
    }

    /** Files that were joined end to end repeat their header, and some go on with another table. */
    private final class BelowHeader implements Grid.Lines {
        private final Rows rows;
        private final long first = header.data().get(0).number();
        private final int timeColumn = columns.timeColumns().get(0);
        private final String timeHeading = header.line().cell(timeColumn);
        private final Set<List<String>> repeatable = new HashSet<>();
        private Columns current = columns;

        BelowHeader(Rows rows) {
            this.rows = rows;
            header.grid().sample().subList(0, header.dataRow()).forEach(line -> repeatable.add(line.cells()));
        }

        @Override
        public boolean accept(Line line) throws IOException {
            if (line.number() < first) {
                return true;
            }
            String time = line.cell(timeColumn);
            if (time.isEmpty() || !Character.isDigit(time.charAt(0))) {
                if (line.cells().equals(header.line().cells())) {
                    current = columns;
                } else if (!time.isEmpty() && time.equals(timeHeading)) {
                    current = next(line);
                    return true;
                }
                if (repeatable.contains(line.cells())) {
                    return true;
                }
            }
            header.grid().give(line, current, rows);
            return true;
        }

        private Columns next(Line line) throws IOException {
            if (!header.below().isEmpty() || columns.timeColumns().size() > 1) {
                throw new IOException(
                        "another table begins on line " + line.number() + ". Put it in a file of its own.");
            }
            List<Line> timesOnly = header.data().stream()
                    .map(row -> new Line(
                            row.cells()
                                    .subList(
                                            0,
                                            Math.min(timeColumn + 1, row.cells().size())),
                            0))
                    .toList();
            return Columns.of(Heading.ofAll(line.cells()), timesOnly, preamble, hints);
        }
    }
}
