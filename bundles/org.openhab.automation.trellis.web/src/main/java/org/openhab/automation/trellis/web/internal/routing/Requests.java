package org.openhab.automation.trellis.web.internal.routing;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Predicate;
import org.openhab.automation.trellis.web.http.Request;

/** Reads the parts of a request, and refuses one that lacks them. */
public final class Requests {
    /** The limit of a JSON body, and so of a rule set that is edited on the page. */
    public static final int MAX_MEGABYTES = 2;

    public static final int MAX_BYTES = MAX_MEGABYTES << 20;

    static final ObjectMapper JSON = JsonMapper.builder()
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .build();

    private Requests() {}

    public static String parameter(Request request, String name) {
        String value = request.query().get(name);
        if (value == null) {
            throw Refusal.invalid("The parameter '" + name + "' is missing.");
        }
        return value;
    }

    /** A parameter that is a whole number from 0 to {@code most}. */
    public static long count(Request request, String name, long most) {
        String value = parameter(request, name);
        if (!value.matches("\\d{1,18}") || Long.parseLong(value) > most) {
            throw Refusal.invalid("The parameter '" + name + "' must be a whole number"
                    + (most == Long.MAX_VALUE ? "." : " up to " + most + "."));
        }
        return Long.parseLong(value);
    }

    /** Empty if the parameter is absent or blank. */
    public static Optional<String> option(Request request, String name) {
        return Optional.ofNullable(request.query().get(name)).map(String::strip).filter(text -> !text.isEmpty());
    }

    public static JsonNode body(Request request) throws IOException {
        return parse(request.body().readNBytes(MAX_BYTES + 1));
    }

    public static JsonNode parse(byte[] json) throws IOException {
        if (json.length > MAX_BYTES) {
            throw Refusal.tooLarge("A rule set or a file of zones on this page", MAX_MEGABYTES);
        }
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw Refusal.invalid("The request is not JSON: " + e.getOriginalMessage());
        }
    }

    public static String text(JsonNode body, String name) {
        return field(body, name, JsonNode::isTextual, "text").textValue();
    }

    public static double number(JsonNode body, String name) {
        return field(body, name, node -> node.isNumber() && Double.isFinite(node.doubleValue()), "a number")
                .doubleValue();
    }

    public static boolean flag(JsonNode body, String name) {
        return field(body, name, JsonNode::isBoolean, "true or false").booleanValue();
    }

    /** Empty if the field is absent or blank. */
    public static Optional<String> option(JsonNode body, String name) {
        return body.hasNonNull(name)
                ? Optional.of(text(body, name).strip()).filter(text -> !text.isEmpty())
                : Optional.empty();
    }

    private static JsonNode field(JsonNode body, String name, Predicate<JsonNode> fits, String kind) {
        if (!fits.test(body.path(name))) {
            throw Refusal.invalid("The field '" + name + "' must be " + kind + ".");
        }
        return body.path(name);
    }
}
