package org.openhab.automation.trellis.engine.operator;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.e175.klaus.solarpositioning.DeltaT;
import net.e175.klaus.solarpositioning.SPA;
import net.e175.klaus.solarpositioning.SunriseResult;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.value.Value;

/** The sun at one place, by NREL's Solar Position Algorithm. It rises and sets as its upper edge meets a level horizon. */
record Sun(Coordinates place, ZoneId timezone) {
    private static final int MOST_REMEMBERED = 256;
    private static final int SECONDS_PER_DEGREE = 240;

    /** Every group asks each minute, and the algorithm sums long series. */
    private static final Map<Map.Entry<Sun, LocalDate>, Day> DAYS = new ConcurrentHashMap<>();

    /** In a polar day or night, the sun's rising and setting are missing. */
    record Day(Value rise, Value set, boolean polarDay) {
        private boolean lights(long time) {
            return rise instanceof Value.Time from
                    && set instanceof Value.Time to
                    && from.millis() <= time
                    && time < to.millis();
        }
    }

    /** The local day of this time. */
    Day on(long time) {
        return on(date(time));
    }

    /** Far from the equator, a day's light can last past midnight or begin before it. */
    boolean isUp(long time) {
        LocalDate date = date(time);
        Day today = on(date);
        return today.polarDay()
                || today.lights(time)
                || on(date.minusDays(1)).lights(time)
                || on(date.plusDays(1)).lights(time);
    }

    private LocalDate date(long time) {
        return LocalDate.ofInstant(Instant.ofEpochMilli(time), timezone);
    }

    private Day on(LocalDate date) {
        if (DAYS.size() > MOST_REMEMBERED) {
            DAYS.clear();
        }
        return DAYS.computeIfAbsent(Map.entry(this, date), key -> reckon(date));
    }

    /** The library is asked in solar time, in which a day's rising and setting never fall on different dates. */
    private Day reckon(LocalDate date) {
        ZoneOffset solar = ZoneOffset.ofTotalSeconds((int) (place.lon() * SECONDS_PER_DEGREE));
        ZonedDateTime noon = date.atTime(LocalTime.NOON).atZone(timezone).withZoneSameInstant(solar);
        SunriseResult result = SPA.calculateSunriseTransitSet(noon, place.lat(), place.lon(), DeltaT.estimate(date));
        return result instanceof SunriseResult.RegularDay day
                ? new Day(time(day.sunrise()), time(day.sunset()), false)
                : new Day(Value.MISSING, Value.MISSING, result instanceof SunriseResult.AllDay);
    }

    private static Value time(ZonedDateTime time) {
        return new Value.Time(time.toEpochSecond() * 1000);
    }
}
