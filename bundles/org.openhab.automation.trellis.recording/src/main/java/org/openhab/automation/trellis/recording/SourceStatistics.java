package org.openhab.automation.trellis.recording;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** What has been seen of one source's readings, in constant memory. */
final class SourceStatistics {
    /** Somewhat less than a year, so that a wrong year shows even where the rows go on by a few days. */
    private static final long LEAP = Duration.ofDays(360).toMillis();

    private long count;
    private long first = Long.MAX_VALUE;
    private long last = Long.MIN_VALUE;
    private @Nullable Unit unit;
    private @Nullable Unit otherUnit;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;
    private boolean fractions;
    private @Nullable Value example;
    private @Nullable Markers markers;

    private String file = "";
    private long firstInFile;
    private long previous;
    private long sharedTimes;
    private boolean startsOver;
    private @Nullable Leap leap;

    /** The first step of years from one reading to the next. */
    record Leap(String file, long line, long from, long to) {}

    void addTime(long time, String inFile, long line) {
        if (!inFile.equals(file)) {
            file = inFile;
            firstInFile = time;
        } else if (time == previous) {
            sharedTimes++;
        } else if (time == firstInFile) {
            startsOver = true;
        } else if (Math.abs(time - previous) >= LEAP && leap == null) {
            leap = new Leap(file, line, previous, time);
        }
        previous = time;
        tally(time);
    }

    /** The states of one forecast share their time, so nothing is concluded from it. */
    void addForecast(long time, String inFile) {
        file = inFile;
        tally(time);
    }

    private void tally(long time) {
        first = Math.min(first, time);
        last = Math.max(last, time);
        count++;
    }

    /** @param written the number in the cell, before any scaling */
    void addNumber(Value.Quantity number, double written, long line) {
        if (unit == null) {
            unit = number.unit();
        } else if (otherUnit == null && !unit.equals(number.unit()) && clash(unit, number.unit())) {
            otherUnit = number.unit();
        }
        if (Markers.isSuspect(written)) {
            markers = markers == null ? new Markers() : markers;
            markers.add(number, written, file, line);
        } else {
            widen(number.unit().convert(number.amount(), unit));
        }
    }

    /** A bare number goes with most units. Seconds among bare numbers are rather a flag, as in "51s" for suspect. */
    private static boolean clash(Unit first, Unit next) {
        return !first.convertsTo(next) || (first.isBare() && next.equals(Unit.SECOND));
    }

    void addOther(Value value) {
        example = example == null ? value : example;
    }

    /** Decides which numbers mark missing values, once all are read. They count for nothing from then on. */
    Collection<Markers.Suspect> settleMarkers() {
        if (markers == null) {
            return List.of();
        }
        markers.settle(min, max, count).forEach(this::widen);
        markers.all().forEach(marker -> count -= marker.count);
        return markers.all();
    }

    boolean hasMarkers() {
        return markers != null && !markers.all().isEmpty();
    }

    boolean isMarker(Value value) {
        return markers != null && value instanceof Value.Quantity number && markers.contains(number.amount());
    }

    long count() {
        return count;
    }

    boolean hasNumbers() {
        return min <= max;
    }

    Unit unit() {
        return unit == null ? Unit.NONE : unit;
    }

    /** The first unit that does not go with the source's own. */
    Optional<Unit> otherUnit() {
        return Optional.ofNullable(otherUnit);
    }

    double min() {
        return min;
    }

    double max() {
        return max;
    }

    boolean hasFractions() {
        return fractions;
    }

    Optional<Value> example() {
        return Optional.ofNullable(example);
    }

    /** The last file that had a reading. */
    String file() {
        return file;
    }

    /** The readings that have the time of the one before. */
    long sharedTimes() {
        return sharedTimes;
    }

    /** Whether the time of a file's first reading comes again after others. */
    boolean startsOver() {
        return startsOver;
    }

    Optional<Leap> leap() {
        return Optional.ofNullable(leap);
    }

    Inspection.Source describe(String name) {
        return new Inspection.Source(
                name,
                unit(),
                count,
                hasNumbers() ? OptionalDouble.of(min) : OptionalDouble.empty(),
                hasNumbers() ? OptionalDouble.of(max) : OptionalDouble.empty(),
                example().map(Values::display),
                first,
                last);
    }

    /** An amount that does not convert is NaN, which changes nothing. */
    private void widen(double amount) {
        min = amount < min ? amount : min;
        max = amount > max ? amount : max;
        fractions |= amount != Math.rint(amount);
    }
}
