package org.openhab.automation.trellis.runtime.output;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.event.Explanation;

/** Shortens the tree of a lineage for reading. */
public final class Lineages {
    /** More readings of one kind than this, side by side, are folded. */
    private static final int MOST_UNFOLDED = 4;

    private static final int MOST_NAMED = 3;
    private static final int MOST_LINES = 12;

    private Lineages() {}

    /** The tree in which many readings of one atom are under one node, such as "40 Hot readings of Air". */
    public static Explanation.Node folded(Explanation.Node node) {
        List<Explanation.Node> children = new ArrayList<>();
        for (List<Explanation.Node> alike : sorted(node.children())) {
            if (alike.size() > MOST_UNFOLDED) {
                children.add(new Explanation.Node(describe(alike), null, alike));
            } else {
                alike.forEach(child -> children.add(folded(child)));
            }
        }
        return new Explanation.Node(node.label(), node.evidence(), children);
    }

    /** The first lines of an indented outline, in which folded readings are not listed. */
    public static List<String> outline(Explanation.Node tree) {
        List<String> lines = new ArrayList<>();
        outline(tree, "", lines);
        if (lines.size() <= MOST_LINES) {
            return lines;
        }
        String more = "… and " + (lines.size() - MOST_LINES + 1) + " more lines";
        return Stream.concat(lines.stream().limit(MOST_LINES - 1), Stream.of(more))
                .toList();
    }

    private static void outline(Explanation.Node node, String indent, List<String> lines) {
        lines.add(indent + node.label() + (node.children().isEmpty() ? "" : ":"));
        for (List<Explanation.Node> alike : sorted(node.children())) {
            if (alike.size() > MOST_UNFOLDED) {
                lines.add(indent + "  " + describe(alike));
            } else {
                alike.forEach(child -> outline(child, indent + "  ", lines));
            }
        }
    }

    /** The readings of each atom that has many are one list, in the place of the first. Any other node is alone. */
    private static Collection<List<Explanation.Node>> sorted(List<Explanation.Node> nodes) {
        Map<String, Long> counts = nodes.stream()
                .flatMap(Lineages::reading)
                .collect(Collectors.groupingBy(Explanation.Evidence::type, Collectors.counting()));
        Map<Object, List<Explanation.Node>> lists = new LinkedHashMap<>();
        for (Explanation.Node node : nodes) {
            Object key = reading(node)
                    .map(Explanation.Evidence::type)
                    .filter(type -> counts.getOrDefault(type, 0L) > MOST_UNFOLDED)
                    .<Object>map(type -> type)
                    .findAny()
                    .orElse(lists.size());
            lists.computeIfAbsent(key, unused -> new ArrayList<>()).add(node);
        }
        return lists.values();
    }

    private static Stream<Explanation.Evidence> reading(Explanation.Node node) {
        return node.children().isEmpty() ? Stream.ofNullable(node.evidence()) : Stream.empty();
    }

    private static String describe(List<Explanation.Node> alike) {
        List<Explanation.Evidence> readings =
                alike.stream().flatMap(Lineages::reading).toList();
        List<String> sources = readings.stream()
                .map(Explanation.Evidence::source)
                .filter(name -> !name.isEmpty())
                .distinct()
                .sorted()
                .toList();
        String from = sources.size() > MOST_NAMED ? sources.size() + " sensors" : String.join(", ", sources);
        String type = readings.get(0).type();
        return readings.size() + (type.isEmpty() ? "" : " " + type) + " readings"
                + (sources.isEmpty() ? "" : " of " + from);
    }
}
