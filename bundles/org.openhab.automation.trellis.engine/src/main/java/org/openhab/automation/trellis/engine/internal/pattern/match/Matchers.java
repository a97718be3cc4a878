package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;

/**
 * The automata of a query.
 *
 * @param minimal takes collapsible Kleene steps as plain ones, which gives the same lineage for less work
 * @param table gives the count and the longest match in less time, for the queries that have one
 */
public record Matchers(Steps steps, Matcher full, Matcher minimal, Optional<MatchTable.Form> table) {

    public static Matchers of(Steps steps) {
        if (!steps.query.ordered()) {
            Matcher any = new AnyOrderMatcher(steps);
            return new Matchers(steps, any, any, Optional.empty());
        }
        List<SequenceMatcher> full = steps.variants().stream()
                .map(variant -> new SequenceMatcher(variant, 0))
                .toList();
        List<SequenceMatcher> minimal = full.stream()
                .map(each ->
                        each.steps.collapsible == 0 ? each : new SequenceMatcher(each.steps, each.steps.collapsible))
                .toList();
        return new Matchers(steps, new Union(full), new Union(minimal), MatchTable.Form.of(steps));
    }

    /** The variants of a sequence, no two of which share a match. */
    private record Union(List<SequenceMatcher> variants) implements Matcher {
        @Override
        public <T> @Nullable T sum(Semiring<T> semiring, Search search) {
            T sum = null;
            for (SequenceMatcher variant : variants) {
                sum = semiring.add(sum, variant.sum(semiring, search));
            }
            return sum;
        }

        @Override
        public boolean linear() {
            return variants.stream().allMatch(SequenceMatcher::linear);
        }

        @Override
        public List<List<Instance>> bySteps(List<Trail.Link> match, Occasion occasion) {
            List<List<Instance>> members = new ArrayList<>();
            for (int step = 0; step < variants.get(0).steps.size(); step++) {
                members.add(new ArrayList<>());
            }
            for (Trail.Link link : match) {
                if (link.stepMask() != 0) {
                    members.get(Integer.numberOfTrailingZeros(link.stepMask())).add(link.instance());
                }
            }
            return members;
        }
    }
}
