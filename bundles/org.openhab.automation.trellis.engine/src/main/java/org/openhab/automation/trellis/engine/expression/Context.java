package org.openhab.automation.trellis.engine.expression;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.space.Coordinates;

/** The settings of a rule set that operators depend on. */
public interface Context {
    ZoneId timezone();

    /** 2, or 3 where polygons and circles are solids. */
    int dimensions();

    /** Where the farm is, for the sun; null if that is not known. */
    default @Nullable Coordinates origin() {
        return null;
    }
}
