package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.cell.ZoneText;

/**
 * JSON that has an array for each column, as weather services give it: {@code {"hourly": {"time": […], "rain": […]}}},
 * perhaps with {@code hourly_units} and {@code utc_offset_seconds}.
 */
final class JsonColumns implements Table {
    private static final Pattern TIMES = Pattern.compile("\"time\"\\s*:\\s*\\[");
    private static final Columns NO_ZONE = columnsIn(null);
    private static final String UNITS = "_units";
    private static final int MAX_KEPT = 1_000_000;
    private static final int MAX_CELL_LENGTH = 40;

    private final Content content;
    /** Found in a pass of their own, because times, units and the offset may come after the values. */
    private final List<Reply> replies = new ArrayList<>();

    private int kept;

    /** One outermost object. The times and units are by the name of the object that holds their columns. */
    private static final class Reply {
        private final Map<String, List<String>> times = new HashMap<>();
        private final Map<String, String> units = new HashMap<>();
        private Columns columns = NO_ZONE;
    }

    JsonColumns(Content content) throws IOException {
        this.content = content;
        JsonSyntax.forEachObject(content, parser -> {
            Reply reply = new Reply();
            replies.add(reply);
            keep("");
            JsonSyntax.visit(parser, "", (object, field, index, text) -> {
                if (index >= 0 && field.equals("time")) {
                    reply.times
                            .computeIfAbsent(object, absent -> new ArrayList<>())
                            .add(keep(text));
                } else if (object.endsWith(UNITS)) {
                    reply.units.put(object + "/" + field, keep(text));
                } else if (field.equals("utc_offset_seconds")) {
                    reply.columns = columnsIn(ZoneText.ofNumber(text, 1)
                            .orElseThrow(() -> new IOException(BadCell.quote(text) + " is no offset in seconds")));
                }
            });
        });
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
        Iterator<Reply> next = replies.iterator();
        JsonSyntax.forEachObject(content, parser -> {
            Reply reply = next.next();
            JsonSyntax.visit(parser, "", (object, field, index, text) -> {
                if (index < 0 || field.equals("time")) {
                    return;
                }
                List<String> times = reply.times.getOrDefault(object, List.of());
                String time = index < times.size() ? times.get(index) : "";
                String unit = reply.units.getOrDefault(object + UNITS + "/" + field, "");
                rows.row(new Row(reply.columns, List.of(time, field, text, unit), JsonSyntax.line(parser)));
            });
        });
    }

    private String keep(String text) throws IOException {
        if (++kept > MAX_KEPT) {
            throw new IOException("it has more than the limit of " + MAX_KEPT + " times");
        }
        return text.length() > MAX_CELL_LENGTH ? BadCell.quote(text, MAX_CELL_LENGTH) : text;
    }

    private static Columns columnsIn(@Nullable ZoneId zone) {
        return Columns.fixed(zone, ColumnRole.SOURCE, ColumnRole.VALUE, ColumnRole.UNIT);
    }
}
