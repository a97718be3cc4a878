package org.openhab.automation.trellis.runtime.internal.history;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.CommandRecord;
import org.openhab.automation.trellis.runtime.output.EventRecord;
import org.openhab.automation.trellis.runtime.status.HistoryQuery;

/** One line of the history, in its stored form. */
sealed interface Row {
    long id();

    long time();

    /** The values of its group, and its zone. */
    List<String> groups();

    /** The Items that it concerns. */
    List<String> items();

    /** Whether it passes the filters that differ among the rows of one series. */
    default boolean matches(HistoryQuery query) {
        return id() > query.afterId()
                && id() < query.beforeId()
                && time() >= query.from()
                && time() < query.to()
                && (query.group() == null || groups().contains(query.group()))
                && (query.item() == null || items().contains(query.item()));
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record OfEvent(
            long id,
            long time,
            String ruleSet,
            String rule,
            long begin,
            long end,
            double confidence,
            @Nullable Double upper,
            @Nullable Long matches,
            Event.@Nullable Phase phase,
            List<String> group,
            List<String> sources,
            Map<String, Value> attributes,
            @Nullable String zone,
            @Nullable Position position,
            @Nullable Area area,
            boolean numerical)
            implements Row {
        static OfEvent of(long id, EventRecord event, Value zone) {
            return new OfEvent(
                    id,
                    event.time(),
                    event.ruleSet(),
                    event.event(),
                    event.span().begin(),
                    event.span().end(),
                    event.confidence(),
                    event.upper(),
                    event.matches(),
                    event.phase(),
                    event.group(),
                    event.sources(),
                    event.attributes(),
                    zone instanceof Value.Text name ? name.text() : null,
                    event.position(),
                    event.area(),
                    event.numerical());
        }

        EventRecord record() {
            return new EventRecord(
                    id,
                    ruleSet,
                    rule,
                    time,
                    new Span(begin, end),
                    confidence,
                    upper,
                    matches,
                    phase,
                    group,
                    sources,
                    attributes,
                    position,
                    area,
                    numerical);
        }

        @Override
        public List<String> groups() {
            return Stream.concat(group.stream(), Stream.ofNullable(zone)).toList();
        }

        @Override
        public List<String> items() {
            return sources;
        }
    }

    /** @param event the id in the history of the event that it comes from, or 0 */
    record OfCommand(
            long id,
            long time,
            String ruleSet,
            String rule,
            String item,
            Value value,
            boolean update,
            boolean clears,
            boolean dryRun,
            Command.Reason reason,
            List<String> group,
            long event)
            implements Row {
        static OfCommand of(long id, Command command) {
            return new OfCommand(
                    id,
                    command.time(),
                    command.ruleSet(),
                    command.event(),
                    command.item(),
                    command.value(),
                    command.update(),
                    command.clears(),
                    command.dryRun(),
                    command.reason(),
                    command.group(),
                    command.historyId());
        }

        CommandRecord record() {
            return new CommandRecord(
                    id, new Command(time, item, value, update, clears, ruleSet, rule, dryRun, reason, group, event));
        }

        @Override
        public List<String> groups() {
            return group;
        }

        @Override
        public List<String> items() {
            return List.of(item);
        }
    }

    /** It has the id and the time of its event. */
    record OfExplanation(long id, long time, Explanation explanation) implements Row {
        @Override
        public List<String> groups() {
            return List.of();
        }

        @Override
        public List<String> items() {
            return List.of();
        }
    }
}
