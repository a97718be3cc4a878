package org.openhab.automation.trellis.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openhab.automation.trellis.benchmarks.contender.Contender;
import org.openhab.automation.trellis.benchmarks.measure.Agreement;
import org.openhab.automation.trellis.benchmarks.measure.Trace;
import org.openhab.automation.trellis.benchmarks.work.Samples;
import org.openhab.automation.trellis.benchmarks.work.Shape;
import org.openhab.automation.trellis.benchmarks.work.Work;

class AgreementTest {
    private static final Duration AMPLE = Duration.ofMinutes(5);

    @ParameterizedTest
    @EnumSource
    void everyEngineFindsTheMatchesThatTrellisFinds(Shape shape) {
        Work work = new Work(shape, shape.keyed() ? 2000 : 14);
        assertAgree(work, Samples.uncertain(), shape.keyed() ? 6000 : 600, Contender.values());
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAIN", "KLEENE", "TWO_KLEENE"})
    void theBareLoopHasTheSameConfidencesInAWideWindowOfDoubtfulReadings(Shape shape) {
        assertAgree(new Work(shape, 1000), new Samples(0.001, 0.03), 5000, Contender.BARE_LOOP);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAIN", "KLEENE", "TWO_KLEENE"})
    void pruningLeavesTheMatchesThatAListWouldKeep(Shape shape) {
        assertAgree(new Work(shape, 20, 0.3, false), Samples.uncertain(), 2000, Contender.SASE);
    }

    @Test
    void aWindowThatIsOneTickWiderIsADisagreement() {
        Trace trellis = Trace.of(Contender.TRELLIS, new Work(Shape.PLAIN, 20), Samples.uncertain(), 500, AMPLE);
        Trace wider = Trace.of(Contender.SASE, new Work(Shape.PLAIN, 21), Samples.uncertain(), 500, AMPLE);
        assertThat(wider.difference(trellis)).isPresent();
    }

    private static void assertAgree(Work work, Samples samples, int ticks, Contender... contenders) {
        Agreement agreement = new Agreement(work, samples, ticks, AMPLE);
        for (Contender contender : contenders) {
            if (contender.expresses(work)) {
                Trace trace = agreement.check(contender, AMPLE);
                assertThat(trace.ticks()).isEqualTo(ticks);
                assertThat(Arrays.stream(trace.matches()).filter(matches -> matches != 0))
                        .as("ticks at which %s has a match", contender)
                        .hasSizeGreaterThan(5);
            }
        }
    }
}
