package org.openhab.automation.trellis.engine.instance;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Context;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.space.Zones;
import org.openhab.automation.trellis.engine.value.Value;

/** The settings and zones of a rule set. */
public record Surroundings(
        ZoneId timezone,
        int dimensions,
        Zones zones,
        @Nullable Coordinates origin) implements Context {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);

    public Surroundings(ZoneId timezone, int dimensions, Zones zones) {
        this(timezone, dimensions, zones, null);
    }

    public Value zone(String name) {
        Area area = zones.areas().get(name);
        return area == null ? Value.MISSING : new Value.Region(area);
    }

    /** A time as the farm's clock shows it, with its date unless that is the date of {@code now}. */
    public String local(long time, long now) {
        ZonedDateTime then = Instant.ofEpochMilli(time).atZone(timezone);
        boolean today = then.toLocalDate().equals(LocalDate.ofInstant(Instant.ofEpochMilli(now), timezone));
        return (today ? CLOCK : DATE).format(then);
    }
}
