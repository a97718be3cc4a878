package org.openhab.automation.trellis.openhab.internal;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.openhab.internal.items.ItemValues;
import org.openhab.core.i18n.LocationProvider;
import org.openhab.core.i18n.TimeZoneProvider;
import org.openhab.core.library.types.PointType;

/** openHAB's time zone and location. */
record RegionalSettings(ZoneId timezone, @Nullable Coordinates origin) {
    static RegionalSettings of(TimeZoneProvider zones, LocationProvider locations) {
        PointType location = locations.getLocation();
        return new RegionalSettings(zones.getTimeZone(), location == null ? null : ItemValues.coordinates(location));
    }
}
