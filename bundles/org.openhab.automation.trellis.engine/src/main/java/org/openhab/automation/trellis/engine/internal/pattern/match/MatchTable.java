package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.pattern.query.Check;
import org.openhab.automation.trellis.engine.internal.pattern.query.MatchScope;
import org.openhab.automation.trellis.engine.internal.pattern.query.Nfa;
import org.openhab.automation.trellis.engine.internal.pattern.query.SplitComparison;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;

/**
 * The count and the longest match of a sequence, by dynamic programming from the window's end over its {@link Nfa}. The
 * only joins may be trends: one {@code a[i] > a[i-1]} or the like for a Kleene step. It takes O(n log n) for n instances,
 * where a sweep takes O(n²).
 */
public final class MatchTable {
    /** The part of a table that depends only on the query, and so is built once. */
    public static final class Form {
        private final Nfa nfa;

        /** By step: the comparison between its neighbouring instances, or null if it has none. */
        private final @Nullable SplitComparison[] trends;

        private Form(Nfa nfa, @Nullable SplitComparison[] trends) {
            this.nfa = nfa;
            this.trends = trends;
        }

        /** Empty for a query that needs a sweep. */
        static Optional<Form> of(Steps steps) {
            if (steps.excludes() || steps.prune > 0) {
                return Optional.empty();
            }
            @Nullable SplitComparison[] trends = new SplitComparison[steps.size()];
            for (Check join : steps.joins) {
                int step = Steps.highest(join.mentioned());
                Optional<SplitComparison> trend =
                        SplitComparison.betweenNeighbours(join).filter(Ranking::orders);
                if (trend.isEmpty() || trends[step] != null) {
                    return Optional.empty();
                }
                trends[step] = trend.get();
            }
            return Nfa.of(steps, 0).map(nfa -> new Form(nfa, trends));
        }

        /** Empty if a trend compares something other than numbers of one kind. */
        public Optional<MatchTable> fill(Slice window, Occasion occasion) {
            @Nullable Ranking[] rankings = new Ranking[trends.length];
            for (int step = 0; step < trends.length; step++) {
                SplitComparison trend = trends[step];
                if (trend != null) {
                    rankings[step] = Ranking.of(trend, step, window, new MatchScope(occasion, 0))
                            .orElse(null);
                    if (rankings[step] == null) {
                        return Optional.empty();
                    }
                }
            }
            return Optional.of(new MatchTable(nfa, rankings, window));
        }
    }

    /** A prefix of a longest match. Its last instance is at this index of the window, and was taken by this edge. */
    private record Node(int index, Nfa.Edge edge, Trail trail) {}

    private final Nfa nfa;
    private final Nfa.Edge[] edges;
    private final @Nullable Ranking[] rankings;
    private final Slice window;

    /** By instance and edge: the most instances that a match can have from there on, that one included; 0 for no match. */
    private final int[] lengths;

    /** By state: the ways to finish a match from it, among the ticks that have been filled in. */
    private final Completions[] completions;

    private MatchTable(Nfa nfa, @Nullable Ranking[] rankings, Slice window) {
        this.nfa = nfa;
        this.rankings = rankings;
        this.window = window;
        edges = nfa.edges().toArray(Nfa.Edge[]::new);
        lengths = new int[window.size() * edges.length];
        completions = new Completions[nfa.size()];
        for (int state = 0; state < completions.length; state++) {
            completions[state] = new Completions(state > 0 && rankings[nfa.step(state)] != null ? window.size() : 0);
        }
        double[] counts = new double[window.size()];
        for (int end = window.size(), start; end > 0; end = start) {
            start = window.startOfTick(end - 1);
            // An edge reads only its own state and later ones, which this tick has not yet changed.
            for (int edge = 0; edge < edges.length; edge++) {
                fill(edge, start, end, counts);
            }
        }
    }

