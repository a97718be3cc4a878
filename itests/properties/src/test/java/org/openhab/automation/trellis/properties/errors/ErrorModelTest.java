package org.openhab.automation.trellis.properties.errors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.openhab.automation.trellis.properties.errors.Greenhouse.atom;
import static org.openhab.automation.trellis.properties.errors.Greenhouse.rule;

import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.properties.errors.Simulation.World;

/** Holds states, ranges, patterns and geofences to the {@link Simulation}, and a restart at every minute to no restart. */
class ErrorModelTest {
    /** Raise it with -Derrors.seeds to search further. */
    private static final int SEEDS = Integer.getInteger("errors.seeds", 1);

    private interface Margin {
        /** Above 0 where a condition is true, and NaN where it is unknown. */
        double in(World world, int now);
    }

    /** A formula, as written and as worked out in a world, with a level that it is often near. */
    private record Formula(String text, double level, Margin value) {
        @Override
        public String toString() {
            return text;
        }
    }

    private static final List<Formula> FORMULAS = List.of(
            new Formula("A", 30, (w, t) -> w.current("A", t)),
            new Formula("B", 30.5, (w, t) -> w.current("B", t)),
            new Formula("A - Set", 0, (w, t) -> w.current("A", t) - w.current("Set", t)),
            new Formula("Twice - A", 30, (w, t) -> w.current("A", t)),
            new Formula("abs(A - B)", 0.8, (w, t) -> Math.abs(w.current("A", t) - w.current("B", t))),
            new Formula("A * B / 30", 30.5, (w, t) -> w.current("A", t) * w.current("B", t) / 30),
            new Formula("default(A, C)", 30, (w, t) -> w.current(Double.isNaN(w.current("A", t)) ? "C" : "A", t)),
            new Formula(
                    "if(B > Set, A, 29)",
                    30,
                    (w, t) -> Double.isNaN(w.current("B", t))
                            ? Double.NaN
                            : w.current("B", t) > w.current("Set", t) ? w.current("A", t) : 29),
            new Formula("avg(Probes[])", 30.3, (w, t) -> w.members(t).average().orElse(Double.NaN)),
            new Formula("min(Probes[])", 29.5, (w, t) -> w.members(t).min().orElse(Double.NaN)),
            new Formula("sum(A[4 min])", 91, (w, t) -> w.range("A", 4, t).sum()),
            new Formula("avg(A[5 min])", 30.3, (w, t) -> w.range("A", 5, t)
                    .average()
                    .orElse(Double.NaN)),
            new Formula(
                    "max(A[4 min])", 31.5, (w, t) -> w.range("A", 4, t).max().orElse(Double.NaN)),
            new Formula("min(B[since 00:00])", 29, (w, t) -> w.range("B", 99, t)
                    .min()
                    .orElse(Double.NaN)),
            new Formula(
                    "avg(B[since 00:00]) - B",
                    0.01,
                    (w, t) -> w.range("B", 99, t).average().orElse(Double.NaN) - w.current("B", t)),
            new Formula("avg(Probes[3 min])", 30.4, (w, t) -> Simulation.PROBES.stream()
                    .flatMapToDouble(probe -> w.range(probe, 3, t))
                    .average()
                    .orElse(Double.NaN)),
            new Formula("integral(A[4 min])", 30.2 * 240, (w, t) -> IntStream.range(t - 4, t)
                    .mapToDouble(minute -> 60 * w.current("A", minute))
                    .filter(Double::isFinite)
                    .sum()));

    static Stream<Object[]> formulas() {
        return FORMULAS.stream().flatMap(formula -> seeds().mapToObj(
                        seed -> new Object[] {formula, 100 * seed + FORMULAS.indexOf(formula)}));
    }

    static IntStream seeds() {
        return IntStream.range(0, SEEDS);
    }

    static IntStream moreSeeds() {
        return IntStream.range(0, 4 * SEEDS);
    }

