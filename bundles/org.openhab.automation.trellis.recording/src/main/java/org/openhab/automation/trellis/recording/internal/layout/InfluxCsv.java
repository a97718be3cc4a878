package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;

/**
 * InfluxDB's annotated CSV. A series is named by its {@code item} or {@code entity_id} tag, or the tag that the user
 * names, or else its measurement; {@code _<field>} is added unless the field is {@code value}. Rules may also name a
 * series by its field alone.
 */
final class InfluxCsv implements Table {
    private static final Columns COLUMNS = Columns.fixed(null, ColumnRole.SOURCE, ColumnRole.VALUE);
    private static final List<String> NAMING_COLUMNS = List.of("item", "entity_id", "_measurement");
    private static final int MAX_ERROR_LENGTH = 300;

    private final CsvFile file;
    private final Hints hints;

    InfluxCsv(CsvFile file, Hints hints) {
        this.file = file;
        this.hints = hints;
    }

    static boolean recognises(CsvFile file) {
        return file.sample().stream().map(Line::cells).anyMatch(cells -> isHeader(cells) || isError(cells));
    }

    private static boolean isHeader(List<String> cells) {
        return cells.contains("_time") && cells.contains("_value");
    }

    /** The header of the table with which the server ends a query that failed. */
    private static boolean isError(List<String> cells) {
        return cells.equals(List.of("", "error", "reference")) || cells.equals(List.of("error", "reference"));
    }

    @Override
    public String layout() {
        return "InfluxDB CSV";
    }

    @Override
    public void scan(Rows rows) throws IOException {
        file.forEach(new Scan(rows));
    }

    private final class Scan implements Grid.Lines {
        private final Rows rows;
        private final Map<String, Map<String, String>> tagsBySource = new HashMap<>();
        private List<String> header = List.of();
        private List<String> defaults = List.of();
        private boolean inData;

        Scan(Rows rows) {
            this.rows = rows;
        }

        @Override
        public boolean accept(Line record) throws IOException {
            List<String> cells = record.cells();
            long line = record.number();
            boolean annotation = cells.get(0).startsWith("#");
            if (annotation || isHeader(cells) || isError(cells)) {
                defaults = cells.get(0).equals("#default") ? cells : inData ? List.of() : defaults;
                header = annotation ? List.of() : cells;
                inData = false;
                return true;
            }
            inData = true;
            if (isError(header)) {
                throw new IOException("the export is not whole. On line " + line + ", InfluxDB says: "
                        + BadCell.quote(cell(cells, "error"), MAX_ERROR_LENGTH));
            }
            if (header.isEmpty()) {
                rows.unreadable(line, "the row is not below a header with _time and _value");
                return true;
            }
            file.check(record, header.size());
            if (cells.size() != header.size()) {
                rows.unreadable(line, "the row has " + cells.size() + " cells, but the header " + header.size());
            } else {
                rows.row(new Row(
                        COLUMNS, List.of(cell(cells, "_time"), source(cells, line), cell(cells, "_value")), line));
            }
            return true;
        }

        private String source(List<String> cells, long line) throws IOException {
            String column = hints.sourceColumn();
            if (column != null && !header.contains(column)) {
                if (hints.alone()) {
                    throw Columns.noColumn(column, Heading.ofAll(header));
                }
                column = null;
            }
            for (int i = 0; column == null && i < NAMING_COLUMNS.size(); i++) {
                column = cell(cells, NAMING_COLUMNS.get(i)).isEmpty() ? null : NAMING_COLUMNS.get(i);
            }
            String field = cell(cells, "_field");
            String name = column == null ? field : cell(cells, column);
            String source = column == null || field.isEmpty() || field.equals("value") ? name : name + "_" + field;
            boolean byField = !hints.needed().test(source) && hints.needed().test(field);
            if (byField || ("_measurement".equals(column) && hints.needed().test(source))) {
                checkOneSeries(byField ? field : source, cells, line);
            }
            return byField ? field : source;
        }

        /** A name that comes from no tag must not merge series that their tags tell apart. */
        private void checkOneSeries(String source, List<String> cells, long line) throws IOException {
            Map<String, String> tags = new TreeMap<>();
            for (String column : header) {
                if (column.equals("_measurement") || !column.matches("|_.*|result|table")) {
                    tags.put(column, cell(cells, column));
                }
            }
            Map<String, String> first = tagsBySource.computeIfAbsent(source, key -> tags);
            for (Map.Entry<String, String> tag : tags.entrySet()) {
                if (!tag.getValue().equals(first.getOrDefault(tag.getKey(), tag.getValue()))) {
                    throw new IOException(
                            "on line " + line + ", a second series would be the source " + BadCell.quote(source)
                                    + ". Give --source-column " + tag.getKey() + " to tell them apart.");
                }
            }
        }

        private String cell(List<String> cells, String column) {
            int index = header.indexOf(column);
            if (index < 0 || index >= cells.size()) {
                return "";
            }
            return cells.get(index).isEmpty() && index < defaults.size() ? defaults.get(index) : cells.get(index);
        }
    }
}
