package org.openhab.automation.trellis.web.internal.trial;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.WhyNot;
import org.openhab.automation.trellis.runtime.output.ActuatorTotals;
import org.openhab.automation.trellis.runtime.output.EditComparison;
import org.openhab.automation.trellis.web.internal.events.Events;

/**
 * What a draft did over past readings. Times are milliseconds since 1970 UTC.
 *
 * @param timezone in which the rules ran
 * @param explained the first few events of each rule
 */
public record TrialOutcome(
        String timezone,
        long from,
        long to,
        long readings,
        long commands,
        List<String> warnings,
        List<String> notes,
        List<Curve> curves,
        List<Rule> rules,
        List<Firings> firings,
        List<Switches> switches,
        List<Events.Explained> explained,
        List<ObjectNode> firstCommands,
        List<ActuatorTotals> totals,
        @Nullable Against against) {
    /** What the saved version did over the same readings, and the first things that only one of the two did. */
    public record Against(
            List<ActuatorTotals> totals,
            List<EditComparison.Count> events,
            List<EditComparison.Difference> differences) {}

    /** A rule that never fired says why not. */
    public record Rule(String id, long events, List<WhyNot> whyNot) {}

    public record Firings(String event, String group, long count, List<Firing> marks) {}

    public record Firing(
            long time, double confidence, @Nullable String phase) {}

    public record Switches(String item, long count, List<Switching> marks) {}

    /** A command that {@code holds} lasts until its action clears it. */
    public record Switching(long time, String value, boolean holds) {}
}