    @ParameterizedTest
    @MethodSource("formulas")
    void statesOnConditions(Formula formula, int seed) {
        Simulation simulation = new Simulation(seed);
        int duration = (int) simulation.pick(0, 2, 3);
        double release = formula.level - simulation.pick(0, 0.4);
        String lost = List.of("clear", "keep", "raise").get((int) simulation.pick(0, 0, 1, 2));
        String off = release < formula.level ? "off='%s lt %s'".formatted(formula.text, release) : "";
        double[] expected = simulation.chances(world -> {
            double[] values = IntStream.range(0, Simulation.MINUTES)
                    .mapToDouble(now -> formula.value.in(world, now))
                    .toArray();
            return Simulation.state(
                    now -> Double.isNaN(values[now]) ? lost.equals("raise") : values[now] > formula.level,
                    now -> Double.isNaN(values[now]) ? lost.equals("clear") : values[now] < release,
                    duration);
        });
        String state = "<state on='%s > %s' %s for='%d min' lost='%s'/>"
                .formatted(formula.text, formula.level, off, duration, lost);
        agree(
                simulation.sensors() + "<values><value id='Twice'>2 * A</value></values>" + rule(state),
                (greenhouse, minute) -> simulation.feed(minute, greenhouse),
                expected,
                true);
    }

    /** Chains for each bias follow such a state, until the setpoint moves or the value may have passed its maxage. */
    @ParameterizedTest
    @MethodSource("moreSeeds")
    void statesOnASetpoint(int seed) {
        Simulation simulation = new Simulation(2000 + seed);
        simulation.calibrate("A");
        int duration = (int) simulation.pick(0, 2, 3);
        double band = seed % 2 * 0.5;
        String lost = List.of("clear", "keep", "raise").get(seed % 3);
        double[] expected = simulation.chances(world -> {
            IntToDoubleFunction above = now -> world.current("A", now) - world.current("Set", now);
            return Simulation.state(
                    now -> Double.isNaN(above.applyAsDouble(now)) ? lost.equals("raise") : above.applyAsDouble(now) > 0,
                    now -> Double.isNaN(above.applyAsDouble(now))
                            ? lost.equals("clear")
                            : above.applyAsDouble(now) < -band,
                    duration);
        });
        String state = "<state on='A > Set' %s for='%d min' lost='%s'/>"
                .formatted(band > 0 ? "off='Set - " + band + " > A'" : "", duration, lost);

        agree(
                simulation.sensors() + rule(state),
                (greenhouse, minute) -> simulation.feed(minute, greenhouse),
                expected,
                true);
    }

    @ParameterizedTest
    @MethodSource("moreSeeds")
    void statesOnAtoms(int seed) {
        Simulation simulation = new Simulation(seed);
        String other = seed % 2 == 0 ? "A" : "B";
        boolean bothSides = seed % 4 < 2;
        World reported = simulation.reported();
        double[] expected = simulation.chances(world -> Simulation.state(
                now -> world.at("A", now) > 30.2 && (bothSides || reported.at("A", now) > 30.2),
                now -> world.at(other, now) < 29.9 && (bothSides || reported.at(other, now) < 29.9),
                2));
        agree(
                simulation.sensors()
                        + atom("Hot", "A", when("value > 30.2", bothSides))
                        + atom("Cool", other, when("value lt 29.9", bothSides))
                        + rule("<state from='Hot' until='Cool' for='2 min'/>"),
                (greenhouse, minute) -> simulation.feed(minute, greenhouse),
                expected,
                true);
    }

