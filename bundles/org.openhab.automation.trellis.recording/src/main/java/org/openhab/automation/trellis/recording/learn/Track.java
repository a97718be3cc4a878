package org.openhab.automation.trellis.recording.learn;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.openhab.automation.trellis.engine.space.Position;

/** The fixes of a collar or a vehicle, in time order. Their scatter while it rests is their error. */
record Track(List<Position> fixes) {
    /** How many consecutive fixes are judged together. */
    private static final int SPELL = 20;

    private static final int FEWEST_SPELLS = 3;

    /**
     * Von Neumann's ratio, of the mean square step to the variance, is 2 for independent errors about one place and
     * about 0.3 for a random walk of a spell's length.
     */
    private static final double RESTING_RATIO = 1.1;

    /** In metres. A wider scatter is that of an animal which moves between fixes, or of garbled fixes. */
    private static final double WIDEST = 50;

    private record Spell(List<Position> fixes, Position centre, double variance) {
        static Spell of(List<Position> fixes) {
            Position centre = Position.mean(fixes);
            double squares =
                    fixes.stream().mapToDouble(fix -> squared(fix, centre)).sum();
            return new Spell(fixes, centre, squares / (2 * (SPELL - 1)));
        }

        boolean resting() {
            double steps = IntStream.range(1, SPELL)
                            .mapToDouble(i -> squared(fixes.get(i), fixes.get(i - 1)))
                            .sum()
                    / (2 * (SPELL - 1));
            return steps > 0 && steps >= RESTING_RATIO * variance && variance <= WIDEST * WIDEST;
        }
    }

    private static double squared(Position a, Position b) {
        return Math.pow(a.x() - b.x(), 2) + Math.pow(a.y() - b.y(), 2);
    }

    void describe(LessonDraft findings) {
        List<Spell> rests = rests();
        if (rests.size() < FEWEST_SPELLS) {
            findings.leaveOut(
                    "positionsigma",
                    "it is not at rest for " + FEWEST_SPELLS * SPELL + " fixes. Leave it lying under the open sky");
            return;
        }
        findings.key(
                "positionsigma",
                LessonDraft.figure(Math.sqrt(variance(rests))),
                "in metres, from the scatter of %,d fixes at rest",
                rests.size() * SPELL);
        int half = rests.size() / 2;
        // The distance from the centre has a Rayleigh distribution.
        double reach = -2 * Math.log(1 - LessonDraft.INTERVAL) * variance(rests.subList(0, half));
        long inside = rests.stream()
                .skip(half)
                .mapToLong(rest -> rest.fixes.stream()
                        .filter(fix -> squared(fix, rest.centre) <= reach)
                        .count())
                .sum();
        findings.check("the place of rest", inside, (rests.size() - half) * SPELL);
    }

    /** A walk now and then looks like a rest by chance, so a spell counts only next to another. */
    private List<Spell> rests() {
        List<Spell> spells = IntStream.range(0, fixes.size() / SPELL)
                .mapToObj(i -> Spell.of(fixes.subList(i * SPELL, (i + 1) * SPELL)))
                .toList();
        IntPredicate resting = i -> i >= 0 && i < spells.size() && spells.get(i).resting();
        return IntStream.range(0, spells.size())
                .filter(i -> resting.test(i) && (resting.test(i - 1) || resting.test(i + 1)))
                .mapToObj(spells::get)
                .toList();
    }

    private static double variance(List<Spell> rests) {
        return Estimators.median(rests.stream().mapToDouble(Spell::variance).toArray());
    }
}
