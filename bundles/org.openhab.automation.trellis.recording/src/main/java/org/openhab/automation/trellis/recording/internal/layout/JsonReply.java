package org.openhab.automation.trellis.recording.internal.layout;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.recording.internal.cell.TimeReader;

/** A service's reply: one object that describes the station, with the rows in an array somewhere inside. */
final class JsonReply {
    private static final int MAX_ARRAYS = 1000;
    /** No heading of a time, and no time, is longer. */
    private static final int MAX_LENGTH = 60;

    private JsonReply() {}

    /** The name of the arrays that have the most objects with a time; nothing unless the file is one object. */
    static Optional<String> arrayOfRows(Content content, Hints hints) throws IOException {
        Map<String, Long> rows = new LinkedHashMap<>();
        try (JsonParser parser = JsonSyntax.FACTORY.createParser(content.text(false))) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return Optional.empty();
            }
            count(parser, hints, rows);
            if (parser.nextToken() != null) {
                return Optional.empty();
            }
        } catch (JsonProcessingException broken) {
            // Reading the rows reports it, with its line.
            return Optional.empty();
        }
        return rows.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    /** Visits the objects in the arrays of this name, within the object that has just started. */
    static void forEachRow(JsonParser parser, String array, JsonSyntax.ObjectReader reader) throws IOException {
        while (!parser.getParsingContext().inRoot()) {
            if (parser.nextToken() == JsonToken.START_OBJECT && array.equals(arrayOf(parser.getParsingContext()))) {
                reader.read(parser);
            }
        }
    }

    private static void count(JsonParser parser, Hints hints, Map<String, Long> rows) throws IOException {
        // For each open object, whether it was counted.
        Deque<Boolean> counted = new ArrayDeque<>(List.of(false));
        while (!counted.isEmpty()) {
            JsonToken token = parser.nextToken();
            if (token == JsonToken.START_OBJECT) {
                counted.push(false);
            } else if (token == JsonToken.END_OBJECT) {
                counted.pop();
            } else if (token.isScalarValue() && !counted.element()) {
                // A GeoJSON feature has its time one level down, among its properties.
                JsonStreamContext object = parser.getParsingContext();
                String array =
                        object.inObject() ? arrayOf(object.getParent().inObject() ? object.getParent() : object) : null;
                if (array != null
                        && rows.size() < MAX_ARRAYS
                        && isTime(parser.currentName(), parser.getText(), hints)) {
                    rows.merge(array, 1L, Long::sum);
                    counted.pop();
                    counted.push(true);
                }
            }
        }
    }

    private static boolean isTime(String field, String text, Hints hints) {
        return field.equals(hints.timeColumn())
                || (Math.max(field.length(), text.length()) <= MAX_LENGTH
                        && (TimeReader.isDate(text)
                                || (TimeReader.isEpoch(text)
                                        && TimePart.DATE.names().contains(TimePart.keyOf(Heading.of(field))))));
    }

    /** The name of the array in which this object stands. */
    private static @Nullable String arrayOf(JsonStreamContext object) {
        return object.inObject() && object.getParent().inArray()
                ? object.getParent().getParent().getCurrentName()
                : null;
    }
}
