package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.internal.pattern.window.Dependence;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Budget;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Solver;

/**
 * The chance that the instances of a partial match occur together, for pruning.
 *
 * @param sensors the unreliable sensors that the chance counts already
 * @param lineages those of all the instances, where they may share readings; otherwise null, and the chance is a product
 */
record JointProbability(
        double chance, Set<Health> sensors, @Nullable List<Lineage> lineages) {
    /** Stands in for the probability in a query that does not prune, so that it keeps no partial matches apart. */
    static final JointProbability IGNORED = new JointProbability(1, Set.of(), null);

    static JointProbability start(Steps steps, Dependence dependence) {
        if (steps.prune <= 0) {
            return IGNORED;
        }
        // The steps of an AND may share a tick, and so a reading.
        boolean product = steps.query.ordered() && !dependence.exceeds(Dependence.SENSORS);
        return new JointProbability(1, Set.of(), product ? null : List.of());
    }

    /**
     * The joint probability with one more instance; null if that falls below the pruning threshold. Where the solver
     * gives only bounds, the upper one counts, so that no match is pruned wrongly.
     */
    @Nullable
    JointProbability with(Instance instance, double prune, Budget budget) {
        if (this == IGNORED || instance.confidence() >= 1) {
            return this;
        }
        JointProbability joint = lineages != null ? jointly(lineages, instance, budget) : times((Sensed) instance);
        return Bounds.reaches(joint.chance, prune) ? joint : null;
    }

    private JointProbability times(Sensed instance) {
        Health health = instance.chance().health();
        if (health == null || sensors.contains(health)) {
            return new JointProbability(chance * instance.ifHealthy(), sensors, null);
        }
        Set<Health> more = new HashSet<>(sensors);
        more.add(health);
        return new JointProbability(chance * instance.probability(), more, null);
    }

    private static JointProbability jointly(List<Lineage> earlier, Instance instance, Budget budget) {
        List<Lineage> all = new ArrayList<>(earlier);
        all.add(instance.lineage());
        Lineage together = Lineage.all(all);
        return new JointProbability(Solver.solve(together, budget).upper(), Set.of(), all);
    }
}
