package org.openhab.automation.trellis.recording.internal.layout;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.openhab.automation.trellis.recording.internal.cell.TimeReader;

/** Replies to openHAB's {@code GET /rest/persistence/items/<item>}: one, several in a row, or an array of them. */
final class PersistenceJson implements Table {
    private static final Columns COLUMNS = Columns.fixed(null, ColumnRole.SOURCE, ColumnRole.VALUE, ColumnRole.UNIT);
    private static final Pattern DATA = Pattern.compile("\"data\"\\s*:\\s*\\[\\s*(?:]|\\{\\s*\"(?:time|state)\")");
    private static final Map<String, String> OPPOSITES =
            Map.of("ON", "OFF", "OFF", "ON", "OPEN", "CLOSED", "CLOSED", "OPEN");
    private static final int MAX_REPLIES = 100_000;

    private final Content content;
    /** Found in a pass of their own, because the name and the unit may come after the data. */
    private final List<Item> items = new ArrayList<>();

    private final Hints hints;

    private record Item(String name, String unit) {}

    PersistenceJson(Content content, Hints hints) throws IOException {
        this.hints = hints;
        this.content = content;
        JsonSyntax.forEachObject(content, parser -> {
            long line = JsonSyntax.line(parser);
            Map<String, String> reply = JsonSyntax.values(parser);
            String name = reply.getOrDefault("name", "");
            if (name.isBlank()) {
                throw new IOException("the reply on line " + line + " has no \"name\" for its Item");
            }
            if (items.size() == MAX_REPLIES) {
                throw new IOException("it has more than the limit of " + MAX_REPLIES + " replies");
            }
            items.add(new Item(name, reply.getOrDefault("unit", "")));
        });
    }

    static boolean recognises(String head) {
        // Other services have "data" with a "time" too.
        return DATA.matcher(head)
                .results()
                .anyMatch(data -> !data.group().endsWith("\"time\"") || head.contains("\"state\""));
    }

    @Override
    public String layout() {
        return "openHAB persistence JSON";
    }

    @Override
    public void scan(Rows rows) throws IOException {
        Iterator<Item> next = items.iterator();
        JsonSyntax.forEachObject(content, parser -> {
            Item item = next.next();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                if (parser.nextToken() == JsonToken.START_ARRAY
                        && parser.currentName().equals("data")) {
                    readData(parser, item, rows);
                } else {
                    parser.skipChildren();
                }
            }
        });
    }

    private void readData(JsonParser parser, Item item, Rows rows) throws IOException {
        Row held = null;
        ArchiveStep step = new ArchiveStep();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            long line = JsonSyntax.line(parser);
            if (token != JsonToken.START_OBJECT) {
                rows.unreadable(line, "an entry of \"data\" is not an object");
                parser.skipChildren();
                continue;
            }
            Map<String, String> entry = JsonSyntax.values(parser);
            List<String> cells =
                    List.of(entry.getOrDefault("time", ""), item.name(), entry.getOrDefault("state", ""), item.unit());
            Row row = new Row(COLUMNS, cells, line);
            if (held != null && !isOldState(held, row)) {
                rows.row(held);
            }
            held = row;
            if (TimeReader.isEpoch(row.time()) && row.time().indexOf(',') < 0) {
                step.add((long) Double.parseDouble(row.time()), row.cell(ColumnRole.VALUE));
            }
        }
        if (held != null) {
            rows.row(held);
        }
        if (hints.everything() || hints.needed().test(item.name())) {
            step.millis().ifPresent(millis -> hints.notes()
                    .accept(ArchiveStep.describe(item.name(), millis) + ", so one reading may count many times"));
        }
    }

    /** So that charts show steps, openHAB repeats a switch's old state at the time of each change. */
    private static boolean isOldState(Row row, Row next) {
        return row.time().equals(next.time())
                && next.cell(ColumnRole.VALUE).equals(OPPOSITES.get(row.cell(ColumnRole.VALUE)));
    }
}
