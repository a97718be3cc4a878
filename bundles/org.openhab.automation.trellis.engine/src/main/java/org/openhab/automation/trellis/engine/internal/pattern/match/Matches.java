package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.instance.Together;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.internal.pattern.window.Dependence;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Budget;
import org.openhab.automation.trellis.engine.lineage.Expansion;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Solver;
import org.openhab.automation.trellis.engine.lineage.Ways;
import org.openhab.automation.trellis.engine.plan.Query;

/** The matches in one window, which end at its last tick or begin at its first instance. Immutable. */
public record Matches(Matchers matchers, Slice window, Dependence dependence, Occasion occasion) {
    /** In place of a number of matches that is not known. */
    public static final double UNCOUNTED = Double.NaN;

    /** The work budget of a count, of the longest match, and of a graph of matches. */
    private static final long STEPS = 300_000;

    /** Where the work grows faster than the window, a window of more instances than this is searched only in part. */
    private static final int LONGEST_TRIED = 1_000;

    private static final long LITTLE_WORK = 4_000;
    private static final int FEWEST_TRIED = 12;

    /** A sum, and whether it covers the whole window or only its newest instances. */
    private record Found<T>(@Nullable T value, boolean whole) {}

    /**
     * The longest match, by step.
     *
     * @param whole false if the work budget left only a match among the newest instances, or just some match
     * @param count the number of matches if that came with it, or else {@link #UNCOUNTED}
     */
    public record Longest(List<List<Instance>> members, boolean whole, double count) {}

    /** Whether the count and the longest match of a window may be out of reach. */
    public static boolean tooLong(Matchers matchers, int size, Dependence dependence) {
        return size > LONGEST_TRIED && matchers.table().isEmpty() && !linear(matchers, dependence);
    }

    /** With the strategy next or strict, certain instances soon end all but a few partial matches. */
    private static boolean linear(Matchers matchers, Dependence dependence) {
        return matchers.full().linear()
                || (matchers.steps().strategy() != Query.Strategy.ANY && dependence == Dependence.CERTAIN);
    }

    public Bounds solve(long steps) {
        return matchers.minimal().linear()
                ? Solver.solve(this::lineage, steps)
                : Solver.solveWarily(this::lineage, steps);
    }

    public Lineage lineage(Expansion expansion) {
        int firstOpen = expansion.firstOpen(window.size());
        Lineage open = matchers.minimal()
                .sum(
                        new Semiring.OfLineage(expansion.keepsCertain()),
                        new Matcher.Search(window, dependence, firstOpen, occasion, expansion.budget()));
        Lineage found = open == null ? Lineage.Constant.FALSE : open;
        boolean onlyStart = matchers.steps().waits && matchers.steps().positive == 1 && matchers.steps().kleene == 0;
        return firstOpen == 0 || onlyStart ? found : Lineage.either(found, unopened());
    }

    /**
     * A lineage that covers the matches which the search left out, so that the solver has an upper bound. Each such
     * match needs the instance that it ends or begins with, and a working sensor for each required step.
     */
    private Lineage unopened() {
        Steps steps = matchers.steps();
        List<Lineage> needs = new ArrayList<>();
        int from = steps.waits ? 0 : window.startOfTick(window.size() - 1);
        needs.add(Lineage.any(
                candidates(from, steps.waits ? 1 : window.size(), steps.waits ? steps.opening : steps.closing)
                        .map(Instance::lineage)
                        .toList()));
        if (steps.optional == steps.positive) {
            needs.add(Lineage.Constant.UNKNOWN);
        }
        for (int left = steps.positive & ~steps.optional; left != 0; left &= left - 1) {
            int step = Integer.lowestOneBit(left);
            needs.add(Together.unopened(() -> candidates(0, window.size(), step).iterator()));
        }
        return Lineage.all(needs);
    }

    private Stream<Instance> candidates(int from, int to, int steps) {
        return IntStream.range(from, to)
                .filter(i -> (window.marks(i) & steps) != 0)
                .mapToObj(window::get);
    }

    /** The number of matches by a sweep, or {@link #UNCOUNTED} if counting would pass the work budget. */
    public double count() {
        if (tooLong(matchers, window.size(), dependence)) {
            return UNCOUNTED;
        }
        Found<Double> count = possible(Semiring.COUNT);
        return count.whole ? Objects.requireNonNullElse(count.value, 0.0) : UNCOUNTED;
    }