    @ParameterizedTest
    @MethodSource("moreSeeds")
    void patterns(int seed) {
        Simulation simulation = new Simulation(1000 + seed);
        String last = seed % 2 == 0 ? "A" : "B";
        double[] expected = simulation.chances(world -> now -> Math.abs(world.at(last, now) - 30.5) < 1
                && IntStream.rangeClosed(now - 4, last.equals("A") ? now - 1 : now)
                        .anyMatch(first -> world.at("A", first) > 30.5
                                && IntStream.range(first, now).noneMatch(between -> world.at("C", between) < 30)));
        agree(
                simulation.sensors()
                        + atom("Hot", "A", when("value > 30.5", true))
                        + atom("Cool", "C", when("value lt 30", true))
                        + atom("Mild", last, when("abs(value - 30.5) lt 1", true))
                        + rule("<query>EVENT SEQ(Hot a, !Cool n, Mild b) WITHIN 4 minutes</query>"),
                (greenhouse, minute) -> simulation.feed(minute, greenhouse),
                expected,
                false);
    }

    /** A collar wanders about the inner corner of a paddock in the shape of an L. */
    @ParameterizedTest
    @MethodSource("seeds")
    void geofences(int seed) {
        Random random = new Random(seed);
        double[][] fixes = Stream.generate(
                        () -> new double[] {108 + 8 * random.nextGaussian(), 108 + 8 * random.nextGaussian()})
                .limit(Simulation.MINUTES)
                .toArray(double[][]::new);
        Supplier<boolean[]> outside = () -> {
            boolean[] out = new boolean[fixes.length];
            for (int i = 0; i < out.length; i++) {
                out[i] = fixes[i][0] + 7 * random.nextGaussian() > 100 && fixes[i][1] + 7 * random.nextGaussian() > 100;
            }
            return out;
        };
        double[] held = Simulation.chances(() -> {
            boolean[] out = outside.get();
            return Simulation.state(now -> out[now], now -> !out[now], 2);
        });
        double[] twice = Simulation.chances(() -> {
            boolean[] out = outside.get();
            return now -> out[now] && IntStream.range(Math.max(0, now - 2), now).anyMatch(first -> out[first]);
        });
        String farm =
                "<sensors><sensor id='Cow' positionsigma='7'/></sensors><zones><zone id='L'>((0;0);(400;0);(400;100);(100;100);(100;400);(0;400))</zone></zones>"
                        + atom("Out", "Cow", when("not within(p, zone(\"L\"))", true));
        ObjIntConsumer<Greenhouse> feed = (greenhouse, minute) ->
                greenhouse.read(minute, "Cow", new Value.Point(new Position(fixes[minute][0], fixes[minute][1], 0)));
        agree(farm + rule("<state from='Out' until='!Out' for='2 min'/>"), feed, held, true);
        agree(farm + rule("<state on='not within(Cow, zone(\"L\"))' for='2 min'/>"), feed, held, true);
        agree(farm + rule("<query>EVENT SEQ(Out a, Out b) WITHIN 2 minutes</query>"), feed, twice, false);
    }

    private static String when(String condition, boolean bothSides) {
        return (bothSides ? "<when chance='0.0001'>" : "<when>") + condition + "</when>";
    }

    private static void agree(String rules, ObjIntConsumer<Greenhouse> feed, double[] expected, boolean state) {
        double[] found = confidences(rules, feed, state, false);
        assertThat(found).as(rules).containsExactly(expected, within(Simulation.TOLERANCE));
        assertThat(confidences(rules, feed, state, true))
                .as("with restarts: " + rules)
                .containsExactly(found, within(1e-12));
    }

    /** At each minute: a state's confidence, or that of the event of that minute. */
    private static double[] confidences(
            String rules, ObjIntConsumer<Greenhouse> feed, boolean state, boolean restarts) {
        Greenhouse greenhouse = new Greenhouse(rules);
        double[] confidences = new double[Simulation.MINUTES];
        for (int minute = 0; minute < confidences.length; minute++) {
            greenhouse.events.clear();
            feed.accept(greenhouse, minute);
            greenhouse.settle(minute);
            confidences[minute] = state
                    ? greenhouse.chance()
                    : greenhouse.events.isEmpty() ? 0 : greenhouse.last().confidence();
            if (restarts) {
                greenhouse.restart();
            }
        }
        return confidences;
    }
}
