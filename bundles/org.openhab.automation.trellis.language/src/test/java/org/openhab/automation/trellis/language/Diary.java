package org.openhab.automation.trellis.language;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Everything that happened to the sources of {@link RangesPropertyTest}, from which any aggregate is worked out afresh.
 * It shares no code with the engine. NaN is a missing value.
 */
final class Diary {
    static final ZoneId ZONE = ZoneId.of("Europe/Amsterdam");

    private static final long MINUTE = 60_000;
    private static final long MAX_AGE_OF_A = 30 * MINUTE;

    record Question(String aggregate, String range) {
        boolean allowed() {
            return !range.endsWith("[]")
                    || !Set.of("first", "last", "slope", "integral", "increase").contains(aggregate);
        }

        List<String> sources() {
            return range.startsWith("G") ? List.of("A", "B") : List.of(range.substring(0, range.indexOf('[')));
        }

        String window() {
            return range.substring(range.indexOf('[') + 1, range.length() - 1);
        }
    }

    /** A reading or, with NaN, the time at which a source went missing. */
    private record Entry(String source, long time, double value) {}

    private final List<Entry> entries = new ArrayList<>();
    private final NavigableMap<Long, Double> forecast = new TreeMap<>();
    private long expiry;
    private long lastJump = Long.MIN_VALUE;

    Diary(long start) {
        expiry = start + MAX_AGE_OF_A;
    }

    void read(String source, long time, double value) {
        age(time - 1);
        if (source.equals("A") && !Double.isNaN(value)) {
            expiry = time + MAX_AGE_OF_A;
            entries.add(new Entry("A", time, value));
        } else if (source.equals("B")) {
            if (Double.compare(value, valueAt("B", time)) != 0) {
                entries.add(new Entry("V", time, 2 * value));
            }
            entries.add(new Entry("B", time, value));
        } else if (source.equals("E") && value > 200) {
            entries.add(new Entry("Big", time, value));
        }
    }

    /** Of the states that have become valid, only the last is remembered, which shows when the clock is set back. */
    void forecast(long now, long valid, double value) {
        forecast.compute(valid, (time, old) -> Double.isNaN(value) ? null : value);
        forecast.headMap(Objects.requireNonNullElse(forecast.floorKey(now), Long.MIN_VALUE), false)
                .clear();
    }

    void restart(long now, long downtime, long jump) {
        age(now);
        expiry = expiry == Long.MAX_VALUE ? expiry : expiry + downtime + jump;
        entries.replaceAll(entry -> new Entry(entry.source(), entry.time() + jump, entry.value()));
        lastJump = jump == 0 ? lastJump : Math.max(lastJump, now + downtime + Math.max(0, jump));
    }

    private void age(long now) {
        if (expiry <= now) {
            entries.add(new Entry("A", expiry, Double.NaN));
            expiry = Long.MAX_VALUE;
        }
    }

    /** What is kept since a time of day cannot be split, so after the clock is set it is exact from the next such time. */
    boolean knows(Question question, long now) {
        return !question.window().matches("since \\d.*") || firstCounted(question.window(), now) > lastJump;
    }

    double answer(Question question, long now) {
        age(now);
        String window = question.window();
        if (window.isEmpty()) {
            return aggregate(
                    question.aggregate(),
                    question.sources().stream()
                            .map(source -> new Entry(source, now, valueAt(source, now)))
                            .filter(entry -> !Double.isNaN(entry.value()))
                            .toList());
        }
        boolean ahead = window.startsWith("next");
        List<Entry> all = ahead
                ? forecast.entrySet().stream()
                        .map(state -> new Entry("F", state.getKey(), state.getValue()))
                        .toList()
                : entries;
        long from = ahead ? now + 1 : firstCounted(window, now);
        long to = ahead ? now + length(window.substring("next ".length())) : now;
        List<Entry> series = all.stream()
                .filter(entry -> question.sources().contains(entry.source()) && entry.time() <= to)
                .sorted(Comparator.comparingLong(Entry::time).thenComparing(Entry::source))
                .toList();
        List<Entry> readings =
                series.stream().filter(entry -> !Double.isNaN(entry.value())).toList();
        return switch (question.aggregate()) {
            case "integral" ->
                ahead && forecast.higherKey(now) == null ? 0 : integral(series, from - Math.floorMod(from, MINUTE), to);
            case "increase" -> ahead && forecast.higherKey(now) == null ? 0 : increase(readings, from);
            default ->
                aggregate(
                        question.aggregate(),
                        readings.stream().filter(entry -> entry.time() >= from).toList());
        };
    }

