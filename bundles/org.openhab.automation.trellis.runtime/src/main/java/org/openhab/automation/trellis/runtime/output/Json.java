package org.openhab.automation.trellis.runtime.output;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * Events, explanations and commands as {@code trellis replay --format jsonl} prints them. Times are ISO 8601 instants
 * in UTC. A node's {@code toString} is one line of JSON.
 */
public final class Json {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private Json() {}

    public static ObjectNode event(Event event) {
        return event(EventRecord.of(event));
    }

    /** The event with its {@code explanation}. */
    public static ObjectNode explained(Event event) {
        return event(event).set("explanation", explanation(event.explain()));
    }

    /** Leaves out the record's id and rule set, which a replay does not have. */
    public static ObjectNode event(EventRecord event) {
        ObjectNode node = NODES.objectNode()
                .put("event", event.event())
                .put("time", time(event.time()))
                .put("begin", time(event.span().begin()))
                .put("end", time(event.span().end()))
                .put("confidence", event.confidence());
        if (event.upper() != null) {
            node.put("upper", event.upper());
        }
        if (event.numerical()) {
            node.put("numerical", true);
        }
        if (event.matches() != null) {
            node.put("matches", event.matches());
        }
        if (event.phase() != null) {
            node.put("phase", event.phase().name().toLowerCase(Locale.ROOT));
        }
        if (!event.group().isEmpty()) {
            node.put("group", String.join("/", event.group()));
        }
        node.set("sources", texts(event.sources()));
        node.set("attributes", attributes(event.attributes()));
        if (event.position() != null) {
            node.set("position", position(event.position()));
        }
        if (event.area() != null) {
            node.put("area", event.area().briefWkt())
                    .put("area_m2", event.area().size());
        }
        return node;
    }

    public static ObjectNode command(Command command) {
        ObjectNode node = NODES.objectNode().put("action", command.item());
        Value sent = command.value() instanceof Value.Missing ? new Value.Text(command.text()) : command.value();
        node.set(command.update() ? "update" : "command", value(sent));
        return node.put("time", time(command.time()))
                .put("event", command.event())
                .put("reason", command.reason().name().toLowerCase(Locale.ROOT));
    }

    /** The summary, the lineage as text, the sufficient lineage, the influences and any notes. */
    public static ObjectNode explanation(Explanation explanation) {
        ObjectNode node =
                NODES.objectNode().put("summary", explanation.summary()).put("lineage", explanation.lineage());
        node.putObject("sufficient")
                .put("confidence", explanation.sufficient().confidence())
                .put("error", explanation.sufficient().error())
                .set("terms", texts(explanation.sufficient().terms()));
        ArrayNode influences = node.putArray("influence");
        for (Explanation.Influence each : explanation.influence()) {
            ObjectNode influence = influences.addObject().put("source", each.source());
            if (each.time() != null) {
                influence.put("time", time(each.time()));
            }
            influence.put("influence", each.influence()).put("description", each.description());
        }
        if (!explanation.notes().isEmpty()) {
            node.set("notes", texts(explanation.notes()));
        }
        return node;
    }

    /** As {@link #explanation}, and also the lineage's {@code tree} and the {@code readings}, for drawing. */
    public static ObjectNode fullExplanation(Explanation explanation) {
        ObjectNode node = explanation(explanation).set("tree", tree(explanation.tree()));
        ArrayNode readings = node.putArray("readings");
        explanation.readings().forEach(reading -> readings.add(evidence(reading)));
        return node;
    }

    /** A quantity is a plain number, a position {@code [x,y,z]}, an area WKT, and a set of one source its name. */
    public static JsonNode value(Value value) {
        if (value instanceof Value.Missing) {
            return NODES.nullNode();
        } else if (value instanceof Value.Quantity quantity) {
            return number(quantity.amount());
        } else if (value instanceof Value.Text text) {
            return NODES.textNode(text.text());
        } else if (value instanceof Value.Truth truth) {
            return NODES.booleanNode(truth.holds());
        } else if (value instanceof Value.Time time) {
            return NODES.textNode(time(time.millis()));
        } else if (value instanceof Value.Point point) {
            return position(point.position());
        } else if (value instanceof Value.Region region) {
            return NODES.textNode(region.area().wkt());
        } else if (value instanceof Value.Sources sources) {
            return sources.names().size() == 1 ? NODES.textNode(sources.names().get(0)) : texts(sources.names());
        } else if (value instanceof Value.Spans spans) {
            return array(spans.spans(), span -> texts(List.of(time(span.begin()), time(span.end()))));
        } else if (value instanceof Value.Instances instances) {
            return array(instances.each(), Json::attributes);
        }
        return NODES.textNode(Values.display(value));
    }

    public static ArrayNode position(Position position) {
        return array(List.of(position.x(), position.y(), position.z()), Json::number);
    }

    public static String time(long millis) {
        return Instant.ofEpochMilli(millis).toString();
    }

    private static ObjectNode attributes(Map<String, Value> attributes) {
        ObjectNode node = NODES.objectNode();
        attributes.forEach((name, value) -> node.set(name, value(value)));
        return node;
    }

    private static ObjectNode tree(Explanation.Node root) {
        ObjectNode node = NODES.objectNode().put("label", root.label());
        if (root.evidence() != null) {
            node.set("evidence", evidence(root.evidence()));
        }
        return node.set("children", array(root.children(), Json::tree));
    }

    private static ObjectNode evidence(Explanation.Evidence evidence) {
        return NODES.objectNode()
                .put("type", evidence.type())
                .put("source", evidence.source())
                .put("time", time(evidence.time()))
                .put("value", evidence.value())
                .put("confidence", evidence.confidence());
    }

    /** JSON has no infinity, and a count reads better without ".0". */
    private static JsonNode number(double amount) {
        if (!Double.isFinite(amount)) {
            return NODES.nullNode();
        }
        boolean whole = amount == Math.rint(amount) && Math.abs(amount) < 0x1p53;
        return whole ? NODES.numberNode((long) amount) : NODES.numberNode(amount);
    }

    private static ArrayNode texts(List<String> texts) {
        return array(texts, NODES::textNode);
    }

    private static <T> ArrayNode array(List<T> elements, Function<T, JsonNode> form) {
        ArrayNode array = NODES.arrayNode(elements.size());
        elements.forEach(element -> array.add(form.apply(element)));
        return array;
    }
}
