package org.openhab.automation.trellis.recording.internal.layout;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;

/** What the JSON layouts share. */
final class JsonSyntax {
    private static final int MAX_DEPTH = 32;
    private static final int MAX_FIELDS = 16_384;

    static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxStringLength(Content.MAX_LINE)
                    .maxNameLength(CellValues.MAX_LENGTH)
                    .build())
            .build();

    private JsonSyntax() {}

    private record Inner(String object, String name, String text) {}

    @FunctionalInterface
    interface ObjectReader {
        /** Reads the object that has just started, up to its end. */
        void read(JsonParser parser) throws IOException;
    }

    /** Hears of each plain value: the names of its object and its field, and its index in an array or -1. */
    @FunctionalInterface
    interface Visitor {
        void value(String object, String field, int index, String text) throws IOException;
    }

    /** Visits the objects of a document, which stand one after another or in arrays. */
    static void forEachObject(Content content, ObjectReader reader) throws IOException {
        try (JsonParser parser = FACTORY.createParser(content.text(false))) {
            try {
                for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                    if (token == JsonToken.START_OBJECT) {
                        reader.read(parser);
                    } else if (token.isScalarValue()) {
                        throw new JsonParseException(parser, "an object was expected");
                    }
                }
            } catch (JsonProcessingException e) {
                throw new IOException("on line " + line(parser) + ", " + reason(e), e);
            }
        }
    }

    /**
     * The plain values of the object that has just started, then those of objects inside it. Where several of those have
     * one name, each goes by {@code <object>_<name>}. Null is empty.
     */
    static Map<String, String> values(JsonParser parser) throws IOException {
        return values(parser, array -> {});
    }

    /** @param skipped hears the name of each of the object's own arrays */
    static Map<String, String> values(JsonParser parser, Consumer<String> skipped) throws IOException {
        Map<String, String> own = new LinkedHashMap<>();
        List<Inner> inner = new ArrayList<>();
        long size = 0;
        for (int depth = 1; depth > 0; ) {
            JsonToken token = parser.nextToken();
            if (token == JsonToken.START_OBJECT || token == JsonToken.END_OBJECT) {
                depth += token == JsonToken.START_OBJECT ? 1 : -1;
            } else if (token == JsonToken.START_ARRAY) {
                if (depth == 1) {
                    skipped.accept(parser.currentName());
                }
                parser.skipChildren();
            } else if (token.isScalarValue()) {
                String text = token == JsonToken.VALUE_NULL ? "" : parser.getText();
                if (depth == 1) {
                    own.put(parser.currentName(), text);
                } else {
                    inner.add(new Inner(
                            parser.getParsingContext().getParent().getCurrentName(), parser.currentName(), text));
                }
                size += text.length() + parser.currentName().length();
                if (size > Content.MAX_LINE || own.size() + inner.size() > MAX_FIELDS) {
                    throw new JsonParseException(
                            parser,
                            "an object has over " + MAX_FIELDS + " fields or " + Content.MAX_LINE + " characters");
                }
            }
        }
        if (!inner.isEmpty()) {
            Map<String, Long> uses = inner.stream().collect(Collectors.groupingBy(Inner::name, Collectors.counting()));
            inner.forEach(field -> own.putIfAbsent(
                    (uses.getOrDefault(field.name(), 0L) > 1 ? field.object() + "_" : "") + field.name(),
                    field.text()));
        }
        return own;
    }

    /** Visits the plain values of the object that has just started, at any depth. */
    static void visit(JsonParser parser, String object, Visitor visitor) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String field = parser.currentName();
            JsonToken token = parser.nextToken();
            if (token == JsonToken.START_OBJECT) {
                visit(parser, field, visitor);
            } else if (token == JsonToken.START_ARRAY) {
                for (int i = 0; parser.nextToken() != JsonToken.END_ARRAY; i++) {
                    visitor.value(object, field, i, parser.currentToken().isScalarValue() ? parser.getText() : "");
                    parser.skipChildren();
                }
            } else {
                visitor.value(object, field, -1, parser.getText());
            }
        }
    }

    static long line(JsonParser parser) {
        return parser.currentLocation().getLineNr();
    }

    /** Jackson's message, without the remarks that it makes for programmers. */
    static String reason(JsonProcessingException e) {
        String message = String.valueOf(e.getOriginalMessage());
        return "the JSON is broken: "
                + message.replaceAll("(?s)(?: \\((?:start marker|for \\w+ starting)|: enable `).*", "")
                        .replaceAll(", from `[^`]*`", "");
    }
}
