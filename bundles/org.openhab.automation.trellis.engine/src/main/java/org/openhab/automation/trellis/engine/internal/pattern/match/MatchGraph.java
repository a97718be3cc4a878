package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.lineage.Budget;

/**
 * A set of matches as a directed acyclic graph, in which common prefixes are shared. Any one match can be read without
 * listing the others.
 */
final class MatchGraph {
    private static final MatchGraph EMPTY = new MatchGraph(null, null, null, 0, 1, 1);

    static final Semiring<MatchGraph> SEMIRING = new Semiring<>() {
        @Override
        public MatchGraph start() {
            return EMPTY;
        }

        @Override
        public MatchGraph extend(MatchGraph partial, Instance instance, int stepMask) {
            return new MatchGraph(
                    partial, null, instance, stepMask, partial.count, partial.best * instance.confidence());
        }

        @Override
        public MatchGraph merge(MatchGraph first, MatchGraph second) {
            return new MatchGraph(
                    first, second, null, 0, first.count + second.count, Math.max(first.best, second.best));
        }

        @Override
        public @Nullable MatchGraph exclude(MatchGraph partial, Instance negated) {
            return negated.confidence() >= 1
                    ? null
                    : new MatchGraph(
                            partial, null, negated, 0, partial.count, partial.best * (1 - negated.confidence()));
        }
    };

    /**
     * A node is either the union of {@link #first} and {@link #second}, or the matches of {@link #first} extended by
     * {@link #instance}. A step mask of 0 means that the instance must not occur.
     */
    private final @Nullable MatchGraph first;

    private final @Nullable MatchGraph second;
    private final @Nullable Instance instance;
    private final int stepMask;
    private final double count;

    /** The chance of its likeliest match, were the instances independent. */
    private final double best;

    private MatchGraph(
            @Nullable MatchGraph first,
            @Nullable MatchGraph second,
            @Nullable Instance instance,
            int stepMask,
            double count,
            double best) {
        this.first = first;
        this.second = second;
        this.instance = instance;
        this.stepMask = stepMask;
        this.count = count;
        this.best = best;
    }

    double count() {
        return count;
    }

    /** The match with this index, oldest instance first. A link with a step mask of 0 must not occur. */
    List<Trail.Link> match(long index) {
        List<Trail.Link> links = new ArrayList<>();
        long left = index;
        for (MatchGraph at = this; at.first != null; ) {
            if (at.instance != null) {
                links.add(new Trail.Link(at.instance, at.stepMask));
            }
            boolean skip = at.second != null && left >= at.first.count;
            left -= skip ? (long) at.first.count : 0;
            at = skip && at.second != null ? at.second : at.first;
        }
        Collections.reverse(links);
        return links;
    }

    /**
     * The likeliest matches, by best-first search. The search follows the likelier branch of each union, and queues the
     * other as a candidate for a later match.
     */
    List<List<Trail.Link>> likeliest(int most) {
        record Ending(Trail.Link link, @Nullable Ending rest) {}
        record Candidate(MatchGraph graph, @Nullable Ending ending, double chance) {}
        PriorityQueue<Candidate> candidates =
                new PriorityQueue<>(Comparator.comparingDouble(candidate -> -candidate.chance * candidate.graph.best));
        candidates.add(new Candidate(this, null, 1));
        List<List<Trail.Link>> matches = new ArrayList<>();
        for (long work = 0; matches.size() < most && !candidates.isEmpty() && work < Budget.STEPS; ) {
            Candidate candidate = candidates.remove();
            Ending ending = candidate.ending;
            double chance = candidate.chance;
            for (MatchGraph at = candidate.graph; at.first != null; work++) {
                MatchGraph next = at.first;
                if (at.second != null) {
                    boolean swap = at.second.best > next.best;
                    candidates.add(new Candidate(swap ? next : at.second, ending, chance));
                    next = swap ? at.second : next;
                } else if (at.instance != null) {
                    ending = new Ending(new Trail.Link(at.instance, at.stepMask), ending);
                    chance *= at.stepMask == 0 ? 1 - at.instance.confidence() : at.instance.confidence();
                }
                at = next;
            }
            List<Trail.Link> links = new ArrayList<>();
            for (Ending at = ending; at != null; at = at.rest) {
                links.add(at.link);
            }
            matches.add(links);
        }
        return matches;
    }
}
