package org.openhab.automation.trellis.engine.atom;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.openhab.automation.trellis.engine.value.Value;

/** The sources that still feed one atom, and the zones that their readings can come from. */
public final class Coverage {
    private final Map<Value, Source> sources = new HashMap<>();
    private final Set<Value> zones = new HashSet<>();
    private final Collection<String> areas;
    private boolean mobile;

    /** @param areas the zones that have an area, and so can be entered by a sensor that moves */
    Coverage(Collection<String> areas) {
        this.areas = areas;
    }

    void add(Source source) {
        sources.put(new Value.Text(source.id), source);
        zones.add(source.latest().zone());
        mobile |= source.mobile();
    }

    /** Whether a reading can come from this source and zone. A missing value stands for any. */
    public boolean includes(Value source, Value zone) {
        if (source instanceof Value.Missing) {
            return zone instanceof Value.Missing ? !sources.isEmpty() : zones.contains(zone) || (mobile && open(zone));
        }
        Source one = sources.get(source);
        return one != null
                && (zone instanceof Value.Missing || one.latest().zone().equals(zone) || (one.mobile() && open(zone)));
    }

    private boolean open(Value zone) {
        return zone instanceof Value.Text name && areas.contains(name.text());
    }
}
