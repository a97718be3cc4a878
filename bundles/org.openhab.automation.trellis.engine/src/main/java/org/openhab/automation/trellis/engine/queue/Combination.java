package org.openhab.automation.trellis.engine.queue;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Cumulative;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Ways;
import org.openhab.automation.trellis.engine.plan.EventSet;

/**
 * A combination that passed the judge function.
 *
 * @param members the instances of each member; none for one that is not used
 * @param ways the members of each way in which it is true, one bit each
 */
record Combination(EventSet set, List<List<Instance>> members, List<Integer> ways) {
    Lineage lineage() {
        return ways.size() == 1 ? term(ways.get(0), new Lineage[members.size()]) : Lineage.any(terms());
    }

    /** Whether its members alone show that it is true in every world, so that it needs no solver. */
    boolean certain() {
        for (List<Instance> member : members) {
            if (member.size() > 1 || (member.size() == 1 && member.get(0).confidence() < 1)) {
                return false;
            }
        }
        return true;
    }

    Ways ranked() {
        return Ways.ranked(terms(), true);
    }

    private List<Lineage> terms() {
        @Nullable Lineage[] shared = new Lineage[members.size()];
        return ways.stream().map(way -> term(way, shared)).toList();
    }

    private Lineage term(int way, @Nullable Lineage[] shared) {
        List<Lineage> parts = new ArrayList<>(Integer.bitCount(way));
        for (int left = way; left != 0; left &= left - 1) {
            int index = Integer.numberOfTrailingZeros(left);
            EventSet.Member member = set.members().get(index);
            if (member.given()) {
                continue;
            }
            Lineage part = shared[index];
            if (part == null) {
                List<Instance> instances = members.get(index);
                part = instances.size() == 1
                        ? instances.get(0).lineage()
                        : new Cumulative(instances, member.atLeast(), member.distinct());
                shared[index] = part;
            }
            parts.add(part);
        }
        return Lineage.all(parts);
    }
}
