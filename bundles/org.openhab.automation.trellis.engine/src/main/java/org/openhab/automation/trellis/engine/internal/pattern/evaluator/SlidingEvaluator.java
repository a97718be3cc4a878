package org.openhab.automation.trellis.engine.internal.pattern.evaluator;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.instance.Log;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.internal.pattern.markov.HealthWorlds;
import org.openhab.automation.trellis.engine.internal.pattern.markov.MarkovChain;
import org.openhab.automation.trellis.engine.internal.pattern.markov.MatrixShape;
import org.openhab.automation.trellis.engine.internal.pattern.markov.SlidingProduct;
import org.openhab.automation.trellis.engine.internal.pattern.markov.TickMatrix;
import org.openhab.automation.trellis.engine.internal.pattern.match.Matches;
import org.openhab.automation.trellis.engine.internal.pattern.query.Nfa;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.internal.pattern.window.Dependence;
import org.openhab.automation.trellis.engine.internal.pattern.window.PatternWindow;
import org.openhab.automation.trellis.engine.lineage.Ranges;

/**
 * The fast path, for a sequence of atoms whose conditions each test one step. It slides the product of the window's
 * ticks in a {@link MarkovChain}, once for each world of the unreliable sensors' health. The products catch up with the
 * window only when an instance can end a match.
 */
public final class SlidingEvaluator implements Evaluator {
    /**
     * Until a window holds more instances than this, its ticks are multiplied afresh for each event, which spares a
     * small group the memory of sliding products.
     */
    private static final int SHORT = 8;

    private static final double[] ONE_WORLD = {1};

    private final Steps steps;
    private final MarkovChain chain;
    private final MatrixShape layout;
    private final int required;

    /**
     * Whether the chain counts the matches too. Where a Kleene step compares neighbours, it gives only the confidence.
     */
    private final boolean counts;

    /** Scratch space for the chain's vector as it is just before the newest tick. */
    private final double[] vector;

    /**
     * The matrix of the tick that {@link #readTick} read last and, in {@link #chance}, the tick's probability given
     * that its sensor works.
     */
    private TickMatrix factor;

    private double chance;

    /**
     * The sliding products of one group. Its positions count from the first instance that the group's log ever held, so
     * they stay valid as old instances leave.
     */
    private static final class Products implements PatternWindow.Cache {
        HealthWorlds worlds = HealthWorlds.ONE;
        double[] weights = ONE_WORLD;

        /** One product for each world of sensor health. In the last world every sensor works, so it gives the count. */
        SlidingProduct[] byWorld;

        /**
         * The position up to which ticks are in the products and, in {@link #admitted}, the position up to which
         * instances have been checked against {@link #worlds}.
         */
        long multiplied;

        long admitted;

        /**
         * The position after the newest instance that may make a counted match impossible. No count is given until that
         * instance has left the window.
         */
        long uncountedUntil;

        Products(MatrixShape layout) {
            byWorld = new SlidingProduct[] {new SlidingProduct(layout)};
        }
    }

    private SlidingEvaluator(Steps steps, MarkovChain chain) {
        this.steps = steps;
        this.chain = chain;
        layout = chain.vector();
        required = steps.positive & ~steps.optional;
        counts = steps.joins.isEmpty();
        vector = new double[layout.length()];
        factor = chain.together(0, false);
    }

    /** Empty if the chain would be too large. */
    public static Optional<Evaluator> of(Steps steps) {
        return Nfa.of(steps, steps.joins.isEmpty() ? 0 : steps.collapsible)
                .flatMap(nfa -> MarkovChain.of(steps, nfa))
                .map(chain -> new SlidingEvaluator(steps, chain));
    }

    @Override
    public Optional<Answer> evaluate(PatternWindow window, Occasion occasion, long budget) {
        Log log = window.log();
        boolean independent = !window.dependence().exceeds(Dependence.INDEPENDENT);
        Products products = (Products) window.cache();
        if (products == null) {
            if (independent && log.size() <= SHORT) {
                return afresh(log);
            }
            products = new Products(layout);
            window.keep(products);
        }
        boolean fits = (independent && products.worlds == HealthWorlds.ONE) || fitWorlds(products, log);
        if (fits && !independent && steps.excludes()) {
            noteImpossibleMatches(products, log);
        }
        return fits ? slide(products, log) : Optional.empty();
    }

    /**
     * Marks the instances that would make the chain's count too high. The count leaves out only the matches that skip a
     * certain tick. But a match also has probability 0 if it takes an impossible reading, or if it needs a sensor to
     * work and skips a reading that is then certain.
     */
    private static void noteImpossibleMatches(Products products, Log log) {
        for (int i = (int) Math.max(0, products.multiplied - log.removed()); i < log.size(); i++) {
            Sensed instance = (Sensed) log.get(i);
            if (instance.confidence() <= 0
                    || (instance.chance().health() != null && instance.chance().genuine() >= 1)) {
                products.uncountedUntil = log.removed() + i + 1;
            }
        }
    }

