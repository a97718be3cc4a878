package org.openhab.automation.trellis.recording.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** Simulates sensors with known errors, for twenty days at five minutes, and sees what is learnt of them. */
class LearnerTest {
    private static final int DAY = 288;
    private static final int READINGS = 20 * DAY;
    private static final long PERIOD = 300_000;

    private final Learner learner = new Learner(ZoneOffset.UTC);
    private final Random random = new Random(1);

    private static double truth(int i) {
        return 20 + 6 * Math.sin(2 * Math.PI * i / DAY) + 2 * Math.sin(i / 700.0);
    }

    private void record(String source, int count, IntToDoubleFunction value) {
        for (int i = 0; i < count; i++) {
            learner.add(new Reading(i * PERIOD, source, Values.quantity(value.applyAsDouble(i), Unit.NONE)));
        }
    }

    /** A constant bias would be an offset, so this one is drawn anew every two hours. */
    private IntToDoubleFunction sensor(double gain, double offset, double sigma, double bias) {
        double[] biases =
                DoubleStream.generate(random::nextGaussian).limit(READINGS).toArray();
        return i -> (truth(i) - offset - bias * biases[i / 24] - sigma * random.nextGaussian()) / gain;
    }

    private Lesson learn(@Nullable String reference) {
        return learner.learn(List.of("T"), reference).get(0);
    }

    private static void assertRecovers(Lesson lesson, String key, double expected) {
        assertThat(lesson.keys()).as("%s", lesson.notes()).containsKey(key);
        assertThat(Double.parseDouble(lesson.keys().get(key))).as(key).isCloseTo(expected, withinPercentage(15));
    }

    @ParameterizedTest
    @CsvSource({"1, 1.1, -3, 0.3, 0.4", "2, 0.8, 4, 0.05, 0.5", "3, 1, 2.5, 0.4, 0.25", "4, -0.01, 50, 0.2, 0.2"})
    void recoversTheLineAndBothErrorsFromAReference(long seed, double gain, double offset, double sigma, double bias) {
        random.setSeed(seed);
        record("T", READINGS, sensor(gain, offset, sigma, bias));
        record("Ref", READINGS, LearnerTest::truth);
        Lesson lesson = learn("Ref");
        assertRecovers(lesson, "gain", gain);
        assertRecovers(lesson, "offset", offset);
        assertRecovers(lesson, "sigma", sigma);
        assertRecovers(lesson, "bias", bias);
        assertThat(lesson.notes())
                .anyMatch(note -> note.matches("Check.* in (8[5-9]|9[0-5]) % of .*"))
                .noneMatch(note -> note.contains("drifts"));
    }

    @Test
    void tellsEachSensorsOwnErrorsFromThoseOfItsNeighbours() {
        record("A", 5 * READINGS, sensor(1, 0, 0.2, 0.3));
        record("B", 5 * READINGS, sensor(1.05, 2, 0.3, 0.4));
        record("C", 5 * READINGS, sensor(0.95, -2, 0.4, 0.5));
        List<Lesson> lessons = learner.learn(List.of("A", "B", "C"), null);
        for (int i = 0; i < 3; i++) {
            assertRecovers(lessons.get(i), "sigma", 0.2 + 0.1 * i);
            assertRecovers(lessons.get(i), "bias", 0.3 + 0.1 * i);
        }
        assertRecovers(lessons.get(1), "offset", 2);
    }

    @Test
    void learnsNoiseSpikesAndAgeFromASensorAlone() {
        IntToDoubleFunction sensor = sensor(1, 0, 0.3, 0);
        record("T", READINGS, i -> sensor.applyAsDouble(i) + (i % 50 == 7 ? (i % 100 == 7 ? 8 : -30) : 0));
        Lesson lesson = learn(null);
        assertRecovers(lesson, "sigma", 0.3);
        assertThat(lesson.keys())
                .containsOnlyKeys("sigma", "confidence", "maxage")
                .containsEntry("confidence", "0.98")
                .containsEntry("maxage", "15 minutes");
    }

    @Test
    void countsRoundingAsNoiseAndNotAsSpikes() {
        record("T", READINGS, i -> Math.round(truth(i) + 0.2 * random.nextGaussian()));
        Lesson lesson = learn(null);
        assertRecovers(lesson, "sigma", Math.sqrt(0.2 * 0.2 + 1.0 / 12));
        assertThat(lesson.keys()).doesNotContainKey("confidence");
    }

