package org.openhab.automation.trellis.web.internal.events;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.runtime.output.ActuatorStatus;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.EventRecord;
import org.openhab.automation.trellis.runtime.output.Json;
import org.openhab.automation.trellis.runtime.output.Lineages;

/** The page's form of events, commands and actuators: that of a replay, with values as people write them and without areas. */
public final class EventJson {
    private static final int MAX_SOURCES = 50;

    private EventJson() {}

    public static ObjectNode event(EventRecord event) {
        List<String> sources = event.sources();
        ObjectNode node = Json.event(new EventRecord(
                event.id(),
                event.ruleSet(),
                event.event(),
                event.time(),
                event.span(),
                event.confidence(),
                event.upper(),
                event.matches(),
                event.phase(),
                event.group(),
                sources.subList(0, Math.min(sources.size(), MAX_SOURCES)),
                Map.of(),
                event.position(),
                null,
                event.numerical()));
        ObjectNode attributes = node.putObject("attributes");
        event.attributes().forEach((name, value) -> attributes.put(name, Values.display(value)));
        return node.put("id", event.id()).put("ruleSet", event.ruleSet()).put("sourceCount", sources.size());
    }

    /** With its tree folded. */
    public static ObjectNode explanation(Explanation full) {
        return Json.fullExplanation(new Explanation(
                full.summary(),
                full.lineage(),
                Lineages.folded(full.tree()),
                full.sufficient(),
                full.influence(),
                full.readings(),
                full.notes()));
    }

    public static ObjectNode command(Command command) {
        return cause(command.ruleSet(), command.event(), command.group(), command.historyId())
                .put("time", Json.time(command.time()))
                .put("item", command.item())
                .put("value", command.text())
                .put("dryRun", command.dryRun())
                .put("reason", command.reason().name().toLowerCase(Locale.ROOT));
    }

    static ObjectNode actuator(ActuatorStatus actuator) {
        ObjectNode node = JsonNodeFactory.instance
                .objectNode()
                .put("item", actuator.item())
                .put("dryRun", actuator.dryRun())
                .put("on", actuator.on())
                .put("online", actuator.online())
                .put("confirmed", actuator.confirmed());
        Optional.ofNullable(actuator.command()).ifPresent(command -> node.set("command", command(command)));
        Optional.ofNullable(actuator.since()).ifPresent(time -> node.put("since", Json.time(time)));
        Optional.ofNullable(actuator.until()).ifPresent(time -> node.put("until", Json.time(time)));
        Optional.ofNullable(actuator.onEnd()).ifPresent(command -> node.put("onEnd", command));
        Optional.ofNullable(actuator.trouble()).ifPresent(trouble -> node.put("trouble", trouble.message()));
        ArrayNode waiting = node.putArray("waiting");
        for (ActuatorStatus.Waiting demand : actuator.waiting()) {
            waiting.add(cause(demand.ruleSet(), demand.event(), demand.group(), demand.historyId())
                    .put("command", demand.command())
                    .put("since", Json.time(demand.since()))
                    .put("behind", demand.behind()));
        }
        return node;
    }

    private static ObjectNode cause(String ruleSet, String event, List<String> group, long historyId) {
        ObjectNode node =
                JsonNodeFactory.instance.objectNode().put("ruleSet", ruleSet).put("event", event);
        if (!group.isEmpty()) {
            node.put("group", String.join("/", group));
        }
        return historyId == 0 ? node : node.put("historyId", historyId);
    }
}