    private Optional<Answer> afresh(Log log) {
        layout.identity(vector);
        for (int next = readTick(log, 0); next < log.size(); next = readTick(log, next)) {
            factor.apply(vector, layout, chance);
        }
        return Answer.exactly(chance * factor.ending(vector), counts ? factor.matches(vector) : Matches.UNCOUNTED);
    }

    /** Chooses new worlds if a new instance does not fit the present ones. False if they would be too many. */
    private boolean fitWorlds(Products products, Log log) {
        int index = (int) Math.max(0, products.admitted - log.removed());
        while (index < log.size()
                && products.worlds.admit(HealthWorlds.health(log.get(index)), log.marks(index) & required)) {
            index++;
        }
        products.admitted = log.removed() + index;
        if (index == log.size()) {
            return true;
        }
        HealthWorlds changed = HealthWorlds.of(log, required, products.worlds);
        if (changed == null) {
            return false;
        }
        products.worlds = changed;
        products.weights = changed.weights();
        products.byWorld = Stream.generate(() -> new SlidingProduct(layout))
                .limit(products.weights.length)
                .toArray(SlidingProduct[]::new);
        products.multiplied = 0;
        products.admitted = log.removed() + log.size();
        return true;
    }

    private Optional<Answer> slide(Products products, Log log) {
        long first = log.removed();
        SlidingProduct[] byWorld = products.byWorld;
        for (SlidingProduct product : byWorld) {
            product.evictBefore(first);
        }
        int end = readTick(log, (int) Math.max(0, products.multiplied - first));
        for (; end < log.size(); end = readTick(log, end)) {
            push(products, log, end);
        }
        int needed = worldBit(products, log, end);
        double ending = 0;
        for (int world = 0; world < byWorld.length; world++) {
            if ((world & needed) == needed) {
                byWorld[world].read(vector, factor.firstAccepting());
                ending += products.weights[world] * factor.ending(vector);
            }
        }
        double count = counts && products.uncountedUntil <= first ? factor.matches(vector) : Matches.UNCOUNTED;
        push(products, log, end);
        products.multiplied = first + end;
        return Answer.exactly(chance * ending, count);
    }

    /** The bit that a world must have for the tick that ends at this index to occur in it; 0 if it can occur in all. */
    private static int worldBit(Products products, Log log, int end) {
        return products.byWorld.length == 1 ? 0 : products.worlds.bit(HealthWorlds.health(log.get(end - 1)));
    }

    /** A tick stays in the products for as long as its last instance is in the window. */
    private void push(Products products, Log log, int end) {
        if (factor.changesNothing()) {
            return;
        }
        int needed = worldBit(products, log, end);
        for (int world = 0; world < products.byWorld.length; world++) {
            if ((world & needed) == needed) {
                products.byWorld[world].push(log.removed() + end - 1, factor, chance);
            }
        }
    }

    /** Sets {@link #factor} and {@link #chance} for the tick that begins at an index, and gives the index after it. */
    private int readTick(Log log, int start) {
        Sensed first = (Sensed) log.get(start);
        int stepMask = log.marks(start);
        boolean together = true;
        int end = start + 1;
        for (; end < log.size() && log.get(end).tick() == first.tick(); end++) {
            stepMask |= log.marks(end);
            together &= ((Sensed) log.get(end)).ranges() == first.ranges();
        }
        chance = together ? first.ifHealthy() : first.chance().genuine();
        factor = together ? chain.together(stepMask, chance >= 1) : mixed(log, start, end, stepMask);
        return end;
    }

    /**
     * The matrix of a tick whose instances test different ranges of one reading's true value. It cuts those values into
     * intervals, within each of which the same instances occur.
     */
    private TickMatrix mixed(Log log, int start, int end, int stepMask) {
        List<Ranges> asked = IntStream.range(start, end)
                .mapToObj(i -> ((Sensed) log.get(i)).ranges())
                .toList();
        double[] cuts = Ranges.cuts(asked);
        Map<Integer, Double> outcomes = new LinkedHashMap<>();
        boolean certain = chance >= 1;
        for (int cell = 1; cell < cuts.length; cell++) {
            double from = cuts[cell - 1];
            OptionalInt occurring = IntStream.range(start, end)
                    .filter(i -> asked.get(i - start).holdsFrom(from))
                    .map(log::marks)
                    .reduce((a, b) -> a | b);
            certain &= occurring.isPresent();
            if (occurring.isPresent()) {
                outcomes.merge(occurring.getAsInt(), cuts[cell] - from, Double::sum);
            }
        }
        return chain.mixed(outcomes, stepMask, certain);
    }
}
