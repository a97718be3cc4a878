package org.openhab.automation.trellis.properties;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.event.Event;

/**
 * Windows too long for their worlds to be listed, with confidences so small that the oldest readings matter. The
 * reference follows the greedy match through the whole window afresh for each event, in each world of sensors' health.
 */
class LongStreamTest {
    /** Each event costs the reference, and the general path, a pass over the window. */
    private static final int CLOSING_ONE_IN = 40;

    @Test
    void theFastPathAgreesWithAPassOverEachWindow() {
        Seeds.check(12, dice -> draw(dice, false), scenario -> check(scenario, true));
    }

    @Test
    void soDoesTheGeneralPathOrItsBoundsHold() {
        Seeds.check(6, dice -> draw(dice, true), scenario -> check(scenario, false));
    }

    private static int check(Scenario scenario, boolean exact) {
        PatternRule rule = (PatternRule) scenario.rules().get(0);
        Map<Long, Event> events = new HashMap<>();
        Replay.unbroken(scenario.compile(), scenario.samples())
                .forEach(event -> events.put(event.time() / 1000, event));
        for (Sample end : scenario.samples()) {
            Event event = events.get(end.time());
            if (!fills(scenario, end, rule.steps().size() - 1)) {
                assertThat(event).isNull();
                continue;
            }
            List<Sample> window = scenario.samples().subList(Math.max(0, end.number() - rule.window()), end.number());
            double lower = event == null ? 0 : event.confidence();
            double upper = event == null || exact ? lower : event.upper().orElse(lower);
            assertThat(confidence(scenario, window, end))
                    .as("confidence at %d", end.time())
                    .isBetween(lower - Agreement.EXACT, upper + Agreement.EXACT);
            double count = count(scenario, window);
            if (event != null && count < 0x1p52 && (exact || event.matches().isPresent())) {
                assertThat(event.matches()).as("matches at %d", end.time()).hasValue((long) count);
            }
        }
        return events.size();
    }

    private static double confidence(Scenario scenario, List<Sample> window, Sample end) {
        int last = steps(scenario).size() - 1;
        List<Probe> probes = scenario.probes();
        double sum = 0;
        for (int world = 0; world < 1 << probes.size(); world++) {
            double weight = 1;
            Set<Probe> healthy = new HashSet<>();
            for (int i = 0; i < probes.size(); i++) {
                boolean works = (world >> i & 1) != 0;
                weight *=
                        works ? probes.get(i).reliability() : 1 - probes.get(i).reliability();
                healthy.addAll(works ? Set.of(probes.get(i)) : Set.of());
            }
            if (weight > 0 && healthy.contains(end.probe())) {
                List<Sample> heard = window.stream()
                        .filter(sample -> healthy.contains(sample.probe()))
                        .toList();
                sum += weight * end.confidence() * greedy(scenario, heard, last);
            }
        }
        return sum;
    }

    /** The chance that taking each step as early as possible fills so many. */
    private static double greedy(Scenario scenario, List<Sample> samples, int steps) {
        double[] filled = new double[steps + 1];
        filled[0] = 1;
        for (Sample sample : samples) {
            for (int step = steps - 1; step >= 0; step--) {
                double moving = fills(scenario, sample, step) ? filled[step] * sample.confidence() : 0;
                filled[step] -= moving;
                filled[step + 1] += moving;
            }
        }
        return filled[steps];
    }

    /** The ways to fill all steps but the last, which is plain. */
    private static double count(Scenario scenario, List<Sample> samples) {
        List<PatternRule.Step> steps = steps(scenario);
        double[] filled = new double[steps.size()];
        filled[0] = 1;
        for (Sample sample : samples) {
            for (int step = steps.size() - 2; step >= 0; step--) {
                if (fills(scenario, sample, step)) {
                    filled[step + 1] +=
                            filled[step] + (steps.get(step).kind() == PatternRule.Kind.KLEENE ? filled[step + 1] : 0);
                }
            }
        }
        return filled[steps.size() - 1];
    }

    private static List<PatternRule.Step> steps(Scenario scenario) {
        return ((PatternRule) scenario.rules().get(0)).steps();
    }

    private static boolean fills(Scenario scenario, Sample sample, int step) {
        Atom atom = scenario.atoms().get(steps(scenario).get(step).type().charAt(0) - 'A');
        return atom.probes().contains(sample.probe()) && atom.when().meaning().test(sample.value());
    }

    private static Scenario draw(Dice dice, boolean general) {
        List<Probe> probes = IntStream.range(0, 4)
                .mapToObj(i -> new Probe("p" + i, "", 0, dice.chance(0.3) ? dice.fraction(0.5, 0.99) : 1, 0))
                .toList();
        List<Probe> frequent = probes.subList(0, 3);
        List<Atom> atoms = new ArrayList<>();
        Farm.ATOMS.forEach(id -> atoms.add(new Atom(id, dice.some(frequent, 0.4), dice.pick(When.THRESHOLDS))));
        atoms.add(new Atom("D", probes.subList(3, 4), When.ALWAYS));
        List<PatternRule.Step> steps = new ArrayList<>();
        for (int i = dice.between(1, 4); i > 0; i--) {
            boolean kleene = !steps.isEmpty() && dice.chance(0.3);
            steps.add(new PatternRule.Step(
                    dice.pick(Farm.ATOMS), "v" + i, kleene ? PatternRule.Kind.KLEENE : PatternRule.Kind.PLAIN));
        }
        steps.add(new PatternRule.Step("D", "z", PatternRule.Kind.PLAIN));
        Term first = Term.value(steps.get(0).name());
        int window = dice.between(100, 1000);
        PatternRule rule = new PatternRule(
                "X",
                true,
                steps,
                List.of(),
                window,
                false,
                Rule.Grouping.NONE,
                0,
                0,
                0,
                Map.of("value", first),
                PatternRule.Strategy.ANY,
                false);
        double most = dice.pick(List.of(5.0, 20.0, 80.0)) / window;
        List<Sample> samples = new ArrayList<>();
        for (int i = 0; i < 3 * window; i++) {
            Probe probe = dice.between(1, CLOSING_ONE_IN) == 1 ? probes.get(3) : dice.pick(frequent);
            samples.add(new Sample(
                    i, i, probe, dice.between(1, 8), frequent.contains(probe) ? dice.fraction(1e-4, most) : 0.9));
        }
        return new Scenario(probes, atoms, List.of(), List.of(general ? rule.general() : rule), samples);
    }
}
