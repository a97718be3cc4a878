package org.openhab.automation.trellis.engine.instance;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * A source as it stood when it gave a reading. The readings of a source that stays put share one.
 *
 * @param name the source's name; empty for the clock
 * @param extent its area; null if that is only its position
 * @param zone text, or missing
 */
public record Origin(
        Value.Text name,
        @Nullable Health health,
        @Nullable Position position,
        @Nullable Area extent,
        Value zone) {
    public static final Origin CLOCK = new Origin(new Value.Text(""), null, null, Area.empty(), Value.MISSING);

    public Area area() {
        if (extent != null) {
            return extent;
        }
        return position == null ? Area.empty() : Area.at(position);
    }

    /** For what is certain whether or not the sensor works, such as its silence. */
    public Origin withoutDoubt() {
        return new Origin(name, null, position, extent, zone);
    }
}
