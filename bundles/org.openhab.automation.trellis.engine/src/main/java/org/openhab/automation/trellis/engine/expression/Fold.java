package org.openhab.automation.trellis.engine.expression;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * An aggregate as an associative merge of summaries, each of a run of values.
 *
 * @param merge its left side is the older run
 * @param write gives a summary as values, from which {@code read} makes it again
 * @param <S> the summary
 */
record Fold<S>(
        SlidingFold.Start<S> start,
        BinaryOperator<S> merge,
        SlidingFold.Finish<S> finish,
        Value ofNothing,
        Function<S, List<Value>> write,
        Function<List<Value>, S> read) {

    Value of(List<Value> values) {
        if (values.isEmpty()) {
            return ofNothing;
        }
        S summary = start.of(0, values.get(0));
        for (int i = 1; i < values.size(); i++) {
            summary = merge.apply(summary, start.of(0, values.get(i)));
        }
        return finish.of(summary, 0);
    }

    SlidingFold<S> sliding() {
        return new SlidingFold<>(start, merge, finish, ofNothing);
    }

    RunningAggregate running() {
        return new RunningAggregate() {
            private @Nullable S summary;

            @Override
            public void add(long time, Value value) {
                S one = start.of(time, value);
                summary = summary == null ? one : merge.apply(summary, one);
            }

            @Override
            public Value result(long now) {
                return summary == null ? ofNothing : finish.of(summary, now);
            }

            @Override
            public List<Value> save() {
                return summary == null ? List.of() : write.apply(summary);
            }

            @Override
            public void load(List<Value> saved) {
                summary = saved.isEmpty() ? null : read.apply(saved);
            }
        };
    }
}
