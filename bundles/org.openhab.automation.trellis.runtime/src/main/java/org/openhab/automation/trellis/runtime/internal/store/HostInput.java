package org.openhab.automation.trellis.runtime.internal.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.internal.run.Feed;

/** Something that the host tells a rule set, as it waits for its turn and as the journal stores it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
@JsonSubTypes({
    @JsonSubTypes.Type(name = "read", value = HostInput.Read.class),
    @JsonSubTypes.Type(name = "present", value = HostInput.Present.class),
    @JsonSubTypes.Type(name = "described", value = HostInput.Described.class),
    @JsonSubTypes.Type(name = "removed", value = HostInput.Removed.class)
})
public sealed interface HostInput {
    /** The Item that it is about. */
    String source();

    /**
     * Gives the input to an engine. Live runs and recoveries both use this, so that they agree. The timers due before
     * {@code time} must have fired.
     */
    void applyTo(Feed feed, long time);

    /**
     * A reading or a forecast.
     *
     * @param age how long before its arrival it was taken
     * @param confidence null if it states none
     * @param kind null for an update
     */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record Read(
            String source,
            Value value,
            long age,
            @Nullable Double confidence,
            Value place,
            Map<String, Value> fields,
            boolean guess,
            Reading.@Nullable Kind kind,
            @Nullable Span valid)
            implements HostInput {
        public static Read of(Reading reading, long age) {
            Double confidence = Double.isNaN(reading.confidence()) ? null : reading.confidence();
            return new Read(
                    reading.source(),
                    reading.value(),
                    age,
                    confidence,
                    reading.place(),
                    reading.fields(),
                    reading.guess(),
                    reading.kind() == Reading.Kind.UPDATE ? null : reading.kind(),
                    reading.valid());
        }

        public Reading arrivedAt(long time) {
            double stated = confidence == null ? Reading.UNSTATED : confidence;
            Reading.Kind known = Objects.requireNonNullElse(kind, Reading.Kind.UPDATE);
            return new Reading(time - age, source, value, stated, place, fields, guess, known, valid);
        }

        @Override
        public void applyTo(Feed feed, long time) {
            feed.accept(arrivedAt(time), time);
        }
    }

    /** An Item's state, however long ago it was set. It is no reading, and so does not wait out the lateness. */
    record Present(String source, Value state) implements HostInput {
        @Override
        public void applyTo(Feed feed, long time) {
            feed.engine().accept(Reading.present(feed.engine().time(), source, state));
        }
    }

    /** A source's new description. Its present state comes with it, since the engine may only now begin to use it. */
    record Described(Sensor sensor, Value state) implements HostInput {
        @Override
        public String source() {
            return sensor.id();
        }

        @Override
        public void applyTo(Feed feed, long time) {
            feed.engine().describe(sensor);
            new Present(sensor.id(), state).applyTo(feed, time);
        }
    }

    /** An Item was deleted. */
    record Removed(String source) implements HostInput {
        @Override
        public void applyTo(Feed feed, long time) {
            feed.engine().withdraw(source);
        }
    }
}
