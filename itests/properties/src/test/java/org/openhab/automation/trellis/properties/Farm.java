package org.openhab.automation.trellis.properties;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Random sensors and atoms, and their streams. */
final class Farm {
    /** The atom of a sensor with no zone, which every group sees. */
    static final String WEATHER = "W";

    /** The atoms of the sensors that have zones. */
    static final List<String> ATOMS = List.of("A", "B", "C");

    private static final int MOST_WORLDS = 1 << 12;

    /** The seconds from one reading to the next. */
    private static final List<Integer> GAPS = List.of(0, 1, 1, 1, 2, 3);

    private final Dice dice;
    private final List<Probe> probes = new ArrayList<>();
    private final List<Atom> atoms = new ArrayList<>();

    private Farm(Dice dice, int sensors, double unreliable, double noisy) {
        this(dice, sensors, unreliable, noisy, 0.3);
    }

    /** The chances are those of a sensor being unreliable or noisy, and of no two atoms sharing a sensor. */
    private Farm(Dice dice, int sensors, double unreliable, double noisy, double separate) {
        this.dice = dice;
        for (int i = 0; i <= sensors; i++) {
            probes.add(new Probe(
                    "p" + i,
                    i == sensors ? "" : dice.pick(List.of("North", "North", "South")),
                    dice.between(0, 50),
                    dice.chance(unreliable) ? dice.fraction(0.5, 0.99) : 1,
                    dice.chance(noisy) ? dice.fraction(1.5, 3) : 0));
        }
        boolean apart = dice.chance(separate);
        for (String id : ATOMS) {
            List<Probe> sources = IntStream.range(0, sensors)
                    .filter(i -> i % ATOMS.size() == ATOMS.indexOf(id))
                    .mapToObj(probes::get)
                    .toList();
            atoms.add(new Atom(id, apart ? sources : dice.some(probes.subList(0, sensors), 0.6), when()));
        }
        atoms.add(new Atom(WEATHER, List.of(probes.get(sensors)), when()));
    }

    /** A few sensors, which may be unreliable or have a measuring error. */
    static Farm small(Dice dice) {
        return new Farm(dice, 3, dice.pick(List.of(0.0, 0.0, 0.3, 0.8)), dice.pick(List.of(0.0, 0.0, 0.5)));
    }

    /** With no measuring error, a short window has few worlds however long the stream. */
    static Farm precise(Dice dice) {
        return new Farm(dice, 3, dice.pick(List.of(0.0, 0.5)), 0);
    }

    /** Every reading is independent of every other. */
    static Farm reliable(Dice dice) {
        return new Farm(dice, 3, 0, dice.pick(List.of(0.0, 0.0, 0.3)));
    }

    /** Every instance has an independent reading to itself. */
    static Farm apart(Dice dice) {
        return new Farm(dice, 3, 0, 0.3, 1);
    }

    /** Readings of confidence 1 are certain. */
    static Farm exact(Dice dice) {
        return new Farm(dice, 3, 0, 0);
    }

    /** Many sensors, all unreliable. */
    static Farm unreliable(Dice dice, int sensors) {
        return new Farm(dice, sensors - 1, 1, dice.pick(List.of(0.0, 0.0, 0.2)));
    }

    /** The atoms with zones that have a condition. */
    List<String> conditional() {
        return atoms.stream()
                .filter(atom -> atom.when() != When.ALWAYS)
                .map(Atom::id)
                .filter(ATOMS::contains)
                .toList();
    }

    When when() {
        return dice.chance(0.4) ? When.ALWAYS : dice.pick(When.THRESHOLDS);
    }

    Scenario scenario(Rule rule, int readings) {
        return scenario(List.of(rule), List.of(), readings);
    }

    /** Every reading may be doubtful. Sensors take turns at being the busy ones, so the set in a window changes. */
    Scenario longScenario(Rule rule, int readings) {
        List<Sample> samples = new ArrayList<>();
        List<Probe> busy = probes;
        long time = 0;
        for (int i = 0; i < readings; i++) {
            busy = dice.chance(0.05) ? dice.some(probes, dice.fraction(0.3, 1)) : busy;
            time += dice.pick(GAPS);
            double confidence = dice.chance(0.3) ? 1 : dice.fraction(0.01, 0.99);
            samples.add(new Sample(i, time, dice.pick(busy), dice.between(1, 8), confidence));
        }
        return new Scenario(probes, atoms, List.of(), List.of(rule), samples);
    }

    /** Readings are certain once there are too many worlds, so the doubtful ones are placed at random. */
    Scenario scenario(List<Rule> rules, List<Computed> computed, int readings) {
        double least = dice.pick(List.of(0.001, 0.05, 0.5));
        double most = least < 0.01 ? 0.1 : 0.999;
        int worlds = 1
                << Math.min(6, probes.stream().filter(p -> p.reliability() < 1).count());
        List<Probe> exact = probes.stream().filter(p -> p.sigma() == 0).toList();
        List<Sample> drawn = new ArrayList<>();
        for (int i = 0; i < readings && (worlds < MOST_WORLDS || !exact.isEmpty()); i++) {
            boolean full = worlds >= MOST_WORLDS;
            Probe probe = dice.pick(full ? exact : probes);
            double confidence = full || dice.chance(0.2) ? 1 : dice.chance(0.04) ? 0 : dice.fraction(least, most);
            worlds *= (probe.sigma() > 0 ? 3 : 1) + (confidence < 1 ? 1 : 0);
            drawn.add(dice.between(0, i), new Sample(0, 0, probe, dice.between(1, 8), confidence));
        }
        List<Sample> samples = new ArrayList<>();
        long time = 0;
        for (Sample sample : drawn) {
            time += dice.pick(GAPS);
            samples.add(new Sample(samples.size(), time, sample.probe(), sample.value(), sample.confidence()));
        }
        return new Scenario(probes, atoms, computed, rules, samples);
    }
}
