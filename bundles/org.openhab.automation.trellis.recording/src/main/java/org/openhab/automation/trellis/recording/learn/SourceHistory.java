package org.openhab.automation.trellis.recording.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.space.Projection;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;

/** All the readings of one source: when they came, and the numbers or the fixes among them. */
final class SourceHistory {
    /** A silence this many times the long usual interval, the 95th percentile, is a gap. */
    private static final int MISSED = 3;

    private static final long SECOND = 1000;
    private static final long MINUTE = 60 * SECOND;

    private long[] times = new long[16];

    /** In {@link #unit}; NaN for a reading that is no such number. */
    private double[] amounts = new double[16];

    private int size;
    private Unit unit = Unit.NONE;
    private final List<Position> fixes = new ArrayList<>();
    private @Nullable Projection projection;

    /** Of several readings at one time, as overlapping exports have them, the first counts. */
    void add(Reading reading) {
        Value value = reading.value();
        if (value instanceof Value.Missing
                || reading.guess()
                || reading.kind() != Reading.Kind.UPDATE
                || (size > 0 && reading.time() <= times[size - 1])) {
            return;
        }
        if (size == times.length) {
            times = Arrays.copyOf(times, 2 * size);
            amounts = Arrays.copyOf(amounts, 2 * size);
        }
        times[size] = reading.time();
        amounts[size++] = value instanceof Value.Quantity number ? amount(number) : Double.NaN;
        addFix(value instanceof Value.Location || value instanceof Value.Point ? value : reading.place());
    }

    private double amount(Value.Quantity number) {
        unit = unit.isBare() ? number.unit() : unit;
        return number.unit().convertsTo(unit) ? number.unit().convert(number.amount(), unit) : Double.NaN;
    }

    private void addFix(Value place) {
        if (place instanceof Value.Point point) {
            fixes.add(point.position());
        } else if (place instanceof Value.Location location
                && location.coordinates().possible()) {
            projection = projection != null ? projection : new Projection(location.coordinates());
            fixes.add(projection.project(location.coordinates()));
        }
    }

    int size() {
        return size;
    }

    ScreenedSeries series() {
        int[] numbers = IntStream.range(0, size)
                .filter(i -> Double.isFinite(amounts[i]))
                .toArray();
        return new ScreenedSeries(
                Arrays.stream(numbers).mapToLong(i -> times[i]).toArray(),
                Arrays.stream(numbers).mapToDouble(i -> amounts[i]).toArray(),
                unit,
                size < 2 ? 0 : maxAge());
    }

    /** Empty for a source that stays at one position, or has none. */
    Optional<Track> track() {
        return fixes.stream().distinct().limit(2).count() < 2 ? Optional.empty() : Optional.of(new Track(fixes));
    }

    private double[] intervals() {
        return IntStream.range(1, size)
                .mapToDouble(i -> times[i] - times[i - 1])
                .toArray();
    }

    /** Rounded up to whole seconds, or above two minutes to whole minutes. */
    private long maxAge() {
        double longest = MISSED * StatUtils.percentile(intervals(), 95);
        long step = longest > 2 * MINUTE ? MINUTE : SECOND;
        return (long) Math.ceil(longest / step) * step;
    }

    void describeTiming(LessonDraft findings) {
        long maxAge = maxAge();
        findings.note("%,d readings from %s to %s.", size, findings.date(times[0]), findings.date(times[size - 1]));
        findings.key("maxage", duration(maxAge), "three times the interval within which 95 %% of its readings came");
        findings.spells(
                "A gap",
                IntStream.range(1, size)
                        .filter(i -> times[i] - times[i - 1] > maxAge)
                        .mapToObj(i -> new Span(times[i - 1], times[i]))
                        .toList());
    }

    private static String duration(long millis) {
        return millis > 2 * MINUTE ? millis / MINUTE + " minutes" : millis / SECOND + " s";
    }
}
