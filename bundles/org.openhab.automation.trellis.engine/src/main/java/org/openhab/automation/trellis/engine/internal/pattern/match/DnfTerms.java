package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Ways;

/** Turns a graph of matches into the terms of a disjunctive normal form: the matches that contain no other. */
final class DnfTerms {
    /** The most matches that are ever listed in full for ranking. Of a larger graph, only the likeliest are taken. */
    private static final int ALL_RANKED = 5_000;

    private DnfTerms() {}

    /** @param whole whether the graph has all the matches of the window */
    static Ways of(MatchGraph graph, int most, boolean whole) {
        boolean complete = graph.count() <= Math.min(ALL_RANKED, 20L * most);
        List<List<Trail.Link>> matches = complete
                ? IntStream.range(0, (int) graph.count()).mapToObj(graph::match).toList()
                : graph.likeliest(most);
        List<Lineage> terms = minimal(matches).stream()
                .sorted(DnfTerms::earliestFirst)
                .map(DnfTerms::term)
                .toList();
        return Ways.ranked(terms, complete && whole);
    }

    private static List<List<Trail.Link>> minimal(List<List<Trail.Link>> matches) {
        List<List<Trail.Link>> kept = new ArrayList<>();
        Set<Set<Trail.Link>> seen = new HashSet<>();
        List<Set<Trail.Link>> shorter = new ArrayList<>();
        List<Set<Trail.Link>> sameLength = new ArrayList<>();
        for (List<Trail.Link> match :
                matches.stream().sorted(Comparator.comparingInt(List::size)).toList()) {
            Set<Trail.Link> literals = match.stream()
                    .map(link -> new Trail.Link(link.instance(), Integer.signum(link.stepMask())))
                    .collect(Collectors.toSet());
            if (!sameLength.isEmpty() && sameLength.get(0).size() < literals.size()) {
                shorter.addAll(sameLength);
                sameLength.clear();
            }
            if (seen.add(literals) && shorter.stream().noneMatch(literals::containsAll)) {
                kept.add(match);
                sameLength.add(literals);
            }
        }
        return kept;
    }

    private static int earliestFirst(List<Trail.Link> first, List<Trail.Link> second) {
        return Arrays.compare(ticks(first), ticks(second));
    }

    private static long[] ticks(List<Trail.Link> match) {
        long[] ticks = new long[match.size()];
        int count = 0;
        for (Trail.Link link : match) {
            if (link.stepMask() != 0) {
                ticks[count++] = link.instance().tick();
            }
        }
        return Arrays.copyOf(ticks, count);
    }

    private static Lineage term(List<Trail.Link> match) {
        return Lineage.all(match.stream()
                .map(link -> link.stepMask() == 0
                        ? Lineage.not(link.instance().lineage())
                        : link.instance().lineage())
                .toList());
    }
}