    private void fill(int index, int start, int end, double[] counts) {
        Nfa.Edge edge = edges[index];
        Ranking ranking = rankings[edge.step()];
        for (int i = start; i < end; i++) {
            if (Steps.has(window.marks(i), edge.step())) {
                double count = edge.accepts() && end == window.size() ? 1 : 0;
                int rest = 0;
                for (long left = edge.targets(); left != 0; left &= left - 1) {
                    int target = Long.numberOfTrailingZeros(left);
                    int ranks = ranking != null && nfa.step(target) == edge.step()
                            ? ranking.successors(i)
                            : Completions.ALL;
                    count += completions[target].count(ranks);
                    rest = Math.max(rest, completions[target].longest(ranks));
                }
                counts[i] = count;
                lengths[i * edges.length + index] = count > 0 ? rest + 1 : 0;
            }
        }
        for (int i = start; i < end; i++) {
            int length = lengths[i * edges.length + index];
            if (length > 0) {
                completions[edge.from()].add(ranking == null ? 0 : ranking.rank(i), counts[i], length);
            }
        }
    }

    public double count() {
        return completions[0].count(Completions.ALL);
    }

    /**
     * The match that {@link Trail#LONGEST} would choose. It is built forwards, each time from the earliest tick at
     * which a match of the greatest length can go on.
     */
    Optional<Trail> longest() {
        int remaining = completions[0].longest(Completions.ALL);
        List<Node> chosen = List.of();
        for (int start = 0, end; remaining > 0; start = end) {
            end = window.endOfTick(start);
            List<Node> reached = new ArrayList<>(0);
            for (int i = start; i < end; i++) {
                for (int edge = 0; edge < edges.length; edge++) {
                    Trail before =
                            lengths[i * edges.length + edge] == remaining ? leadingTo(i, edges[edge], chosen) : null;
                    if (before != null) {
                        reached.add(new Node(
                                i, edges[edge], Trail.LONGEST.extend(before, window.get(i), 1 << edges[edge].step())));
                    }
                }
            }
            if (!reached.isEmpty()) {
                chosen = reached;
                remaining--;
            }
        }
        return chosen.stream().map(Node::trail).reduce(Trail.LONGEST::merge);
    }

    /** The best of the chosen partial matches that can take an instance by an edge; null if none can. */
    private @Nullable Trail leadingTo(int index, Nfa.Edge edge, List<Node> chosen) {
        Trail best = chosen.isEmpty() && edge.from() == 0 ? Trail.EMPTY : null;
        for (Node node : chosen) {
            Ranking ranking = node.edge().step() == edge.step() ? rankings[edge.step()] : null;
            if ((node.edge().targets() >> edge.from() & 1) != 0
                    && (ranking == null || ranking.rank(index) < ranking.successors(node.index()))) {
                best = Trail.LONGEST.add(best, node.trail());
            }
        }
        return best;
    }

    /**
     * The number of ways to finish a match from one state, and the length of the longest. Fenwick trees give the same
     * two figures for only the instances below a given {@link Ranking} rank, which is what a trend allows to follow.
     */
    private static final class Completions {
        static final int ALL = -1;

        private final double[] counts;
        private final int[] lengths;
        private double total;
        private int longest;

        Completions(int ranks) {
            counts = new double[ranks + 1];
            lengths = new int[ranks + 1];
        }

        void add(int rank, double count, int length) {
            total += count;
            longest = Math.max(longest, length);
            for (int node = rank + 1; node < counts.length; node += node & -node) {
                counts[node] += count;
                lengths[node] = Math.max(lengths[node], length);
            }
        }

        double count(int ranks) {
            double sum = ranks == ALL ? total : 0;
            for (int node = ranks; node > 0; node &= node - 1) {
                sum += counts[node];
            }
            return sum;
        }

        int longest(int ranks) {
            int most = ranks == ALL ? longest : 0;
            for (int node = ranks; node > 0; node &= node - 1) {
                most = Math.max(most, lengths[node]);
            }
            return most;
        }
    }
}
