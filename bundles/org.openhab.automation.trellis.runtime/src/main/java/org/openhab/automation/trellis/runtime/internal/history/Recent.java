package org.openhab.automation.trellis.runtime.internal.history;

import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.runtime.output.EventRecord;

/** An event that is not wholly on disk yet. It lets go of the engine's event, and so of its window, once explained. */
final class Recent {
    final long id;
    final String ruleSet;
    final String rule;
    final long time;

    /** Whether it caused a command, which makes its explanation worth keeping. */
    volatile boolean commanded;

    private @Nullable Event event;
    private Row.@Nullable OfEvent row;
    private @Nullable Explanation explanation;

    Recent(long id, String ruleSet, Event event) {
        this.id = id;
        this.ruleSet = ruleSet;
        this.event = event;
        rule = event.id();
        time = event.time();
    }

    /** @param report takes a subject and what went wrong */
    synchronized Optional<Row.OfEvent> row(BiConsumer<String, String> report) {
        try {
            if (row == null && event != null) {
                row = Row.OfEvent.of(id, EventRecord.of(id, ruleSet, event), event.attribute(Field.ZONE));
            }
        } catch (RuntimeException | StackOverflowError e) {
            report.accept(rule, "An event could not be read for the history: " + e);
            event = null;
        }
        return Optional.ofNullable(row);
    }

    synchronized Optional<Explanation> explain(BiConsumer<String, String> report) {
        try {
            if (row(report).isPresent() && event != null) {
                explanation = event.explain();
            }
        } catch (RuntimeException | StackOverflowError e) {
            report.accept(rule, "An event could not be explained: " + e);
        }
        event = null;
        return Optional.ofNullable(explanation);
    }
}
