package org.openhab.automation.trellis.recording.internal.layout;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.cell.ZoneText;

/**
 * JSON that has an array for each column, as weather services give it: {@code {"hourly": {"time": […], "rain": […]}}}.
 * The times come first. An object such as {@code hourly_units}, and {@code utc_offset_seconds}, count for what follows.
 */
final class JsonColumns implements Table {
    private static final Pattern TIMES = Pattern.compile("\"time\"\\s*:\\s*\\[");
    /** The times wait in memory for the columns after them. */
    private static final int MAX_TIMES = 1_000_000;

    private static final int MAX_TIME_LENGTH = 40;

    private final Content content;

    JsonColumns(Content content) {
        this.content = content;
    }

    static boolean recognises(String head) {
        return TIMES.matcher(head).find();
    }

    @Override
    public String layout() {
        return "JSON columns";
    }

    @Override
    public void scan(Rows rows) throws IOException {
        Json.forEachObject(content, parser -> new Scan(parser, rows).object());
    }

    private static final class Scan {
        private final JsonParser parser;
        private final Rows rows;
        private Columns columns = columnsIn(null);
        private Map<String, String> units = Map.of();

        Scan(JsonParser parser, Rows rows) {
            this.parser = parser;
            this.rows = rows;
        }

        void object() throws IOException {
            List<String> times = new ArrayList<>();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                JsonToken token = parser.nextToken();
                if (token == JsonToken.START_OBJECT && name.endsWith("units")) {
                    units = Json.values(parser);
                } else if (token == JsonToken.START_OBJECT) {
                    object();
                } else if (token == JsonToken.START_ARRAY) {
                    column(name, times);
                } else if (name.equals("utc_offset_seconds") && parser.getText().matches("-?\\d{1,5}")) {
                    columns = columnsIn(ZoneText.ofSeconds(Integer.parseInt(parser.getText()))
                            .orElse(null));
                }
            }
        }

        private void column(String name, List<String> times) throws IOException {
            String unit = units.getOrDefault(name, "");
            for (int i = 0; parser.nextToken() != JsonToken.END_ARRAY; i++) {
                String cell = parser.currentToken().isScalarValue() ? parser.getText() : "";
                long line = Json.line(parser);
                parser.skipChildren();
                if (name.equals("time")) {
                    if (times.size() == MAX_TIMES || cell.length() > MAX_TIME_LENGTH) {
                        throw new IOException(
                                "on line " + line + ", \"time\" is not a list of up to " + MAX_TIMES + " times");
                    }
                    times.add(cell);
                } else if (i < times.size()) {
                    rows.row(new Row(columns, List.of(times.get(i), name, cell, unit), line));
                } else {
                    rows.unreadable(line, "no \"time\" before " + BadCell.quote(name) + " has a time for this value");
                }
            }
        }

        private static Columns columnsIn(@Nullable ZoneId zone) {
            return Columns.fixed(zone, Role.SOURCE, Role.VALUE, Role.UNIT);
        }
    }
}
