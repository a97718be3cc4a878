package org.openhab.automation.trellis.properties.errors;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * A plain Monte Carlo simulation of the model of errors, which shares no logic with the engine: it draws a world, and
 * looks at what is true in it. The sensors A, B and C report about 30, and the perfect Set moves now and then.
 */
final class Simulation {
    static final int MINUTES = 14;
    static final List<String> PROBES = List.of("A", "B", "C");
    private static final int WORLDS = 20_000;

    /** 0.01, and three times the simulation's own largest standard error. */
    static final double TOLERANCE = 0.01 + 3 * 0.5 / Math.sqrt(WORLDS);

    /** @param maxAge in minutes; 0 for none */
    record Probe(
            String id,
            double gain,
            double offset,
            double sigma,
            double bias,
            double confidence,
            double reliability,
            int maxAge) {
        String xml() {
            return "<sensor id='%s' group='Probes' gain='%s' offset='%s' sigma='%s' bias='%s' confidence='%s' reliability='%s'%s/>"
                    .formatted(
                            id,
                            gain,
                            offset,
                            sigma,
                            bias,
                            confidence,
                            reliability,
                            maxAge == 0 ? "" : " maxage='" + maxAge + " min'");
        }
    }

    /** A reading as reported or, in a world, with its true value. */
    record Update(int minute, String source, double value) {}

    /** The readings that really came in one world, by source. Missing numbers are NaN. */
    record World(Map<String, List<Update>> heard, Map<String, Probe> probes) {
        List<Update> of(String source) {
            return heard.getOrDefault(source, List.of());
        }

        double current(String source, int now) {
            Probe probe = probes.get(source);
            double value = Double.NaN;
            for (Update update : of(source)) {
                if (update.minute <= now) {
                    value = probe != null && probe.maxAge > 0 && now - update.minute >= probe.maxAge
                            ? Double.NaN
                            : update.value;
                }
            }
            return value;
        }

        DoubleStream members(int now) {
            return PROBES.stream().mapToDouble(probe -> current(probe, now)).filter(Double::isFinite);
        }

        DoubleStream range(String source, int length, int now) {
            return of(source).stream()
                    .filter(update -> update.minute > now - length && update.minute <= now)
                    .mapToDouble(Update::value);
        }

        /** The true value of a reading of this minute. */
        double at(String source, int minute) {
            return range(source, 1, minute).findFirst().orElse(Double.NaN);
        }
    }

    final Map<String, Probe> probes = new LinkedHashMap<>();
    final List<Update> updates = new ArrayList<>();
    private final Random random;

    Simulation(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        for (String id : PROBES) {
            probes.put(
                    id,
                    new Probe(
                            id,
                            pick(1, 1.25),
                            pick(0, -2),
                            pick(0, 0.02, 0.5, 1),
                            pick(0, 0.4, 1, 1),
                            pick(1, 1, 0.8),
                            pick(1, 1, 0.9),
                            (int) pick(0, 0, 3)));
        }
        for (int minute = 0; minute < MINUTES; minute++) {
            if (minute == 0 || random.nextInt(4) == 0) {
                updates.add(new Update(minute, "Set", 30 + 0.3 * random.nextGaussian()));
            }
            for (Probe probe : probes.values()) {
                double corrected = 30.5 + (random.nextInt(12) == 0 ? pick(-20, 20) : 0.6 * random.nextGaussian());
                if (random.nextInt(4) > 0) {
                    updates.add(new Update(minute, probe.id, (corrected - probe.offset) / probe.gain));
                }
            }
        }
    }

    /** Gives a sensor errors such as are learnt of a good one. */
    void calibrate(String id) {
        probes.computeIfPresent(
                id,
                (key, probe) -> new Probe(
                        id,
                        probe.gain,
                        probe.offset,
                        pick(0.2, 0.8),
                        0.6,
                        pick(1, 0.998),
                        pick(1, 1, 0.9),
                        probe.maxAge));
    }

    double pick(double... choices) {
        return choices[random.nextInt(choices.length)];
    }

    String sensors() {
        return probes.values().stream().map(Probe::xml).collect(Collectors.joining("", "<sensors>", "</sensors>"));
    }

    /** The corrected readings, with no error. */
    World reported() {
        return new World(
                updates.stream().map(update -> corrected(update, 0)).collect(Collectors.groupingBy(Update::source)),
                probes);
    }

    private Update corrected(Update update, double error) {
        Probe probe = probes.get(update.source);
        return probe == null
                ? update
                : new Update(update.minute, update.source, probe.gain * update.value + probe.offset + error);
    }

    private World draw() {
        Map<String, List<Update>> heard = new HashMap<>();
        heard.put(
                "Set",
                updates.stream().filter(update -> update.source.equals("Set")).toList());
        for (Probe probe : probes.values()) {
            double bias = probe.bias * random.nextGaussian();
            boolean works = random.nextDouble() < probe.reliability;
            List<Update> genuine = new ArrayList<>();
            for (Update update : updates) {
                if (works && update.source.equals(probe.id) && random.nextDouble() < probe.confidence) {
                    genuine.add(corrected(update, bias + probe.sigma * random.nextGaussian()));
                }
            }
            heard.put(probe.id, genuine);
        }
        return new World(heard, probes);
    }

    /** For each minute, the share of worlds in which something is true then. */
    double[] chances(Function<World, IntPredicate> truth) {
        return chances(() -> truth.apply(draw()));
    }

    /** @param worlds draws a world, which is then asked about each minute in order */
    static double[] chances(Supplier<IntPredicate> worlds) {
        double[] chances = new double[MINUTES];
        for (int world = 0; world < WORLDS; world++) {
            IntPredicate holds = worlds.get();
            for (int minute = 0; minute < MINUTES; minute++) {
                chances[minute] += holds.test(minute) ? 1.0 / WORLDS : 0;
            }
        }
        return chances;
    }

    /** Whether a state has held for so many minutes, to be asked about each minute in order. */
    static IntPredicate state(IntPredicate begins, IntPredicate ends, int duration) {
        int[] since = {-1};
        return minute -> {
            if (ends.test(minute)) {
                since[0] = -1;
            } else if (since[0] < 0 && begins.test(minute)) {
                since[0] = minute;
            }
            return since[0] >= 0 && minute - since[0] >= duration;
        };
    }

    void feed(int minute, Greenhouse greenhouse) {
        updates.stream()
                .filter(update -> update.minute == minute)
                .forEach(update -> greenhouse.read(minute, update.source, Greenhouse.number(update.value)));
    }
}
