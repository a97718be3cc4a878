package org.openhab.automation.trellis.engine.internal.miss;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.openhab.automation.trellis.engine.value.Value;

/** For each group of one rule, how it stood when it came nearest to firing. */
public final class NearestMisses {
    private static final int MOST_GROUPS = 10_000;

    private final Map<List<Value>, Miss> byGroup = new HashMap<>();

    /** @param reasons what "why not" said at that time */
    public record Miss(List<Value> group, double nearness, long time, List<String> reasons) {}

    /** Of equally near misses the first is kept. A nearness of 0 is no miss: the rule had not begun. */
    public void offer(List<Value> group, double nearness, long time, Supplier<List<String>> reasons) {
        Miss known = byGroup.get(group);
        if (known == null ? nearness > 0 && byGroup.size() < MOST_GROUPS : nearness > known.nearness()) {
            byGroup.put(group, new Miss(group, nearness, time, reasons.get()));
        }
    }

    public List<Miss> nearestFirst() {
        return byGroup.values().stream()
                .sorted(Comparator.comparingDouble(Miss::nearness).reversed().thenComparing(miss -> miss.group()
                        .toString()))
                .toList();
    }
}
