package org.openhab.automation.trellis.engine.queue;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Expansion;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Ways;
import org.openhab.automation.trellis.engine.value.Value;

/** An event made from one combination of queued instances. */
final class QueueEvent extends Detection {
    final Combination combination;
    private final List<Expr.Aggregate> aggregates;
    private final List<Value> results;

    /** @param results the values of the aggregates at detection, which spare a pass over the instances later */
    QueueEvent(
            Occasion occasion,
            Bounds bounds,
            Combination combination,
            List<Expr.Aggregate> aggregates,
            List<Value> results) {
        super(occasion, bounds);
        this.combination = combination;
        this.aggregates = aggregates;
        this.results = results;
    }

    @Override
    public List<List<Instance>> members() {
        return combination.members();
    }

    /** Only the member that came last is opened, which keeps the cost in step with the depth of the hierarchy. */
    @Override
    protected long retains(long tick) {
        long retained = 0;
        Instance newest = null;
        for (List<Instance> member : members()) {
            if (!member.isEmpty()) {
                Instance last = member.get(member.size() - 1);
                newest = newest == null || last.tick() > newest.tick() ? last : newest;
                retained += member instanceof Slice slice ? slice.size() - slice.firstAfter(tick) : 1;
            }
        }
        return retained + (newest == null ? 0 : newest.retainedAfter(tick));
    }

    @Override
    public Ways ways(int most) {
        return combination.ranked();
    }

    @Override
    public Lineage expand(Expansion expansion) {
        return combination.lineage();
    }

    @Override
    protected @Nullable Value noted(Expr.Aggregate aggregate) {
        int index = aggregates.indexOf(aggregate);
        return index < 0 || members().get(aggregate.member()).isEmpty() ? null : results.get(index);
    }
}
