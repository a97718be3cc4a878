package org.openhab.automation.trellis.engine.internal.pattern.query;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.MemberScope;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.lineage.Budget;
import org.openhab.automation.trellis.engine.value.Value;

/** The scope of WHERE: the instances that a partial match has kept, and those that are bound for the moment. */
public final class MatchScope extends MemberScope {
    private final Budget budget;
    private final Map<Expr.Aggregate, Integer> runningPlaces;
    private final int kleene;

    /** By step: what the present partial match remembers of it, or null. */
    public final @Nullable StepMemory[] kept;

    /** @param runningPlaces for each aggregate that partial matches keep up to date, its place in {@link StepMemory#aggregates} */
    public MatchScope(Occasion occasion, Budget budget, Map<Expr.Aggregate, Integer> runningPlaces, int kleene) {
        super(occasion);
        this.budget = budget;
        this.runningPlaces = runningPlaces;
        this.kleene = kleene;
        kept = new StepMemory[occasion.definition().memberNames().size()];
    }

    /** A scope for tests that need no budget and no running aggregates. */
    public MatchScope(Occasion occasion, int kleene) {
        this(occasion, new Budget(Long.MAX_VALUE), Map.of(), kleene);
    }

    @Override
    public List<Instance> instances(int step) {
        StepMemory known = kept[step];
        return known == null ? List.of() : known.instances();
    }

    @Override
    public Value aggregate(Expr.Aggregate aggregate) {
        Integer place = runningPlaces.get(aggregate);
        StepMemory known = kept[aggregate.member()];
        if (place != null && known != null) {
            return known.aggregates().get(place);
        }
        budget.spend(instances(aggregate.member()).size());
        return super.aggregate(aggregate);
    }

    /** Whether all the checks hold, for each instance of the Kleene steps that they read, other than {@code bound}. */
    public boolean allHold(List<Check> checks, int bound) {
        for (int i = 0; i < checks.size(); i++) {
            Check check = checks.get(i);
            if (!holdsForEach(check, check.each() & kleene & ~bound)) {
                return false;
            }
        }
        return true;
    }

    public boolean holdsForEach(Check check, int steps) {
        if (steps == 0) {
            return check.test(this);
        }
        int step = Integer.numberOfTrailingZeros(steps);
        List<Instance> instances = instances(step);
        budget.spend(instances.size());
        boolean holds = true;
        for (int i = Steps.has(check.neighbours(), step) ? 1 : 0; holds && i < instances.size(); i++) {
            bind(step, instances.get(i), i == 0 ? null : instances.get(i - 1));
            holds = holdsForEach(check, steps & steps - 1);
        }
        bind(step, null, null);
        return holds;
    }
}
