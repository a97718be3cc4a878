package org.openhab.automation.trellis.recording.internal.layout;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;

/** JSON objects as rows, long or wide, with their keys as headings: one on each line, all in an array, or in an array within a reply. */
final class JsonRows implements Table {
    /** Wide objects may each have other keys, so the columns worked out for them are not all kept. */
    private static final int MAX_KNOWN_KEYS = 100_000;

    private final Content content;
    private final Hints hints;
    private final boolean oneOnEachLine;
    private final Map<List<String>, Columns> known = new HashMap<>();
    /** The name of the arrays that hold the rows, where one object wraps them. */
    private final @Nullable String wrapped;

    private int knownKeys;
    private boolean arrayNoted;

    JsonRows(Content content, String head, Hints hints) throws IOException {
        this.content = content;
        this.hints = hints;
        wrapped = JsonReply.arrayOfRows(content, hints).orElse(null);
        if (wrapped != null) {
            hints.notes().accept("the rows were read from the array " + BadCell.quote(wrapped));
        }
        oneOnEachLine = wrapped == null
                && head.startsWith("{")
                && head.lines().limit(2).anyMatch(line -> line.strip().matches("\\{.*}"));
    }

    @Override
    public String layout() {
        return oneOnEachLine ? "JSON Lines" : "JSON";
    }

    @Override
    public void scan(Rows rows) throws IOException {
        JsonSyntax.ObjectReader row = parser -> {
            long line = JsonSyntax.line(parser);
            emit(JsonSyntax.values(parser, this::noteArray), line, rows);
        };
        String array = wrapped;
        if (!oneOnEachLine) {
            JsonSyntax.forEachObject(content, array == null ? row : parser -> JsonReply.forEachRow(parser, array, row));
            return;
        }
        try (BufferedReader text = content.text(true)) {
            long number = 0;
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                read(line, ++number, rows);
            }
        }
    }

    private void read(String line, long number, Rows rows) throws IOException {
        try (JsonParser parser = JsonSyntax.FACTORY.createParser(line)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token != JsonToken.START_OBJECT) {
                    rows.unreadable(number, BadCell.quote(line) + " is not a JSON object");
                    return;
                }
                emit(JsonSyntax.values(parser, this::noteArray), number, rows);
            }
        } catch (JsonProcessingException e) {
            rows.unreadable(number, JsonSyntax.reason(e));
        }
    }

    private void noteArray(String name) {
        if (!arrayNoted) {
            arrayNoted = true;
            hints.notes().accept("arrays within a row, such as " + BadCell.quote(name) + ", were not read");
        }
    }

    private void emit(Map<String, String> object, long line, Rows rows) throws IOException {
        List<String> keys = List.copyOf(object.keySet());
        List<String> cells = List.copyOf(object.values());
        Columns columns = known.get(keys);
        if (columns == null) {
            try {
                columns =
                        Columns.of(Heading.ofAll(keys), List.of(new Line(cells, line)), new Preamble(List.of()), hints);
            } catch (IOException e) {
                rows.unreadable(line, String.valueOf(e.getMessage()));
                return;
            }
            knownKeys += keys.size();
            if (knownKeys > MAX_KNOWN_KEYS) {
                known.clear();
                knownKeys = keys.size();
            }
            known.put(keys, columns);
        }
        rows.row(HomeAssistant.translate(new Row(columns, cells, line)));
    }
}
