package org.openhab.automation.trellis.web.internal.rules;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.web.host.Host;
import org.openhab.automation.trellis.web.host.ItemSummary;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.internal.routing.Requests;

/** Gives a rule set's form its lists of Items. */
public final class Forms {
    private final RuleRuntime runtime;
    private final Host host;
    private final Drafts drafts;

    public Forms(RuleRuntime runtime, Host host, Drafts drafts) {
        this.runtime = runtime;
        this.host = host;
        this.drafts = drafts;
    }

    /** An Item that the text names, and those of the host that could take its place. */
    public record Choice(
            String name, String role, String purpose, boolean exists, boolean optional, List<String> fits) {}

    public List<Choice> slots(Request request) throws IOException {
        Plan plan = Drafts.require(drafts.compile(Requests.text(Requests.body(request), "xml")));
        List<ItemSummary> items = host.items();
        Site site = runtime.site();
        Set<String> names = Slots.names(items, site);
        Set<String> zones = zones(plan, site);
        return Slots.of(plan).stream()
                .map(slot -> new Choice(
                        slot.name(),
                        slot.role().name().toLowerCase(Locale.ROOT),
                        purpose(slot),
                        slot.isAmong(names),
                        slot.optional(),
                        fitting(slot, items, zones)))
                .toList();
    }

    private static Set<String> zones(Plan plan, Site site) {
        return Stream.concat(
                        plan.zones().stream().map(Plan.Zone::id),
                        Stream.concat(plan.sensors().stream(), site.sensors().stream())
                                .flatMap(sensor -> Stream.ofNullable(sensor.zone())))
                .collect(Collectors.toSet());
    }

    private static String purpose(ItemSlot slot) {
        String unit = slot.sample() instanceof Value.Quantity quantity
                ? quantity.unit().label()
                : "";
        return Stream.concat(slot.users().stream(), Stream.of(unit))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    /** Where each zone has an Item of its own, {@code Fan_Bay1} is offered as {@code Fan_${zone}} too. */
    private static List<String> fitting(ItemSlot slot, List<ItemSummary> items, Set<String> zones) {
        List<String> fitting = items.stream()
                .filter(item -> slot.fits(item.type()))
                .map(ItemSummary::name)
                .sorted()
                .toList();
        Stream<String> templates = fitting.stream()
                .filter(item -> slot.isTemplate())
                .flatMap(item -> zones.stream().filter(item::contains).map(zone -> item.replace(zone, "${zone}")));
        return Stream.concat(templates.distinct(), fitting.stream()).toList();
    }
}
