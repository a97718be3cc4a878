package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.pattern.query.Check;
import org.openhab.automation.trellis.engine.internal.pattern.query.KleeneAggregate;
import org.openhab.automation.trellis.engine.internal.pattern.query.Repetitions;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.plan.Query;

/**
 * The automaton of a SEQ with no optional step: its stages, with each condition placed at the first moment at which it
 * can be tested.
 */
final class SequenceMatcher {
    final Steps steps;
    final List<Stage> stages;

    /** The final negated steps. */
    final List<Stage.Negation> trailing;

    /**
     * Whether the instance that ends the match is chosen before the sweep. Conditions on it are then tested early, and
     * nothing has to be kept for them. The strategy next rules this out, since what fits a step must not depend on later ones.
     */
    final boolean pinned;

    final int kleene;
    final Map<Expr.Aggregate, Integer> runningPlaces = new IdentityHashMap<>();

    private final boolean linear;
    private final List<Check> joins;
    private final List<Stage.Negation> negations;

    /** @param collapsed the Kleene steps to take as plain ones */
    SequenceMatcher(Steps steps, int collapsed) {
        this.steps = steps;
        kleene = steps.kleene & ~collapsed;
        List<Check> all = steps.joinsWithout(collapsed);
        pinned = !steps.waits
                && steps.last > steps.first
                && steps.strategy() != Query.Strategy.NEXT
                && !Steps.has(kleene, steps.last)
                && (steps.prune > 0 || all.stream().anyMatch(check -> Steps.has(check.mentioned(), steps.last)));
        joins = all.stream()
                .filter(check -> (check.mentioned() & steps.negated) == 0)
                .toList();
        negations = Steps.indices(steps.negated)
                .mapToObj(step -> new Stage.Negation(
                        step,
                        all.stream()
                                .filter(check -> Steps.has(check.mentioned(), step))
                                .toList()))
                .toList();
        stages =
                Steps.indices(steps.positive).mapToObj(step -> stage(step, all)).toList();
        linear = remembersLittle();
        trailing = negations.stream()
                .filter(negation -> negation.step() > steps.last)
                .toList();
    }

    /**
     * The step at which a condition on these steps can first be tested: the last positive one that it reads. A pinned
     * step does not count, since its instance is known from the start.
     */
    private int due(int mentioned) {
        int open = mentioned & steps.positive & ~(pinned ? 1 << steps.last : 0);
        return Math.max(steps.first, Steps.highest(open));
    }

    private int nextPositive(int step) {
        return Integer.numberOfTrailingZeros(steps.positive >> step + 1 << step + 1);
    }

    private boolean deferred(Stage.Negation negation) {
        return due(negation.mentioned()) > negation.step();
    }

    private int deferredBefore(int step) {
        return negations.stream()
                .filter(negation -> deferred(negation) && nextPositive(negation.step()) == step)
                .mapToInt(negation -> 1 << negation.step())
                .sum();
    }

    private Stage stage(int step, List<Check> all) {
        Map<Boolean, List<Check>> own = joins.stream()
                .filter(check -> due(check.mentioned()) == step)
                .collect(Collectors.partitioningBy(check -> Steps.has(check.aggregated(), step)));
        List<Check> onTake = own.getOrDefault(false, List.of());
        boolean readLater = all.stream()
                .anyMatch(
                        check -> (Steps.has(check.each(), step) && !onTake.contains(check)) || check.readsAsList(step));
        return new Stage(
                step,
                Steps.has(kleene, step),
                Steps.has(kleene, step) ? steps.times(step) : Repetitions.ONCE,
                onTake,
                own.getOrDefault(true, List.of()),
                running(step, all),
                readLater && Steps.has(kleene, step),
                onTake.stream().anyMatch(check -> Steps.has(check.neighbours(), step)),
                negations.stream()
                        .filter(negation -> !deferred(negation) && nextPositive(negation.step()) == step)
                        .toList(),
                deferredBefore(step),
                deferredBefore(nextPositive(step)),
                negations.stream()
                        .filter(negation -> deferred(negation) && due(negation.mentioned()) == step)
                        .toList(),
                readAfter(step));
    }

    private List<KleeneAggregate> running(int step, List<Check> all) {
        List<Expr.Aggregate> uses = all.stream()
                .flatMap(Check::aggregates)
                .filter(aggregate -> aggregate.member() == step && KleeneAggregate.suits(aggregate))
                .toList();
        List<Expr.Aggregate> distinct = uses.stream().distinct().toList();
        uses.forEach(use -> runningPlaces.put(use, distinct.indexOf(use)));
        return distinct.stream()
                .map(aggregate -> KleeneAggregate.of(aggregate, all))
                .toList();
    }

    private int readAfter(int step) {
        int read = 0;
        for (Check check : joins) {
            read |= due(check.mentioned()) > step ? check.mentioned() : 0;
        }
        for (Stage.Negation negation : negations) {
            if (deferred(negation)) {
                read |= due(negation.mentioned()) > step ? negation.mentioned() : 0;
            } else if (negation.step() > step) {
                read |= negation.mentioned() & steps.positive;
            }
        }
        int passed = step == steps.last ? -1 : (1 << nextPositive(step)) - 1;
        return read & passed;
    }

    /** As {@link Matcher#sum}. */
    <T> @Nullable T sum(Semiring<T> semiring, Matcher.Search search) {
        if (!pinned) {
            return new Sweep<>(this, semiring, search, null).run();
        }
        Slice window = search.window();
        T sum = null;
        for (int i = Math.max(search.firstOpen(), window.startOfTick(window.size() - 1)); i < window.size(); i++) {
            if (Steps.has(window.marks(i), steps.last)) {
                sum = semiring.add(sum, new Sweep<>(this, semiring, search, window.get(i)).run());
            }
        }
        return sum;
    }

    /** As {@link Matcher#linear}. */
    boolean linear() {
        return linear;
    }

    private boolean remembersLittle() {
        return steps.prune <= 0
                && stages.stream()
                        .allMatch(stage ->
                                (stage.keeps() == 0 || (steps.waits && stage.keeps() == (1 << steps.first & ~kleene)))
                                        && stage.times().cap() <= KleeneAggregate.FEW
                                        && !stage.keepsAll()
                                        && !stage.keepsLast()
                                        && stage.running().stream().allMatch(KleeneAggregate::bounded));
    }
}
