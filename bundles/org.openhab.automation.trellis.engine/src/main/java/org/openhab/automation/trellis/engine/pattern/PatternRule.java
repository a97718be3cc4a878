package org.openhab.automation.trellis.engine.pattern;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.internal.pattern.Evaluators;
import org.openhab.automation.trellis.engine.internal.pattern.PatternEvent;
import org.openhab.automation.trellis.engine.internal.pattern.match.Matchers;
import org.openhab.automation.trellis.engine.internal.pattern.query.MatchScope;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Query;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Group;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Rule;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.snapshot.Tables;
import org.openhab.automation.trellis.engine.value.Value;

/** A rule with a {@code <query>}. */
public final class PatternRule extends Rule {
    final Steps steps;
    final Matchers matchers;
    final Evaluators evaluators;

    /** The steps that have conditions of their own. */
    private final int filtered;

    private final Predicate<String> inStream;

    /** @param inStream tells whether a source is in the group that FROM names */
    public PatternRule(Plan whole, ComplexEvent plan, Query query, Flow flow, Predicate<String> inStream) {
        super(plan, flow);
        this.inStream = inStream;
        steps = new Steps(query, plan.prune());
        matchers = Matchers.of(steps);
        evaluators = new Evaluators(whole, matchers);
        filtered = IntStream.range(0, steps.size())
                .filter(step -> !steps.filters.get(step).isEmpty())
                .map(step -> 1 << step)
                .sum();
    }

    @Override
    protected boolean accepts(Instance instance) {
        return steps.query.from() == null || instance.sources().stream().allMatch(inStream);
    }

    @Override
    protected boolean starts(int stepMask) {
        return (stepMask & steps.opening) != 0;
    }

    /** Of the steps of its type, those that an instance fits. */
    int fitted(Instance instance, int stepMask, List<Value> key) {
        int fitted = stepMask;
        // With the strategy next, an instance that is too unlikely for any match still stands in the way of others.
        if (steps.prune > 0
                && steps.strategy() != Query.Strategy.NEXT
                && instance instanceof Sensed
                && !Bounds.reaches(instance.confidence(), steps.prune)) {
            fitted &= steps.negated;
        }
        if ((fitted & filtered) != 0) {
            MatchScope scope = scope(occasion(key));
            for (int left = fitted & filtered; left != 0; left &= left - 1) {
                int step = Integer.numberOfTrailingZeros(left);
                scope.bind(step, instance, null);
                fitted &= scope.allHold(steps.filters.get(step), -1) ? -1 : ~(1 << step);
            }
        }
        return fitted;
    }

    MatchScope scope(Occasion occasion) {
        return new MatchScope(occasion, steps.kleene);
    }

    /** Emits the event if it passes HAVING; gives false if it does not. */
    boolean emitIfHaving(PatternEvent event) {
        Condition having = steps.query.having();
        Bounds bounds = event.bounds();
        if (having == null || having.expr().test(event.scope(bounds.lower()))) {
            emit(event);
            return true;
        }
        if (bounds.upper() > bounds.lower() && having.expr().test(event.scope(bounds.upper()))) {
            notice(
                    Notice.Kind.UNDECIDED,
                    "is undecided: \"" + having.text() + "\" is false of the lower bound of its confidence, and true "
                            + "of the upper.");
        }
        return false;
    }

    @Override
    protected Group newGroup(List<Value> key) {
        return new PatternGroup(this, key);
    }

    @Override
    public Tables.Basis save(Detection event, Saver saver) {
        return ((PatternEvent) event).save(saver);
    }

    @Override
    public Detection load(Occasion occasion, Bounds bounds, Tables.Basis basis, Loader loader) {
        return PatternEvent.load(occasion, bounds, matchers, basis, loader);
    }
}
