package org.openhab.automation.trellis.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Listener;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** Holds every aggregate over every kind of range to {@link Diary}, through restarts, edits and changes of the clock. */
class RangesPropertyTest {
    private static final long MINUTE = 60_000;
    private static final int STEPS = 160;
    private static final List<String> RANGES = List.of(
            "A[90 minutes]",
            "G[2 hours]",
            "G[30 hours]",
            "V[3 hours]",
            "Big[4 hours]",
            "A[since 02:30]",
            "G[since 04:00]",
            "V[since 02:30]",
            "B[since 03-29]",
            "G[since 10-25]",
            "A[since Big]",
            "G[since Big]",
            "V[since Big]",
            "F[next 3 hours]",
            "G[]");

    /** The evenings before the clocks go forward and back. */
    private static final List<String> STARTS = List.of("2026-03-28T18:00:00Z", "2026-10-24T18:00:00Z");

    private final Map<String, Diary.Question> questions = new LinkedHashMap<>();
    private final Site site = new Site(Diary.ZONE);
    private final Listener listener = new Listener() {
        @Override
        public void event(Event event) {}

        @Override
        public void notice(Notice notice) {
            throw new AssertionError(notice.message());
        }
    };

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void everyAggregateAgreesWithRecomputing(int seed) {
        Random random = new Random(seed);
        List<Plan> plans = List.of(plan(""), plan("<value id='Other'>A + B</value>"));
        long now = Instant.parse(STARTS.get(seed % 2)).toEpochMilli();
        Diary diary = new Diary(now);
        Engine engine = new Engine(plans.get(0), site, now, listener);
        int numbers = 0;
        for (int step = 0; step < STEPS; step++) {
            // Whole tens of minutes make readings meet the ends of ranges, and the end of maxage.
            now += MINUTE * (random.nextBoolean() ? 10 - now / MINUTE % 10 : 1 + random.nextInt(40));
            feed(engine, diary, now, random);
            engine.advance(now + 500);
            numbers += compare(engine, diary, now, "seed " + seed + ", step " + step);
            if (random.nextInt(5) == 0) {
                long downtime = random.nextInt(3) == 0 ? MINUTE * random.nextInt(200) : 0;
                long jump = seed > 3 && random.nextInt(5) == 0 ? MINUTE * (random.nextInt(400) - 200) : 0;
                engine = Engine.resume(plans.get(random.nextInt(2)), site, engine.snapshot(), downtime, jump, listener);
                diary.restart(now, downtime, jump);
                now += downtime + jump;
            }
        }
        assertThat(numbers).isGreaterThan(STEPS * questions.size() / 2);
    }

    private Plan plan(String extra) {
        StringBuilder values = new StringBuilder(extra + "<value id='V'>2 * B</value>");
        for (int range = 0; range < RANGES.size(); range++) {
            for (Aggregation aggregation : Aggregation.values()) {
                Diary.Question question =
                        new Diary.Question(aggregation.name().toLowerCase(Locale.ROOT), RANGES.get(range));
                if (question.allowed()) {
                    questions.put(aggregation + "_" + range, question);
                    values.append("<value id='%s_%d'>%s(%s)</value>"
                            .formatted(aggregation, range, aggregation, question.range()));
                }
            }
        }
        return RuleCompiler.compile("""
                <cepl>
                  <sensors><sensor id='A' group='G' maxage='30 minutes'/><sensor id='B' group='G'/></sensors>
                  <atomset><atom><id>Big</id><sources><src>E</src></sources><when>value > 200</when></atom></atomset>
                  <values>%s</values>
                </cepl>""".formatted(values)).orThrow();
    }

    /** The sources of an instant come in any order. */
    private static void feed(Engine engine, Diary diary, long now, Random random) {
        List<Reading> readings = new ArrayList<>();
        for (String source : List.of("A", "B", "E", "F")) {
            double amount = random.nextInt(8) == 0 ? Double.NaN : 7 * random.nextInt(40);
            Value value = Values.quantity(amount, Unit.NONE);
            if (random.nextBoolean()) {
                continue;
            }
            if (source.equals("F")) {
                long valid = now + MINUTE * (10 * (1 + random.nextInt(30)) - now / MINUTE % 10);
                readings.add(Reading.forecast(now, source, valid, value));
                diary.forecast(now, valid, amount);
            } else {
                readings.add(new Reading(now, source, value));
                diary.read(source, now, amount);
            }
        }
        Collections.shuffle(readings, random);
        readings.forEach(engine::accept);
    }

    /** Gives how many of the results were numbers. */
    private int compare(Engine engine, Diary diary, long now, String where) {
        int numbers = 0;
        for (ValueChange standing : engine.values()) {
            Diary.Question question = questions.get(standing.id());
            if (question == null || !diary.knows(question, now)) {
                continue;
            }
            double expected = diary.answer(question, now);
            if (Double.isNaN(expected)) {
                assertThat(standing.value()).as("%s, %s", where, question).isEqualTo(Value.MISSING);
            } else {
                double found = standing.value() instanceof Value.Quantity number ? number.amount() : Double.NaN;
                assertThat(found).as("%s, %s", where, question).isCloseTo(expected, within(1e-6));
                numbers++;
            }
        }
        return numbers;
    }
}