    private long firstCounted(String window, long now) {
        if (window.equals("since Big")) {
            return entries.stream()
                            .filter(entry -> entry.source().equals("Big"))
                            .mapToLong(Entry::time)
                            .max()
                            .orElse(0)
                    + 1;
        }
        if (!window.startsWith("since ")) {
            return now - length(window) + 1;
        }
        String when = window.substring("since ".length());
        LocalDate today = LocalDate.ofInstant(Instant.ofEpochMilli(now), ZONE);
        Stream<LocalDate> days = when.contains(":")
                ? Stream.iterate(today, day -> day.minusDays(1))
                : Stream.iterate(LocalDate.parse(today.getYear() + "-" + when), day -> day.minusYears(1));
        return days.map(day -> ZonedDateTime.of(day, LocalTime.parse(when.contains(":") ? when : "00:00"), ZONE)
                                .toEpochSecond()
                        * 1000)
                .filter(time -> time <= now)
                .findFirst()
                .orElseThrow();
    }

    private static long length(String duration) {
        return Long.parseLong(duration.replaceAll("\\D", "")) * (duration.endsWith("hours") ? 60 : 1) * MINUTE;
    }

    private double valueAt(String source, long time) {
        return entries.stream()
                .filter(entry -> entry.source().equals(source) && entry.time() <= time)
                .reduce((older, newer) -> newer)
                .map(Entry::value)
                .orElse(Double.NaN);
    }

    private static double integral(List<Entry> series, long from, long to) {
        double area = 0;
        Map<String, Long> ends = new HashMap<>();
        for (int i = series.size() - 1; i >= 0; i--) {
            Entry entry = series.get(i);
            long held = ends.getOrDefault(entry.source(), to) - Math.max(from, entry.time());
            area += held > 0 && !Double.isNaN(entry.value()) ? entry.value() * held / 1000 : 0;
            ends.put(entry.source(), entry.time());
        }
        return area;
    }

    private static double increase(List<Entry> readings, long from) {
        double sum = 0;
        Map<String, Double> last = new HashMap<>();
        for (Entry entry : readings) {
            Double before = last.put(entry.source(), entry.value());
            if (before != null && entry.time() >= from) {
                sum += entry.value() < before ? entry.value() : entry.value() - before;
            }
        }
        return sum;
    }

    private static double aggregate(String name, List<Entry> readings) {
        int n = readings.size();
        if (n == 0) {
            return Set.of("count", "sum").contains(name) ? 0 : Double.NaN;
        }
        double[] v = readings.stream().mapToDouble(Entry::value).toArray();
        double[] hours = readings.stream()
                .mapToDouble(entry -> (entry.time() - readings.get(0).time()) / 3.6e6)
                .toArray();
        double[] sorted = DoubleStream.of(v).sorted().toArray();
        return switch (name) {
            case "count" -> n;
            case "distinct" -> DoubleStream.of(v).distinct().count();
            case "sum" -> DoubleStream.of(v).sum();
            case "avg" -> DoubleStream.of(v).sum() / n;
            case "min" -> sorted[0];
            case "max" -> sorted[n - 1];
            case "median" -> (sorted[(n - 1) / 2] + sorted[n / 2]) / 2;
            case "stddev" -> Math.sqrt(spread(v, v) / (n - 1));
            case "first" -> v[0];
            case "last" -> v[n - 1];
            case "slope" -> spread(v, hours) / spread(hours, hours);
            case "meanangle" -> direction(v);
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** The sum of the products of the deviations from the means. */
    private static double spread(double[] a, double[] b) {
        double meanA = DoubleStream.of(a).average().orElseThrow();
        double meanB = DoubleStream.of(b).average().orElseThrow();
        return IntStream.range(0, a.length)
                .mapToDouble(i -> (a[i] - meanA) * (b[i] - meanB))
                .sum();
    }

    private static double direction(double[] degrees) {
        double east =
                DoubleStream.of(degrees).map(Math::toRadians).map(Math::sin).sum();
        double north =
                DoubleStream.of(degrees).map(Math::toRadians).map(Math::cos).sum();
        return Math.hypot(east, north) < 1e-9
                ? Double.NaN
                : (Math.toDegrees(Math.atan2(east, north)) + 360 + 1e-9) % 360;
    }
}
