package org.openhab.automation.trellis.engine.plan;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A state. {@code duration} is its {@code for}, and {@code release} is at most {@code threshold}.
 *
 * @param onOff its conditions, if it has those in place of {@code from} and {@code until}
 */
public record State(
        List<EventType> from,
        List<EventType> until,
        long duration,
        double threshold,
        double release,
        @Nullable OnOff onOff)
        implements Body {
    /** @param off null for the opposite of {@code on} */
    public record OnOff(Condition on, @Nullable Condition off, Lost lost) {}

    /** What a state does while neither condition is true and one is unknown. */
    public enum Lost {
        CLEAR,
        KEEP,
        RAISE
    }

    public State(List<EventType> from, List<EventType> until, long duration, double threshold, double release) {
        this(from, until, duration, threshold, release, null);
    }

    @Override
    public List<EventType> memberTypes() {
        return Stream.concat(from.stream(), until.stream()).toList();
    }

    @Override
    public List<Condition> conditions() {
        return onOff == null
                ? List.of()
                : Stream.concat(Stream.of(onOff.on()), Stream.ofNullable(onOff.off()))
                        .toList();
    }
}
