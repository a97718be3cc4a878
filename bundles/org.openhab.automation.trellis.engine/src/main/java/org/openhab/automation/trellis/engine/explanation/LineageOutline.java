package org.openhab.automation.trellis.engine.explanation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.instance.Cumulative;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.instance.Surroundings;
import org.openhab.automation.trellis.engine.instance.Wording;
import org.openhab.automation.trellis.engine.lineage.Gate;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Ways;

/** Writes a lineage as a tree that a person can read, and a tree as one line. Long lists and deep trees are cut off. */
final class LineageOutline {
    private static final String ALL = "all of";
    private static final String ANY = "any of";
    private static final String NOT = "not";
    private static final int MOST_BRANCHES = 8;
    private static final int MOST_PARTS = 24;
    private static final int MOST_NODES = 200;

    private final Surroundings surroundings;
    private final long now;
    private int nodes;

    LineageOutline(Detection event) {
        surroundings = event.occasion().definition().surroundings();
        now = event.time();
    }

    /** An event's own tree. A state's is its instances. */
    Explanation.Node of(Detection event, Ways ways) {
        if (event.phase().isPresent()) {
            List<Instance> instances = event.witnesses().toList();
            if (instances.isEmpty()) {
                return new Explanation.Node("no readings", null, List.of());
            }
            String label = instances.get(0).id().equals(Sensed.CURRENT.id()) ? "judged on" : "in turn";
            return list(label, newest(instances, nodes == 0 ? instances.size() : MOST_BRANCHES), instances.size());
        }
        if (ways.terms().size() == 1 && ways.complete()) {
            return of(ways.terms().get(0));
        }
        List<Lineage> shown = ways.terms().subList(0, Math.min(ways.terms().size(), MOST_BRANCHES));
        return list(ANY, shown, ways.complete() ? ways.terms().size() : -1);
    }

    Explanation.Node of(Lineage formula) {
        nodes++;
        if (formula instanceof Sensed instance) {
            return new Explanation.Node(label(instance), instance.evidence(), List.of());
        }
        if (formula instanceof Detection event) {
            boolean open = nodes < MOST_NODES;
            List<Explanation.Node> below = open ? List.of(of(event, event.ways(MOST_BRANCHES))) : List.of();
            return new Explanation.Node(label(event), event.evidence(), below);
        }
        if (formula instanceof Cumulative member) {
            Field distinct = member.distinct();
            String label = "at least " + member.needed() + (distinct == null ? "" : " by " + distinct.name()) + " of";
            List<Instance> instances = member.instances();
            return list(member.needed() == 1 ? ANY : label, newest(instances, MOST_PARTS), instances.size());
        }
        if (formula instanceof Gate gate) {
            List<Lineage> parts = gate.parts();
            String label = gate.needed() == parts.size() ? ALL : ANY;
            return list(label, parts.subList(0, Math.min(parts.size(), MOST_PARTS)), parts.size());
        }
        return formula instanceof Lineage.Not not
                ? new Explanation.Node(NOT, null, List.of(of(not.operand())))
                : new Explanation.Node("members that are given", null, List.of());
    }

    private static List<Lineage> newest(List<Instance> instances, int most) {
        return instances.subList(Math.max(0, instances.size() - most), instances.size()).stream()
                .map(Instance::lineage)
                .toList();
    }

    /** @param total the number of parts with those that are not shown, or -1 if it is not known */
    private Explanation.Node list(String label, List<Lineage> shown, int total) {
        List<Explanation.Node> children =
                new ArrayList<>(shown.stream().map(this::of).toList());
        if (total != shown.size()) {
            children.add(new Explanation.Node(total < 0 ? "more" : total - shown.size() + " more", null, List.of()));
        }
        return new Explanation.Node(label, null, children);
    }

    /** "Hot (Temp 33 °C at 12:01:10)". */
    String label(Instance instance) {
        if (instance instanceof Detection event) {
            String phase = event.phase()
                    .map(turn -> " " + turn.name().toLowerCase(Locale.ROOT))
                    .orElse("");
            return event.id() + phase + " at " + surroundings.local(event.time(), now);
        }
        return instance.id() + " (" + Wording.reading(instance, surroundings, now) + ")";
    }

    static String text(Explanation.Node node) {
        if (node.children().isEmpty()) {
            return node.label();
        }
        if (node.evidence() != null) {
            return node.label() + " [" + text(node.children().get(0)) + "]";
        }
        List<String> parts = node.children().stream().map(LineageOutline::part).toList();
        return switch (node.label()) {
            case ALL -> String.join(" and ", parts);
            case ANY -> String.join(" or ", parts);
            case NOT -> "not " + parts.get(0);
            default -> node.label() + ": " + String.join(", ", parts);
        };
    }

    private static String part(Explanation.Node node) {
        return node.evidence() == null && node.children().size() > 1 ? "(" + text(node) + ")" : text(node);
    }
}
