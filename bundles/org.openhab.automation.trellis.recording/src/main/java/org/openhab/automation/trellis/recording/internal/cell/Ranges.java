package org.openhab.automation.trellis.recording.internal.cell;

import java.util.List;
import org.openhab.automation.trellis.engine.unit.Unit;

/** What a unit allows: wide enough for anything on a farm, boilers included. */
public final class Ranges {
    private static final List<Range> ALL = List.of(
            new Range(Unit.CELSIUS, -90, 130),
            new Range(Unit.PERCENT, -10, 120),
            new Range(Unit.of("m/s"), -95, 95),
            new Range(Unit.of("°"), -360, 360),
            new Range(Unit.of("W/m²"), -900, 2500),
            new Range(Unit.of("µmol/m²/s"), -200, 4000),
            new Range(Unit.of("pH"), 0, 14));

    private record Range(Unit unit, double min, double max) {}

    private Ranges() {}

    /** Whether no sensor can truly read this amount. False if the unit has no known range. */
    public static boolean exclude(double amount, Unit unit) {
        return !unit.isBare()
                && !unit.isDifference()
                && ALL.stream()
                        .filter(range -> range.unit().dimension().equals(unit.dimension()))
                        .anyMatch(range -> unit.convert(amount, range.unit()) < range.min()
                                || unit.convert(amount, range.unit()) > range.max());
    }
}
