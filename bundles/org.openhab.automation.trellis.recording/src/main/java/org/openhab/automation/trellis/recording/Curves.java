package org.openhab.automation.trellis.recording;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * Readings thinned for plotting. Time is cut into equal slices, and each source keeps its lowest and its highest reading
 * in each, so that no peak is lost and memory does not grow with the readings.
 */
public final class Curves {
    private static final Map<String, Double> LEVELS = Map.of("ON", 1.0, "OPEN", 1.0, "OFF", 0.0, "CLOSED", 0.0);

    private final long start;
    private final long end;
    private final int slices;
    private final int maxSources;
    private final Map<String, Trace> traces = new TreeMap<>();

    /**
     * One source's points in time order, in the unit of its first reading.
     *
     * @param switched whether it is a switch or a contact, with 1 for ON or OPEN
     * @param stepped whether it holds each level until the next, as a switch, a setpoint or an actuator does
     */
    public record Series(String source, Unit unit, boolean switched, List<Point> points, boolean stepped) {
        public Series(String source, Unit unit, boolean switched, List<Point> points) {
            this(source, unit, switched, points, switched);
        }
    }

    public record Point(long time, double value) {}

    /** Keeps the first {@code maxSources} sources that give a number or a switch's state from start to end. */
    public Curves(long start, long end, int slices, int maxSources) {
        this.start = start;
        this.end = end;
        this.slices = slices;
        this.maxSources = maxSources;
    }

    /** A source is stepped if it mostly repeats its value. Forecasts are left out. */
    public void add(Reading reading) {
        if (reading.kind() != Reading.Kind.FORECAST) {
            add(reading.source(), reading.time(), reading.value(), false);
        }
    }

    /** Adds a point that is no reading: a change of a computed value, or, stepped, a command. */
    public void add(String name, long time, Value value, boolean stepped) {
        Trace trace = traces.get(name);
        if ((trace == null && traces.size() == maxSources) || time < start || time > end) {
            return;
        }
        Value.Quantity level = level(value);
        if (level == null) {
            return;
        }
        if (trace == null) {
            trace = new Trace(level.unit(), !(value instanceof Value.Quantity), stepped, slices);
            traces.put(name, trace);
        }
        if (level.unit().convertsTo(trace.unit)) {
            int slice = (int) ((time - start) * slices / (end - start + 1));
            trace.add(slice, new Point(time, level.unit().convert(level.amount(), trace.unit)));
        }
    }

    /** By name of source. */
    public List<Series> series() {
        return traces.entrySet().stream()
                .map(entry -> entry.getValue().series(entry.getKey()))
                .toList();
    }

    private static Value.@Nullable Quantity level(Value value) {
        if (value instanceof Value.Text || value instanceof Value.Truth) {
            Double level = LEVELS.get(Values.display(value).toUpperCase(Locale.ROOT));
            return level == null ? null : new Value.Quantity(level, Unit.NONE);
        }
        return value instanceof Value.Quantity quantity ? quantity : null;
    }

    private static final class Trace {
        /** A source that repeats its value in this share of its readings is set, not measured. */
        private static final double STEPPED = 0.75;

        private final Unit unit;
        private final boolean switched;
        private final boolean stepped;
        private final Point[] lowest;
        private final Point[] highest;
        private final Point[] latest;
        private double previous = Double.NaN;
        private long count;
        private long repeats;

        Trace(Unit unit, boolean switched, boolean stepped, int slices) {
            this.unit = unit;
            this.switched = switched;
            this.stepped = stepped;
            lowest = new Point[slices];
            highest = new Point[slices];
            latest = new Point[slices];
        }

        void add(int slice, Point point) {
            count++;
            repeats += point.value() == previous ? 1 : 0;
            previous = point.value();
            latest[slice] = point;
            if (lowest[slice] == null || point.value() <= lowest[slice].value()) {
                lowest[slice] = point;
            }
            if (highest[slice] == null || point.value() >= highest[slice].value()) {
                highest[slice] = point;
            }
        }

        Series series(String source) {
            boolean steps = switched || stepped || repeats >= STEPPED * count;
            // A step lasts until the next point, so each slice must end at its true level.
            List<Point> points = (steps ? Stream.of(lowest, highest, latest) : Stream.of(lowest, highest))
                    .flatMap(Arrays::stream)
                    .filter(Objects::nonNull)
                    .distinct()
                    .sorted(Comparator.comparingLong(Point::time))
                    .toList();
            return new Series(source, unit, switched, points, steps);
        }
    }
}
