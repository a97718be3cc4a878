package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.recording.internal.cell.TimeReader;
import org.openhab.automation.trellis.recording.internal.cell.ZoneText;

/**
 * JSON that has an object for each source, with times as its keys: {@code {"T2M": {"2026031406": 3.2}}}. Another object
 * of the source's name may have its {@code units}.
 */
final class JsonByTime implements Table {
    private static final Pattern KEYED =
            Pattern.compile("\"\\s*:\\s*\\{\\s*\"((?:1|20)[-\\d:T .+Z]{6,30})\"\\s*:\\s*[^\\s{\\[]");
    private static final Pattern DAY_AND_HOUR = Pattern.compile("(?:19|20)\\d{8}");
    private static final Pattern ZONE = Pattern.compile("(?i)time.?(?:zone|standard)");
    private static final int MAX_UNITS = 10_000;
    private static final int MAX_UNIT_LENGTH = 40;

    private final Content content;
    private final Map<String, String> units = new HashMap<>();
    private @Nullable ZoneId zone;

    JsonByTime(Content content, Hints hints) throws IOException {
        this.content = content;
        JsonSyntax.forEachObject(
                content,
                parser -> JsonSyntax.visit(parser, "", (object, field, index, text) -> {
                    if (text.length() > MAX_UNIT_LENGTH) {
                        return;
                    }
                    if (field.matches("units?") && units.size() < MAX_UNITS) {
                        units.put(object, text);
                    } else if (ZONE.matcher(field).matches()) {
                        zone = ZoneText.find(text, hints.zone()).orElse(null);
                    }
                }));
    }

    /** A row that holds such an object has a time of its own, and more rows follow it. */
    static boolean recognises(String head) {
        return head.startsWith("{")
                && head.lines().filter(line -> line.startsWith("{")).count() == 1
                && KEYED.matcher(head).results().limit(1).anyMatch(key -> TimeReader.isDateOrEpoch(time(key.group(1))));
    }

    @Override
    public String layout() {
        return "JSON by time";
    }

    @Override
    public void scan(Rows rows) throws IOException {
        Columns columns = Columns.fixed(zone, ColumnRole.SOURCE, ColumnRole.VALUE, ColumnRole.UNIT);
        JsonSyntax.forEachObject(
                content,
                parser -> JsonSyntax.visit(parser, "", (object, field, index, text) -> {
                    String time = time(field);
                    if (index < 0 && TimeReader.isDateOrEpoch(time)) {
                        rows.row(new Row(
                                columns,
                                List.of(time, object, text, units.getOrDefault(object, "")),
                                JsonSyntax.line(parser)));
                    }
                }));
    }

    private static String time(String key) {
        return DAY_AND_HOUR.matcher(key).matches() ? key.substring(0, 8) + "T" + key.substring(8) + "00" : key;
    }
}
