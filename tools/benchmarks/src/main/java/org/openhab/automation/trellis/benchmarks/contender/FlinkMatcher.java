package org.openhab.automation.trellis.benchmarks.contender;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.common.typeutils.base.array.DoublePrimitiveArraySerializer;
import org.apache.flink.cep.configuration.SharedBufferCacheConfig;
import org.apache.flink.cep.nfa.NFA;
import org.apache.flink.cep.nfa.NFAState;
import org.apache.flink.cep.nfa.aftermatch.AfterMatchSkipStrategy;
import org.apache.flink.cep.nfa.compiler.NFACompiler;
import org.apache.flink.cep.nfa.sharedbuffer.SharedBuffer;
import org.apache.flink.cep.nfa.sharedbuffer.SharedBufferAccessor;
import org.apache.flink.cep.pattern.Pattern;
import org.apache.flink.cep.pattern.conditions.IterativeCondition;
import org.openhab.automation.trellis.benchmarks.work.Sample;
import org.openhab.automation.trellis.benchmarks.work.Step;
import org.openhab.automation.trellis.benchmarks.work.Tally;
import org.openhab.automation.trellis.benchmarks.work.Work;

/** Flink CEP's automaton, driven as its operator drives it, but with no cluster and with state kept on the heap. */
final class FlinkMatcher implements Matcher {
    /** An event is an array of its type and its value. */
    private static final int TYPE = 0;

    private static final int VALUE = 1;
    private static final AfterMatchSkipStrategy NO_SKIP = AfterMatchSkipStrategy.noSkip();

    private final boolean[] used;
    private final boolean keyed;
    private final Tally tally;
    private final NFA<double[]> automaton;
    private final FlinkStore store = new FlinkStore();
    private final SharedBuffer<double[]> buffer =
            new SharedBuffer<>(store, DoublePrimitiveArraySerializer.INSTANCE, new SharedBufferCacheConfig());
    private final Map<Integer, NFAState> statesByKey = new HashMap<>();

    FlinkMatcher(Work work, Tally tally) {
        this.tally = tally;
        used = work.shape().usedTypes();
        keyed = work.shape().keyed();
        automaton = NFACompiler.compileFactory(pattern(work), false).createNFA();
    }

    private static Pattern<double[], double[]> pattern(Work work) {
        Pattern<double[], double[]> pattern =
                Pattern.<double[]>begin("s0").where(new Takes(work.steps().get(0)));
        for (int i = 1; i < work.steps().size(); i++) {
            Step step = work.steps().get(i);
            pattern = switch (step.kind()) {
                case PLAIN ->
                    switch (work.shape().strategy()) {
                        case ANY -> pattern.followedByAny("s" + i);
                        case NEXT -> pattern.followedBy("s" + i);
                        case STRICT -> pattern.next("s" + i);
                    };
                case KLEENE -> pattern.followedByAny("s" + i).oneOrMore().allowCombinations();
                case NEGATED -> pattern.notFollowedBy("s" + i);
            };
            pattern.where(new Takes(step));
        }
        return pattern.within(Duration.ofMillis(work.window()));
    }

    @Override
    public void accept(long tick, Sample sample) {
        if (!used[sample.type()]) {
            return;
        }
        int key = keyed ? sample.key() : 0;
        store.select(key);
        NFAState state = statesByKey.computeIfAbsent(key, unused -> automaton.createInitialNFAState());
        double[] event = {sample.type(), sample.value()};
        try (SharedBufferAccessor<double[]> accessor = buffer.getAccessor()) {
            automaton.advanceTime(accessor, state, tick, NO_SKIP);
            automaton.process(accessor, state, event, tick, NO_SKIP, () -> tick).forEach(match -> tally.match());
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        buffer.releaseCacheStatisticsTimer();
    }

    private static final class Takes extends IterativeCondition<double[]> {
        private static final long serialVersionUID = 1;

        private final int type;
        private final Step.Test test;

        Takes(Step step) {
            type = step.type();
            test = step.test();
        }

        @Override
        public boolean filter(double[] event, Context<double[]> context) throws Exception {
            return event[TYPE] == type
                    && switch (test) {
                        case NONE -> true;
                        case HIGH -> event[VALUE] > Step.HIGH_VALUE;
                        case ABOVE_FIRST ->
                            event[VALUE]
                                    > context.getEventsForPattern("s0")
                                            .iterator()
                                            .next()[VALUE];
                    };
        }
    }
}
