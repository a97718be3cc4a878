package org.openhab.automation.trellis.openhab.internal.automation;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.output.EventRecord;
import org.openhab.automation.trellis.runtime.output.Json;
import org.openhab.core.library.types.OnOffType;

/**
 * The trigger's outputs: an event's fields as a replay prints them, in plain Java types. None is named {@code event},
 * because script languages expect an openHAB event there.
 */
final class EventOutputs {
    /** The type of each output, by name. */
    static final Map<String, Class<?>> TYPES = types();

    /** An output with this name and tag feeds openHAB's "send a command" action. */
    static final String COMMAND = "command";

    /** Joining a thousand circles takes seconds, for which the rule would wait whether it reads the size or not. */
    static final int MAX_PIECES_MEASURED = 16;

    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final TypeReference<HashMap<String, Object>> FIELDS = new TypeReference<>() {};

    private EventOutputs() {}

    static Map<String, Object> of(long id, String ruleSet, boolean dryRun, Event event) {
        EventRecord record = EventRecord.of(event);
        Map<String, Object> outputs = MAPPER.convertValue(Json.event(forOutputs(record, event)), FIELDS);
        Area area = record.area();
        if (area != null) {
            boolean simple = area.pieces().size() <= MAX_PIECES_MEASURED;
            outputs.put("area", simple ? area.wkt() : new LazyText(area::wkt));
            if (simple) {
                outputs.put("area_m2", area.size());
            }
        }
        outputs.put("name", outputs.remove("event"));
        outputs.put("ruleSet", ruleSet);
        outputs.put("historyId", id);
        outputs.put("dryRun", dryRun);
        if (outputs.get("attributes") instanceof Map<?, ?> attributes && attributes.get("value") != null) {
            outputs.put("value", attributes.get("value"));
        }
        outputs.put(COMMAND, event.phase().equals(Optional.of(Event.Phase.CLEARED)) ? OnOffType.OFF : OnOffType.ON);
        outputs.put("explanation", event.explain().summary());
        return outputs;
    }

    /** Without the area, and with the {@code value} that a state passes on from the instance that raised it. */
    private static EventRecord forOutputs(EventRecord e, Event event) {
        Map<String, Value> attributes = new LinkedHashMap<>(e.attributes());
        Value value = event.attribute(Field.VALUE);
        if (!(value instanceof Value.Missing)) {
            attributes.put("value", value);
        }
        return new EventRecord(
                e.id(),
                e.ruleSet(),
                e.event(),
                e.time(),
                e.span(),
                e.confidence(),
                e.upper(),
                e.matches(),
                e.phase(),
                e.group(),
                e.sources(),
                attributes,
                e.position(),
                null,
                e.numerical());
    }

    private static Map<String, Class<?>> types() {
        Map<String, Class<?>> types = new TreeMap<>();
        List.of("name", "ruleSet", "time", "begin", "end", "phase", "group", "explanation")
                .forEach(name -> types.put(name, String.class));
        List.of("confidence", "upper", "area_m2").forEach(name -> types.put(name, Double.class));
        List.of("matches", "historyId").forEach(name -> types.put(name, Long.class));
        types.put("numerical", Boolean.class);
        List.of("sources", "position").forEach(name -> types.put(name, List.class));
        types.put("area", CharSequence.class);
        types.putAll(Map.of(
                "attributes", Map.class, "value", Object.class, "dryRun", Boolean.class, COMMAND, OnOffType.class));

        return Collections.unmodifiableMap(types);
    }
}
