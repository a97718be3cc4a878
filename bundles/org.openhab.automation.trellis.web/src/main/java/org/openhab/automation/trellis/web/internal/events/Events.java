package org.openhab.automation.trellis.web.internal.events;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.WhyNot;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.output.EventRecord;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.internal.routing.Refusal;
import org.openhab.automation.trellis.web.internal.routing.Requests;

/** Answers from the runtime's history. */
public final class Events {
    private static final int MAX_EVENTS = 1000;
    private static final int MAX_COMMANDS = 200;
    private static final int MAX_GROUPS = 100;

    private final RuleRuntime runtime;

    public Events(RuleRuntime runtime) {
        this.runtime = runtime;
    }

    public record Explained(ObjectNode event, @Nullable ObjectNode explanation) {}

    /** Those after an id, newest first. */
    public List<ObjectNode> list(Request request) {
        return runtime.events(Requests.count(request, "after", Long.MAX_VALUE), MAX_EVENTS).stream()
                .map(EventJson::event)
                .toList();
    }

    public Explained explain(Request request) {
        long id = Requests.count(request, "id", Long.MAX_VALUE);
        EventRecord event =
                runtime.event(id).orElseThrow(() -> Refusal.missing("This event is no longer in the history."));
        return new Explained(
                EventJson.event(event),
                runtime.explain(id).map(EventJson::explanation).orElse(null));
    }

    public List<ObjectNode> commands() {
        return runtime.commands(MAX_COMMANDS).stream().map(EventJson::command).toList();
    }

    public List<ObjectNode> actuators() {
        return runtime.actuators().stream().map(EventJson::actuator).toList();
    }

    public List<WhyNot> whyNot(Request request) {
        return runtime.whyNot(Requests.parameter(request, "id"), Requests.parameter(request, "event"), MAX_GROUPS);
    }
}
