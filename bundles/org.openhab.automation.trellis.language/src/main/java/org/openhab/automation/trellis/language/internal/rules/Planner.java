package org.openhab.automation.trellis.language.internal.rules;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.pattern.PathChoice;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.language.internal.check.Directory;
import org.openhab.automation.trellis.language.internal.check.Globals;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Syntax;
import org.openhab.automation.trellis.language.internal.xml.Node;

/** Runs the readers over a rule set's elements. */
public final class Planner {
    private Planner() {}

    /** The plan, if no stage has found an error. */
    public static Optional<Plan> plan(Node root, HostItems host, Problems problems) {
        Plan.Settings settings = Settings.read(root, problems);
        ZoneId timezone = Objects.requireNonNullElse(settings.timezone(), host.timezone());
        List<Plan.Zone> zones = Settings.zones(root, problems);
        KnownSources sources = new KnownSources(root, host, problems);
        Parses parses = new Parses(timezone, problems);
        Dependencies hierarchy = new Dependencies(root, parses, problems);

        hierarchy
                .formulas(parses)
                .flatMap(Syntax::parts)
                .forEach(part -> sources.mentioned(
                        part instanceof Syntax.Range range
                                ? range.name().text()
                                : part instanceof Syntax.Name name ? name.name() : ""));
        Set<String> zoneIds = zones.stream().map(Plan.Zone::id).collect(Collectors.toSet());
        Set<String> zoneNames = Stream.concat(zoneIds.stream(), sources.zoneNames(settings.locationZones()))
                .collect(Collectors.toSet());
        Catalog catalog = new Catalog(hierarchy, problems);
        Directory directory =
                new RuleSetDirectory(hierarchy, catalog, sources, settings.origin() != null || host.origin() != null);
        Globals globals = new Globals(
                timezone, settings.dimensions(), zoneIds, zoneNames, hierarchy.states(), directory, problems);
        FormulaReader formulas = new FormulaReader(globals, sources, catalog, parses);
        Workspace workspace = new Workspace(globals, sources, catalog, parses, formulas);
        Members members = new Members(host, sources);
        Actuators actuators = ActuatorReader.read(root, workspace, host, members);
        ActionAdvice advice = new ActionAdvice(workspace, members, actuators, host.beside());
        ActionReader actions = new ActionReader(workspace, host, advice);
        List<ComplexEvent> events = new ArrayList<>();
        for (Dependencies.Entry entry : hierarchy.childrenFirst()) {
            if (entry.isValue()) {
                formulas.readValue(entry, events.size());
            } else if (entry.isAtom()) {
                AtomReader.read(entry, workspace);
            } else {
                EventReader.read(entry, workspace, actions).ifPresent(events::add);
            }
        }
        advice.finish();
        if (problems.errorCount() > 0) {
            return Optional.empty();
        }
        Plan plan = new Plan(
                settings,
                zones,
                sources.declared(),
                workspace.catalog().atoms(),
                List.copyOf(events),
                formulas.values(events.size()),
                sources.tagGroups(),
                actuators);
        ComparisonAdvice.give(plan, hierarchy, host, workspace);
        notePaths(plan, hierarchy, problems);
        IgnoredErrors.report(plan, sources, hierarchy, problems);
        return Optional.of(plan);
    }

    private static void notePaths(Plan plan, Dependencies hierarchy, Problems problems) {
        for (ComplexEvent event : plan.events()) {
            hierarchy
                    .entry(event.id())
                    .flatMap(entry -> entry.node().child("query"))
                    .ifPresent(query -> {
                        PathChoice path = PathChoice.of(plan, event);
                        String reason = path.reason().isEmpty() ? "" : ": " + path.reason();
                        problems.note(
                                query.tag(),
                                event.id() + " runs on the " + (path.fast() ? "fast" : "general") + " path" + reason
                                        + ".");
                    });
        }
    }
}
