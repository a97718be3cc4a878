package org.openhab.automation.trellis.engine.internal.range;

import java.time.Instant;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.ZoneId;
import org.openhab.automation.trellis.engine.expression.Series;

/**
 * A local time that comes each day, or on one date each year. A time that the clock skips falls as much later, one that
 * it repeats counts the first time, and 29 February is the 28th in other years.
 */
public record Recurrence(Series.SinceTime when, ZoneId timezone) {
    /** The latest at or before this time. */
    long latest(long time) {
        int step = 1;
        while (occurrence(time, step) > time) {
            step--;
        }
        return occurrence(time, step);
    }

    /** The first after this time. */
    long next(long time) {
        int step = -1;
        while (occurrence(time, step) <= time) {
            step++;
        }
        return occurrence(time, step);
    }

    /** The one that is so many days, or years, from that of a time. */
    private long occurrence(long time, int step) {
        LocalDate today = LocalDate.ofInstant(Instant.ofEpochMilli(time), timezone);
        MonthDay yearly = when.date();
        LocalDate date = yearly == null ? today.plusDays(step) : yearly.atYear(today.getYear() + step);
        return date.atTime(when.time()).atZone(timezone).toInstant().toEpochMilli();
    }
}
