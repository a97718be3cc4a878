package org.openhab.automation.trellis.runtime.internal.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * How stored records become JSON. A record may grow within a format: a component that a file lacks is read as empty,
 * missing, 0, false or null, and one that the record lacks is skipped.
 */
public final class Format {
    static final int VERSION = 2;

    private static final ObjectMapper MAPPER = mapper();

    private record Document(int format, Object content) {}

    private Format() {}

    /** One line of JSON. */
    public static String encode(Object content) throws IOException {
        return MAPPER.writeValueAsString(content);
    }

    public static <T> T decode(String json, Class<T> type) throws IOException {
        try {
            return Objects.requireNonNull(MAPPER.readValue(json, type));
        } catch (JacksonException | RuntimeException e) {
            throw damaged(e);
        }
    }

    /** Writes a document that names its format before its content. */
    static void write(Object content, OutputStream out) throws IOException {
        MAPPER.writeValue(out, new Document(VERSION, content));
        out.write('\n');
    }

    /** Reads a document, which must be of this format, without holding its text. */
    static <T> T read(InputStream in, int format, Class<T> type) throws IOException {
        try (JsonParser parser = MAPPER.createParser(in)) {
            parser.nextToken();
            require(format, "format".equals(parser.nextFieldName()) ? parser.nextIntValue(0) : 0);
            if (!"content".equals(parser.nextFieldName()) || parser.nextToken() != JsonToken.START_OBJECT) {
                throw new IOException("it is not saved state");
            }
            return MAPPER.readValue(parser, type);
        } catch (JacksonException | RuntimeException e) {
            throw damaged(e);
        }
    }

    static void require(int expected, int found) throws IOException {
        if (found > VERSION) {
            throw new IOException("it has format " + found + ", from a newer Trellis");
        }
        if (found != expected) {
            throw new IOException("it is not saved state of format " + expected);
        }
    }

    static IOException damaged(Exception cause) {
        String detail = cause instanceof JacksonException json ? json.getOriginalMessage() : cause.toString();
        return new IOException("it is damaged (" + detail + ")", cause);
    }

    private static ObjectMapper mapper() {
        SimpleModule texts = new SimpleModule().addDeserializer(String.class, new SharedStrings());
        asText(texts, Value.class, Values::encode, Values::decode, Value.MISSING);
        asText(texts, Value.Quantity.class, Values::encode, text -> (Value.Quantity) Values.decode(text), null);
        asText(texts, Area.class, Area::encode, Area::decode, null);
        asText(texts, Unit.class, Unit::symbol, Unit::of, null);
        JsonMapper.Builder builder = JsonMapper.builder()
                .addModule(texts)
                .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .disable(JsonParser.Feature.AUTO_CLOSE_SOURCE)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
        builder.withConfigOverride(
                Sensor.class,
                override -> override.setInclude(JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, null)));
        for (Class<?> type : List.of(List.class, Set.class, Map.class, int[].class, long[].class, double[].class)) {
            builder.withConfigOverride(
                    type, override -> override.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)));
        }
        return builder.build();
    }

    private static <T> void asText(
            SimpleModule module,
            Class<T> type,
            Function<T, String> encode,
            Function<String, T> decode,
            @Nullable T absent) {
        module.addSerializer(type, new JsonSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator json, SerializerProvider provider) throws IOException {
                json.writeString(encode.apply(value));
            }
        });
        module.addDeserializer(type, new JsonDeserializer<T>() {
            @Override
            public T deserialize(JsonParser json, DeserializationContext context) throws IOException {
                return decode.apply(json.getText());
            }

            @Override
            public @Nullable Object getAbsentValue(DeserializationContext context) {
                return absent;
            }
        });
    }

    /** The rows of a snapshot repeat a few short names and values, so each is read as one shared string. */
    private static final class SharedStrings extends JsonDeserializer<String> {
        private static final int MAX_LENGTH = 64;

        /**
         * A cache of the latest string for each hash. Threads may race for an element, which only costs some sharing.
         */
        private final String[] latest = new String[4_096];

        @Override
        public String deserialize(JsonParser json, DeserializationContext context) throws IOException {
            if (!json.hasToken(JsonToken.VALUE_STRING)) {
                return (String) context.handleUnexpectedToken(String.class, json);
            }
            String text = json.getText();
            if (text.length() > MAX_LENGTH) {
                return text;
            }
            int index = Math.floorMod(text.hashCode(), latest.length);
            String known = latest[index];
            if (text.equals(known)) {
                return known;
            }
            latest[index] = text;
            return text;
        }
    }
}
