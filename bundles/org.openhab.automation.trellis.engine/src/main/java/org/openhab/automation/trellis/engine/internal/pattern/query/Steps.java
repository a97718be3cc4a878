package org.openhab.automation.trellis.engine.internal.pattern.query;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.plan.Query;

/**
 * A query's steps, and its conditions sorted by when each can be tested. A set of steps is a mask, with one bit for each.
 *
 * <p>A query with optional steps is the union of its {@link #variants}, in which each step is either required or gone.
 */
public final class Steps {
    public final Query query;
    public final double prune;

    /** The steps that take instances. */
    public final int positive;

    public final int negated;
    public final int kleene;

    /** The positive steps that a match may lack. */
    public final int optional;

    /** The indices of the first and the last positive step. */
    public final int first;

    public final int last;

    /** The steps that a match's first instance can fill, and those that its last can. */
    public final int opening;

    public final int closing;

    /** Whether the last step is negated, so that a match completes when its wait runs out and not at an instance. */
    public final boolean waits;

    /** Whether the query is one plain step, so that no instance is needed after its own tick. */
    public final boolean single;

    /** For each step, the conditions on one instance of it alone. */
    public final List<List<Check>> filters;

    /** The conditions that mention no step. */
    public final List<Check> gates;

    /**
     * The conditions between steps, between neighbours, or on aggregates. Conditions on a count that have become bounds
     * in {@link #times} are left out.
     */
    public final List<Check> joins;

    /**
     * The Kleene steps that can be taken as plain ones in the lineage. One instance of such a step makes a match
     * whenever several do, and that match is true in every world in which the longer one is.
     */
    public final int collapsible;

    private final List<Check> checks;
    private final Repetitions[] times;

    public Steps(Query query, double prune) {
        this(
                query,
                prune,
                query.where().stream().map(Check::of).toList(),
                (1 << query.steps().size()) - 1,
                where(query, step -> step.least() == 0));
    }

    private Steps(Query query, double prune, List<Check> all, int present, int optional) {
        this.query = query;
        this.prune = prune;
        this.optional = optional;
        int declaredNegated = where(query, step -> step.kind() == Query.Kind.NEGATED);
        positive = present & ~declaredNegated;
        kleene = positive & where(query, step -> step.kind() == Query.Kind.KLEENE);
        first = Integer.numberOfTrailingZeros(positive);
        last = highest(positive);
        single = size() == 1 && kleene == 0;
        waits = has(declaredNegated, size() - 1);
        // If all the steps after a negated step are absent, the match ends before it, and it forbids nothing.
        negated = waits ? declaredNegated : declaredNegated & below(last);
        opening = query.ordered() ? reachableAfter(-1) : positive;
        closing = query.ordered() ? positive & ~below(Math.max(0, highest(positive & ~optional))) : positive;

        checks = all.stream()
                .filter(check -> (check.mentioned() & ~(positive | negated)) == 0)
                .toList();
        filters = IntStream.range(0, size())
                .mapToObj(step -> checks.stream()
                        .filter(check -> check.filter() && check.mentioned() == 1 << step)
                        .toList())
                .toList();
        gates = checks.stream().filter(check -> check.mentioned() == 0).toList();
        times = query.steps().stream().map(Repetitions::of).toArray(Repetitions[]::new);
        joins = moveCountsToTimes();
        collapsible =
                indices(kleene).filter(this::collapses).map(step -> 1 << step).sum();
    }

    /** Reads a condition such as {@code count(a[]) >= 3} as a quantifier, and gives the joins that are left. */
    private List<Check> moveCountsToTimes() {
        List<Check> left = new ArrayList<>();
        for (Check check : checks) {
            if (check.mentioned() != 0 && !check.filter()) {
                int step = highest(check.mentioned());
                times[step]
                        .narrowedBy(check)
                        .ifPresentOrElse(narrower -> times[step] = narrower, () -> left.add(check));
            }
        }
        return List.copyOf(left);
    }

    private static int where(Query query, Predicate<Query.Step> which) {
        return IntStream.range(0, query.steps().size())
                .filter(step -> which.test(query.steps().get(step)))
                .map(step -> 1 << step)
                .sum();
    }

    public static boolean has(int steps, int step) {
        return step >= 0 && (steps >> step & 1) != 0;
    }

    /** The highest step in a mask; -1 if the mask is empty. */
    public static int highest(int steps) {
        return 31 - Integer.numberOfLeadingZeros(steps);
    }

    /** The mask of all the steps before this one. */
    public static int below(int step) {
        return (1 << step) - 1;
    }

    public static IntStream indices(int steps) {
        return IntStream.range(0, Query.MAX_STEPS).filter(step -> has(steps, step));
    }

    public int size() {
        return query.steps().size();
    }

    public Query.Strategy strategy() {
        return query.strategy();
    }

    /** How many instances a step takes in a match that has it. */
    public Repetitions times(int step) {
        return times[step];
    }

    /** Whether a match needs some instances not to occur. */
    public boolean excludes() {
        return negated != 0 || strategy() != Query.Strategy.ANY;
    }

    /** Every condition, in the order in which it was written. */
    public List<Check> checks() {
        return checks;
    }

    /** The positive step before this one; -1 if there is none. */
    public int before(int step) {
        return highest(positive & below(step));
    }

    /** The steps that can take the next instance once this one is done: the next required one, and those before it. */
    public int reachableAfter(int step) {
        int later = positive & ~below(step + 1);
        int required = Integer.lowestOneBit(later & ~optional);
        return required == 0 ? later : later & (2 * required - 1);
    }

    /** One query for each choice of the optional steps to have. Conditions on the other steps are left out. */
    public List<Steps> variants() {
        if (optional == 0) {
            return List.of(this);
        }
        List<Steps> variants = new ArrayList<>();
        int absent = 0;
        do {
            if (absent != positive) {
                variants.add(new Steps(query, prune, checks, positive & ~absent, 0));
            }
            // The next subset of the optional steps.
            absent = (absent - optional) & optional;
        } while (absent != 0);
        return variants;
    }

    /**
     * Whether a Kleene step is {@link #collapsible}. The query may rely on one special instance of the step: the first,
     * the last, the least or the greatest. If it relies on two, one instance may not be able to stand for both.
     */
    private boolean collapses(int step) {
        List<Expr.Aggregate> read = joins.stream()
                .flatMap(Check::aggregates)
                .filter(aggregate -> aggregate.member() == step)
                .distinct()
                .toList();
        int later = (positive | negated) & ~below(step + 1);
        int needsItsFirst =
                has(negated, highest((positive | negated) & below(step))) || (step == first && waits) ? 1 : 0;
        int needsItsLast = (Integer.lowestOneBit(later) & positive) == 0 ? 1 : 0;
        return strategy() == Query.Strategy.ANY
                && optional == 0
                && times[step].least() == 1
                && needsItsFirst + needsItsLast + read.size() <= 1
                && read.stream().allMatch(KleeneAggregate::picksOne)
                && joins.stream()
                        .noneMatch(check -> check.readsAsList(step)
                                || (has(check.mentioned(), step) && (check.mentioned() & negated) != 0));
    }

    /** The joins that still say something once these Kleene steps have one instance each. */
    public List<Check> joinsWithout(int collapsed) {
        return joins.stream()
                .filter(check -> (check.neighbours() & collapsed) == 0)
                .toList();
    }
}
