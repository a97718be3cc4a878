package org.openhab.automation.trellis.engine.pattern;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Budget;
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
    final Matches.Matchers matchers;
    final boolean fast;
    final Rows rows;
    final @Nullable ShortPath shortPath;

    /** Serves the groups whose windows are too short to be worth products of their own. */
    final FastPath spare;

    final @Nullable Shortcut shortcut;

    /** The steps that have conditions of their own. */
    private final int filtered;

    private final Predicate<String> inStream;

    /** @param inStream tells whether a source is in the group that FROM names */
    public PatternRule(Plan whole, ComplexEvent plan, Query query, Flow flow, Predicate<String> inStream) {
        super(plan, flow);
        this.inStream = inStream;
        steps = new Steps(query, plan.prune());
        matchers = Matches.Matchers.of(steps);
        fast = PathChoice.of(whole, plan).fast();
        rows = Rows.of(steps);
        shortPath = fast ? ShortPath.of(steps, rows) : null;
        spare = new FastPath(steps, rows);
        shortcut = fast ? null : Shortcut.of(steps);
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
    protected boolean starts(int marks) {
        return (marks & steps.opening()) != 0;
    }

    /** Of the steps of its type, those that an instance can fill. */
    int fillable(Instance instance, int marks, List<Value> key) {
        int fillable = marks;
        if (steps.prune > 0 && instance instanceof Sensed && !Bounds.reaches(instance.confidence(), steps.prune)) {
            fillable &= steps.negated;
        }
        if ((fillable & filtered) != 0) {
            MatchScope scope = scope(occasion(key));
            for (int left = fillable & filtered; left != 0; left &= left - 1) {
                int step = Integer.numberOfTrailingZeros(left);
                scope.bind(step, instance, null);
                fillable &= scope.allHold(steps.filters.get(step), -1) ? -1 : ~(1 << step);
            }
        }
        return fillable;
    }

    MatchScope scope(Occasion occasion) {
        return new MatchScope(occasion, new Budget(Long.MAX_VALUE), Map.of(), steps.kleene);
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
        PatternEvent pattern = (PatternEvent) event;
        Double count = Double.isNaN(pattern.counted) ? null : pattern.counted;
        return new Tables.Basis(List.of(saver.stretch(pattern.window)), List.of(), count, null);
    }

    @Override
    public Detection load(Occasion occasion, Bounds bounds, Tables.Basis basis, Loader loader) {
        Slice window = loader.slice(basis.instances().get(0));
        return new PatternEvent(
                occasion, bounds, matchers, window, Objects.requireNonNullElse(basis.matches(), Double.NaN));
    }
}
