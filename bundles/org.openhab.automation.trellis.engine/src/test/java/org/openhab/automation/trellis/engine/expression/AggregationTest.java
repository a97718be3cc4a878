package org.openhab.automation.trellis.engine.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Value.Point;
import org.openhab.automation.trellis.engine.value.Value.Quantity;
import org.openhab.automation.trellis.engine.value.Value.Sources;
import org.openhab.automation.trellis.engine.value.Values;

class AggregationTest {
    private static final long HOUR = 3_600_000;
    private static final long START = 1_700_000_000_000L;

    private record Sample(long time, double celsius, Value value) {}

    /** The values come an hour apart, and the result is read an hour after the last. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            count | 1;NULL;ON | 2
            distinct | 30 °C;86 °F;31 °C;ON;ON | 3
            sum | NULL | 0
            sum | 1 l;500 ml;2 | 3.5 l
            sum | 1 l;1 kg | UNDEF
            avg | NULL | UNDEF
            avg | 20 °C;86 °F | 25 °C
            avg | 1;ON | UNDEF
            avg | 2024-01-01T00:00Z;2024-01-03T00:00Z | 2024-01-02T00:00:00Z
            min | 20 °C;50 °F | 10 °C
            max | 2024-01-01T00:00Z;2024-01-03T00:00Z | 2024-01-03T00:00:00Z
            median | 9;1;4;2 | 3
            median | 20 °C;25;86 °F | 25 °C
            median | 1 l;1 kg;2 l | UNDEF
            stddev | 5 | UNDEF
            stddev | 0.1;0.1;0.1 | 0
            STD_DEV | 1000000001;1000000002;1000000003 | 1
            first | NULL;ON;OFF | ON
            last | ON;OFF;NULL | OFF
            slope | 20 °C | UNDEF
            slope | 20 °C;22 °C;NULL;26 °C | 2 °C/h
            integral | 1;NULL;2 | 14400
            integral | 500 µmol/m²/s;1000 µmol/m²/s | 5400000 µmol/m²
            integral | 2 l/min | 7200 l·s/min
            increase | 7 l;9 l;NULL;500 ml;2 l | 4 l
            increase | NULL | 0
            meanangle | 350 °;20 ° | 5 °
            meanangle | 200;340 | 270
            meanangle | 0;180 | UNDEF
            """)
    void aggregates(String name, String series, String expected) {
        Accumulator accumulator = Aggregation.named(name).orElseThrow().accumulator();
        long time = START;
        for (String state : series.split(";", -1)) {
            accumulator.add(time, Values.parse(state));
            time += HOUR;
        }
        assertThat(Values.display(accumulator.result(time))).isEqualTo(expected);
    }

    @Test
    void averagesPositionsAndCountsSources() {
        Accumulator mean = Aggregation.AVG.accumulator();
        mean.add(0, new Point(new Position(0, 0, 0)));
        mean.add(0, new Point(new Position(2, 4, 6)));
        assertThat(Values.display(mean.result(0))).isEqualTo("(1;2;3)");
        Accumulator distinct = Aggregation.DISTINCT.accumulator();
        distinct.add(0, new Sources(List.of("a", "b")));
        distinct.add(0, new Sources(List.of("b", "c")));
        assertThat(Values.display(distinct.result(0))).isEqualTo("3");
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"INCREASE", "MEANANGLE"})
    void slidingAgreesWithRecomputing(Aggregation aggregation) {
        Random random = new Random(4);
        Accumulator accumulator = aggregation.accumulator();
        Deque<Sample> window = new ArrayDeque<>();
        long now = START;
        for (int i = 0; i < 3000; i++) {
            if (!window.isEmpty() && random.nextInt(20) < window.size()) {
                window.removeFirst();
                accumulator.removeOldest();
            } else {
                double celsius = random.nextInt(60) / 2.0;
                Value value = random.nextBoolean()
                        ? new Quantity(celsius, Unit.CELSIUS)
                        : new Quantity(celsius * 1.8 + 32, Unit.of("°F"));
                window.addLast(new Sample(now, celsius, random.nextInt(8) == 0 ? Value.MISSING : value));
                accumulator.add(now, window.getLast().value());
            }
            now += random.nextInt(3) * 60_000L;
            List<Sample> present = window.stream()
                    .filter(sample -> sample.value() instanceof Quantity)
                    .toList();
            if (!present.isEmpty()) {
                double expected = recompute(aggregation, present, now);
                double actual = accumulator.result(now) instanceof Quantity result ? result.amount() : Double.NaN;
                assertThat(actual).isCloseTo(expected, within(1e-5));
            }
        }
    }

    @Test
    void theMedianOfASeriesThatGrowsAndShrinksAgreesWithSorting() {
        Random random = new Random(5);
        Accumulator accumulator = Aggregation.MEDIAN.accumulator();
        Deque<Sample> window = new ArrayDeque<>();
        for (int i = 0; i < 4000; i++) {
            boolean growing = i / 1000 % 2 == 0;
            if (window.size() > 1 && random.nextInt(4) < (growing ? 1 : 3)) {
                window.removeFirst();
                accumulator.removeOldest();
            } else {
                double celsius = i / 100 + random.nextInt(50) - 40;
                window.addLast(new Sample(START, celsius, new Quantity(celsius, Unit.CELSIUS)));
                accumulator.add(START, window.getLast().value());
            }
            assertThat(accumulator.result(START))
                    .isEqualTo(new Quantity(recompute(Aggregation.MEDIAN, List.copyOf(window), START), Unit.CELSIUS));
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"INCREASE", "MEANANGLE"})
    void whatHasLeftLeavesNoTrace(Aggregation aggregation) {
        Accumulator veteran = aggregation.accumulator();
        Accumulator fresh = aggregation.accumulator();
        veteran.add(0, Values.parse("1e18 kg"));
        veteran.add(0, Values.parse("ON"));
        veteran.add(0, Values.parse("1e18 l"));
        int minutes = 365 * 24 * 60;
        for (int minute = 0; minute < minutes; minute += 10) {
            Value value = new Quantity(0.1 * (minute % 7), Unit.CELSIUS);
            veteran.add(minute * 60_000L, value);
            veteran.removeOldest();
            if (minute >= minutes - 30) {
                fresh.add(minute * 60_000L, value);
            }
        }
        long now = minutes * 60_000L;
        assertThat(Comparison.EQUAL.test(veteran.result(now), fresh.result(now)))
                .isTrue();
    }

    @Test
    void hasTypes() {
        Type celsius = Type.quantity(Unit.CELSIUS);
        assertThat(Aggregation.SLOPE.check(celsius)).isEqualTo(new Typing.Fits(Type.quantity(Unit.of("°C/h"))));
        assertThat(Aggregation.STDDEV.check(celsius)).isEqualTo(new Typing.Fits(Type.quantity(Unit.of("Δ°C"))));
        assertThat(Aggregation.SUM.check(Type.AREA))
                .isEqualTo(new Typing.Complaint(0, "sum has an area where a number is needed"));
    }

    private static double recompute(Aggregation aggregation, List<Sample> samples, long now) {
        Unit unit = ((Quantity) samples.get(0).value()).unit();
        int n = samples.size();
        double[] v = samples.stream()
                .mapToDouble(s -> unit.equals(Unit.CELSIUS) ? s.celsius() : s.celsius() * 1.8 + 32)
                .toArray();
        double[] t = DoubleStream.concat(samples.stream().mapToDouble(Sample::time), DoubleStream.of(now))
                .map(time -> (time - samples.get(0).time()) / 1000)
                .toArray();
        double[] sorted = DoubleStream.of(v).sorted().toArray();
        double mean = DoubleStream.of(v).sum() / n;
        double meanTime = DoubleStream.of(t).limit(n).sum() / n;
        return switch (aggregation) {
            case COUNT -> n;
            case DISTINCT -> DoubleStream.of(v).distinct().count();
            case SUM -> mean * n;
            case AVG -> mean;
            case MIN -> sorted[0];
            case MAX -> sorted[n - 1];
            case MEDIAN -> (sorted[(n - 1) / 2] + sorted[n / 2]) / 2;
            case STDDEV ->
                Math.sqrt(DoubleStream.of(v).map(x -> (x - mean) * (x - mean)).sum() / (n - 1));
            case FIRST -> v[0];
            case LAST -> ((Quantity) samples.get(n - 1).value()).amount();
            case SLOPE ->
                3600
                        * IntStream.range(0, n)
                                .mapToDouble(i -> (v[i] - mean) * (t[i] - meanTime))
                                .sum()
                        / IntStream.range(0, n)
                                .mapToDouble(i -> Math.pow(t[i] - meanTime, 2))
                                .sum();
            case INTEGRAL ->
                IntStream.range(0, n).mapToDouble(i -> v[i] * (t[i + 1] - t[i])).sum();
            case INCREASE, MEANANGLE -> throw new IllegalArgumentException("Temperatures are no counts or angles");
        };
    }
}
