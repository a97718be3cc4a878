package org.openhab.automation.trellis.recording;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.plan.NamedValue;
import org.openhab.automation.trellis.engine.plan.Plan;

/** The curves of a rule set's values, from their changes. */
public final class ValueCurves {
    private static final int MAX_CURVES = 12;

    /** A value that has stood for this many pixels is drawn level, and not as a slope to its next change. */
    private static final int HELD_PIXELS = 20;

    private final Set<String> listed;
    private final Map<String, ValueChange> latest = new HashMap<>();
    private final Curves curves;
    private final long end;
    private final long held;

    /** @param pixels the width at which the time from start to end is drawn */
    public ValueCurves(Plan plan, long start, long end, int pixels) {
        this.end = end;
        listed = plan.values().stream()
                .filter(NamedValue::listed)
                .map(NamedValue::id)
                .collect(Collectors.toSet());
        curves = new Curves(start, end, pixels, MAX_CURVES);
        held = (end - start) / pixels * HELD_PIXELS;
    }

    public void add(ValueChange change) {
        String name = change.group().isEmpty() ? change.id() : change.id() + " in " + String.join("/", change.group());
        if (listed.contains(change.id()) && (latest.size() < MAX_CURVES || latest.containsKey(name))) {
            hold(name, change.time() - 1);
            latest.put(name, change);
            curves.add(name, change.time(), change.value(), false);
        }
    }

    /** To be called at the end of the run. */
    public List<Curves.Series> series() {
        latest.keySet().forEach(name -> hold(name, end));
        return curves.series();
    }

    private void hold(String name, long until) {
        ValueChange standing = latest.get(name);
        if (standing != null && until - standing.time() > held) {
            curves.add(name, until, standing.value(), false);
        }
    }
}