    public Longest longest() {
        Optional<MatchTable> table = matchers.table().flatMap(form -> form.fill(window, occasion));
        Found<Trail> longest = table.flatMap(MatchTable::longest)
                .map(trail -> new Found<>(trail, true))
                .orElseGet(() -> possible(Trail.LONGEST));
        Trail trail = longest.value != null ? longest.value : some(Trail.LONGEST).value;
        if (trail == null) {
            return new Longest(Collections.nCopies(matchers.steps().size(), List.of()), false, UNCOUNTED);
        }
        return new Longest(
                matchers.full().bySteps(trail.links(), occasion),
                longest.whole,
                table.map(MatchTable::count).orElse(UNCOUNTED));
    }

    public Ways ways(int most) {
        Found<MatchGraph> graph = some(MatchGraph.SEMIRING);
        return graph.value == null ? new Ways(List.of(), false) : DnfTerms.of(graph.value, most, graph.whole);
    }

    public List<List<List<Instance>>> page(long offset, int limit) {
        MatchGraph graph = possible(MatchGraph.SEMIRING).value;
        List<List<List<Instance>>> page = new ArrayList<>();
        for (long index = offset; graph != null && index < graph.count() && page.size() < limit; index++) {
            page.add(matchers.full().bySteps(graph.match(index), occasion));
        }
        return page;
    }

    /** The sum over the matches that have a chance above 0. */
    private <T> Found<T> possible(Semiring<T> semiring) {
        Matcher full = matchers.full();
        if (!matchers.steps().excludes() || !dependence.exceeds(Dependence.INDEPENDENT)) {
            return asFarAsPossible(linear(matchers, dependence), search -> full.sum(semiring, search));
        }
        Function<Matcher.Search, @Nullable T> sum =
                search -> PossibleMatches.sum(matchers.steps(), full, semiring, search);
        boolean linear = full.linear() && dependence != Dependence.EVENTS;
        Found<T> found = asFarAsPossible(linear, sum);
        // Tracking which sensors each partial match needs can exhaust the budget of a sweep that is otherwise linear.
        // Then settle for the newest instances.
        return linear && !found.whole ? asFarAsPossible(false, sum) : found;
    }

    /**
     * A sum over at least one match, if the budget allows. It uses the minimal automaton and widens the search until it
     * finds one, as the confidence did, so that an event has a match to show.
     */
    private <T> Found<T> some(Semiring<T> semiring) {
        Function<Matcher.Search, @Nullable T> sum = search -> matchers.minimal().sum(semiring, search);
        Found<T> found = asFarAsPossible(matchers.minimal().linear(), sum);
        for (int newest = 2; found.value == null && !found.whole && newest < 2L * window.size(); newest *= 2) {
            Found<T> wider = attempt(sum, newest, new Budget(Budget.STEPS));
            if (wider == null) {
                break;
            }
            found = wider;
        }
        return found;
    }

    /**
     * The sum over as much of the window as the work budget allows. A linear search takes the whole window at once. Any
     * other starts with the newest instances and doubles their number. If the growth of the work so far shows that the
     * whole window is out of reach, it stops early with what it has found.
     */
    private <T> Found<T> asFarAsPossible(boolean linear, Function<Matcher.Search, @Nullable T> sum) {
        Found<T> found = new Found<>(null, false);
        if (linear) {
            Budget ample = new Budget(STEPS + 64L * window.size());
            return Objects.requireNonNullElse(attempt(sum, window.size(), ample), found);
        }
        long before = 1;
        for (int halvings = 31 - Integer.numberOfLeadingZeros(window.size() / FEWEST_TRIED | 1); ; halvings--) {
            Budget budget = new Budget(STEPS);
            Found<T> wider = attempt(sum, window.size() >> halvings, budget);
            if (wider == null || halvings == 0) {
                return wider == null ? found : wider;
            }
            found = wider;
            double expected = budget.used() * Math.pow((double) budget.used() / before, halvings);
            boolean hopeless = window.size() > LONGEST_TRIED || (before > FEWEST_TRIED && expected > 2 * STEPS);
            if (hopeless && budget.used() > LITTLE_WORK) {
                return found;
            }
            before = Math.max(1, budget.used());
        }
    }

    private <T> @Nullable Found<T> attempt(Function<Matcher.Search, @Nullable T> sum, int newest, Budget budget) {
        int firstOpen = Math.max(0, window.size() - newest);
        try {
            Matcher.Search search = new Matcher.Search(window, dependence, firstOpen, occasion, budget);
            return new Found<>(sum.apply(search), firstOpen == 0);
        } catch (Budget.Spent e) {
            return null;
        }
    }
}
