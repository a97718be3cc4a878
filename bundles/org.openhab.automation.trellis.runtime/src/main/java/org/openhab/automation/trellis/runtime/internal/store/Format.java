package org.openhab.automation.trellis.runtime.internal.store;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Function;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.runtime.output.Command;

/** How records become JSON documents, each wrapped in an object that names the format's version first. */
final class Format {
    static final int VERSION = 1;

    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModule(new SimpleModule()
                    .addSerializer(Value.class, asText(Values::encode))
                    .addDeserializer(Value.class, fromText(Values::decode))
                    .addSerializer(Area.class, asText(Area::encode))
                    .addDeserializer(Area.class, fromText(Area::decode)))
            .addMixIn(Command.class, CommandFormat.class)
            .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
            .build();

    private record Document(int format, Object content) {}

    /** A command is stored with the components that it had in format 1. */
    @JsonIgnoreProperties({"reason", "group", "historyId"})
    private abstract static class CommandFormat {
        @JsonCreator
        @SuppressWarnings("unused")
        CommandFormat(
                @JsonProperty("time") long time,
                @JsonProperty("item") String item,
                @JsonProperty("value") Value value,
                @JsonProperty("update") boolean update,
                @JsonProperty("clears") boolean clears,
                @JsonProperty("ruleSet") String ruleSet,
                @JsonProperty("event") String event,
                @JsonProperty("dryRun") boolean dryRun) {}
    }

    private Format() {}

    /** Writes one line. */
    static void write(Object content, OutputStream out) throws IOException {
        MAPPER.writeValue(out, new Document(VERSION, content));
        out.write('\n');
    }

    static <T> T read(InputStream in, Class<T> type) throws IOException {
        try (JsonParser parser = MAPPER.createParser(in)) {
            parser.nextToken();
            int version = "format".equals(parser.nextFieldName()) ? parser.nextIntValue(0) : 0;
            if (version > VERSION) {
                throw new IOException("it has format " + version + ", from a newer Trellis");
            }
            if (version != VERSION
                    || !"content".equals(parser.nextFieldName())
                    || parser.nextToken() != JsonToken.START_OBJECT) {
                throw new IOException("it is not saved state");
            }
            return MAPPER.readValue(parser, type);
        } catch (JacksonException e) {
            throw new IOException("it is damaged (" + e.getOriginalMessage() + ")", e);
        } catch (RuntimeException e) {
            throw new IOException("it is damaged (" + e + ")", e);
        }
    }

    static <T> T convert(JsonNode tree, Class<T> type) {
        return MAPPER.convertValue(tree, type);
    }

    private static <T> JsonSerializer<T> asText(Function<T, String> encode) {
        return new JsonSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator json, SerializerProvider provider) throws IOException {
                json.writeString(encode.apply(value));
            }
        };
    }

    private static <T> JsonDeserializer<T> fromText(Function<String, T> decode) {
        return new JsonDeserializer<>() {
            @Override
            public T deserialize(JsonParser json, DeserializationContext context) throws IOException {
                return decode.apply(json.getText());
            }
        };
    }
}
