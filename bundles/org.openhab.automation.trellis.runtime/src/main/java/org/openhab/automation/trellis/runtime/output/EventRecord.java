package org.openhab.automation.trellis.runtime.output;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * A copy of an event, which may be kept for any time. The fields mean what {@link Event}'s do.
 *
 * @param id rises with each event of a live runtime, also across restarts; 0 outside one
 * @param ruleSet the id of the rule set; empty in a replay
 * @param area null if the event has none
 */
public record EventRecord(
        long id,
        String ruleSet,
        String event,
        long time,
        Span span,
        double confidence,
        @Nullable Double upper,
        @Nullable Long matches,
        Event.@Nullable Phase phase,
        List<String> group,
        List<String> sources,
        Map<String, Value> attributes,
        @Nullable Position position,
        @Nullable Area area,
        boolean numerical) {

    /** An event whose confidence is not numerical. */
    public EventRecord(
            long id,
            String ruleSet,
            String event,
            long time,
            Span span,
            double confidence,
            @Nullable Double upper,
            @Nullable Long matches,
            Event.@Nullable Phase phase,
            List<String> group,
            List<String> sources,
            Map<String, Value> attributes,
            @Nullable Position position,
            @Nullable Area area) {
        this(
                id,
                ruleSet,
                event,
                time,
                span,
                confidence,
                upper,
                matches,
                phase,
                group,
                sources,
                attributes,
                position,
                area,
                false);
    }

    public static EventRecord of(Event event) {
        return of(0, "", event);
    }

    public static EventRecord of(long id, String ruleSet, Event event) {
        OptionalDouble upper = event.upper();
        OptionalLong matches = event.matches();
        Area area = event.area();
        return new EventRecord(
                id,
                ruleSet,
                event.id(),
                event.time(),
                event.span(),
                event.confidence(),
                upper.isPresent() ? upper.getAsDouble() : null,
                matches.isPresent() ? matches.getAsLong() : null,
                event.phase().orElse(null),
                List.copyOf(event.group()),
                List.copyOf(event.sources()),
                Collections.unmodifiableMap(new LinkedHashMap<>(event.attributes())),
                event.position().orElse(null),
                area.isEmpty() ? null : area,
                event.numerical());
    }
}