    @Test
    void namesStuckSpellsGapsAndDriftWithTheirDates() {
        IntToDoubleFunction sensor = sensor(1, 0, 0.2, 0);
        record(
                "T",
                READINGS,
                i -> i / DAY == 2
                        ? 17
                        : i / DAY == 5 ? Double.NaN : sensor.applyAsDouble(i) + Math.max(0, i - 10 * DAY) * 0.3 / DAY);
        record("Ref", READINGS, LearnerTest::truth);
        Lesson lesson = learn("Ref");
        assertRecovers(lesson, "sigma", 0.2);
        assertThat(lesson.notes())
                .contains(
                        "Stuck at one value from 1970-01-03 00:00 to 1970-01-03 23:55.",
                        "A gap from 1970-01-05 23:55 to 1970-01-07 00:00.")
                .anyMatch(note ->
                        note.matches("It drifts by [23]\\..* from about 1970-01-(09|1[012]) .* to 1970-01-20 23:55.*"));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1.2})
    void aLightSensorsNightsAreNotStuck(double dark) {
        IntToDoubleFunction light = i -> {
            double sun = 800 * Math.sin(2 * Math.PI * i / DAY);
            return sun < 20 ? dark : sun + 3 * random.nextGaussian();
        };
        record("T", READINGS, i -> i > 2 * DAY + 30 && i <= 2 * DAY + 90 ? 500 : light.applyAsDouble(i));
        Lesson lesson = learn(null);
        assertThat(lesson.notes())
                .anyMatch(note -> note.startsWith("It rests at its floor"))
                .filteredOn(note -> note.startsWith("Stuck"))
                .containsExactly("Stuck at one value from 1970-01-03 02:35 to 1970-01-03 07:30.");
        assertRecovers(lesson, "sigma", 3);
    }

    @Test
    void aDryRainGaugeIsNotStuck() {
        record("T", READINGS, i -> i % (3 * DAY) < 4 ? 0.2 : 0);
        assertThat(learn(null).notes()).noneMatch(note -> note.startsWith("Stuck"));
    }

    @Test
    void aProbeThatFallsToZeroIsStuck() {
        record("T", READINGS, i -> i / DAY == 2 || i / DAY == 4 ? 0 : truth(i));
        assertThat(learn(null).notes())
                .filteredOn(note -> note.startsWith("Stuck"))
                .hasSize(2);
    }

    @Test
    void givesNoFigureFromTooLittleData() {
        record("T", 30, sensor(1, 0, 0.3, 0));
        assertThat(learn(null).keys()).isEmpty();
        assertThat(learn(null).notes()).singleElement().asString().startsWith("Too little data");
    }

    @Test
    void givesNoErrorOfASensorThatNeverMoves() {
        record("T", READINGS, i -> 21.5);
        assertThat(learn(null).keys()).containsOnlyKeys("maxage");
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 0.1})
    void givesNoErrorOfAMeterThatCountsEvenlyFromZero(double step) {
        record("T", READINGS, i -> i * step);

        assertThat(learn(null).keys()).containsOnlyKeys("maxage");
    }

    @Test
    void givesNoBiasWhereThereIsNone() {
        record("T", READINGS, sensor(1, 1, 0.3, 0));
        record("Ref", READINGS, LearnerTest::truth);
        assertThat(learn("Ref").keys()).containsOnlyKeys("gain", "offset", "sigma", "maxage");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Noise", "Walk", "Flat", "Brief", "Absent"})
    void givesNoLineFromAReferenceThatDoesNotServe(String reference) {
        double[] walk = {0};
        record("T", READINGS, sensor(1, 0, 0.3, 0));
        record("Noise", READINGS, i -> random.nextGaussian());
        record("Walk", READINGS, i -> walk[0] += random.nextGaussian());
        record("Flat", READINGS, i -> 20);
        record("Brief", 20, LearnerTest::truth);
        assertThat(learn(reference).keys()).containsOnlyKeys("sigma", "maxage");
        assertThat(learn(reference).notes()).anyMatch(note -> note.startsWith("No gain, offset or bias"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void learnsAPositionsErrorOnlyAtRest(boolean rests) {
        double x = 0;
        double y = 0;
        for (int i = 0; i < 1000; i++) {
            double stride = rests && i % 250 < 110 ? 0 : 30;
            x += stride * random.nextGaussian();
            y += stride * random.nextGaussian();
            learner.add(new Reading(
                    i * PERIOD,
                    "T",
                    new Value.Point(new Position(x + 4 * random.nextGaussian(), y + 4 * random.nextGaussian(), 0))));
        }
        if (rests) {
            assertRecovers(learn(null), "positionsigma", 4);
        } else {
            assertThat(learn(null).keys()).containsOnlyKeys("maxage");
        }
    }
}
