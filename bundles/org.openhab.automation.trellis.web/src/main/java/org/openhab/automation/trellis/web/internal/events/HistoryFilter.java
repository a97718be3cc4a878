package org.openhab.automation.trellis.web.internal.events;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.EventRecord;
import org.openhab.automation.trellis.runtime.status.HistoryQuery;
import org.openhab.automation.trellis.web.host.RuleSetStore;
import org.openhab.automation.trellis.web.host.StoredRuleSet;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.internal.routing.Refusal;
import org.openhab.automation.trellis.web.internal.routing.Requests;
import org.openhab.automation.trellis.web.internal.routing.Search;

/**
 * What a request asks of the history.
 *
 * @param query for a rule set, a rule and a zone, at any time
 * @param day the newest day that is wanted
 * @param names of the rule sets, by id
 */
record HistoryFilter(
        HistoryQuery query, Optional<LocalDate> day, Optional<String> item, Search search, Map<String, String> names) {
    static HistoryFilter of(Request request, RuleSetStore ruleSets) {
        return new HistoryFilter(
                HistoryQuery.newest(Integer.MAX_VALUE)
                        .ruleSet(Requests.option(request, "set").orElse(null))
                        .rule(Requests.option(request, "rule").orElse(null))
                        .group(Requests.option(request, "zone").orElse(null)),
                Requests.option(request, "day").map(HistoryFilter::day),
                Requests.option(request, "item"),
                Search.of(request),
                ruleSets.all().stream().collect(Collectors.toMap(StoredRuleSet::id, StoredRuleSet::name, (a, b) -> a)));
    }

    private static LocalDate day(String text) {
        try {
            return LocalDate.parse(text.length() == "2026-06-21".length() ? text : "");
        } catch (DateTimeParseException e) {
            throw Refusal.invalid("The parameter 'day' must be a date such as 2026-06-21.");
        }
    }

    /** An event has to do with its sources, and with the Items that it commanded. */
    boolean passes(EventRecord event, Set<String> commanded) {
        return item.map(name -> commanded.contains(name) || event.sources().contains(name))
                        .orElse(true)
                && finds(event.ruleSet(), event.event(), event.group(), zone(event), event.sources(), commanded);
    }

    boolean passes(Command command) {
        return finds(command.ruleSet(), command.event(), command.group(), List.of(command.item(), command.text()));
    }

    private static List<String> zone(EventRecord event) {
        return event.attributes().get("zone") instanceof Value.Text zone ? List.of(zone.text()) : List.of();
    }

    @SafeVarargs
    private boolean finds(String ruleSet, String rule, Collection<String>... others) {
        Stream<String> texts = Stream.of(names.getOrDefault(ruleSet, ruleSet), rule);
        for (Collection<String> more : others) {
            texts = Stream.concat(texts, more.stream());
        }
        return search.finds(texts);
    }
}
