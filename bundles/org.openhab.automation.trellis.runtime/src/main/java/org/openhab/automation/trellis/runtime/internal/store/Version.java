package org.openhab.automation.trellis.runtime.internal.store;

import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Coordinates;

/**
 * What an engine was built from, so that a recovery can build it again after the rules or the Items have changed.
 *
 * @param sensors the host's descriptions of the sources that it uses
 * @param graceUntil when the host's start-up ended, or will end
 */
public record Version(
        String xml, String timezone, @Nullable Coordinates origin, List<Sensor> sensors, long graceUntil) {
    /** The same with those of the descriptions that the engine uses. */
    public Version with(List<Sensor> described, Engine engine) {
        List<Sensor> used =
                described.stream().filter(sensor -> engine.uses(sensor.id())).toList();
        return new Version(xml, timezone, origin, used, graceUntil);
    }

    public Site site() {
        return new Site(ZoneId.of(timezone), origin, sensors);
    }
}
