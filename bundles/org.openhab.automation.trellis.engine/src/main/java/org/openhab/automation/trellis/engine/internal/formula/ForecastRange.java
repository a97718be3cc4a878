package org.openhab.automation.trellis.engine.internal.formula;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Accumulator;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.value.Value;

/** An aggregate of the future states of some sources. Forecasts are short, so it is worked out afresh when they move. */
final class ForecastRange extends Signal {
    private final Aggregation aggregation;
    private final long duration;
    private final List<Current> sources;
    private final Flow flow;
    private final Timers.Timer timer;
    private @Nullable Value result;

    ForecastRange(Input.Over over, long duration, List<Current> sources, Currents currents) {
        this.duration = duration;
        this.sources = sources;
        aggregation = over.aggregation();
        flow = currents.flow;
        timer = currents.agenda.timer(over.text(), () -> {
            arm();
            lapsed(flow.time());
        });
        sources.forEach(source -> source.outlooks.add(this));
        arm();
    }

    void revised() {
        arm();
        arrived(flow.time());
    }

    private void arm() {
        result = null;
        timer.set(sources.stream()
                .mapToLong(source -> source.forecast.nextChange(flow.time(), duration))
                .min()
                .orElse(Timers.NEVER));
    }

    @Override
    void unbind() {
        super.unbind();
        timer.set(Timers.NEVER);
    }

    @Override
    Value value(long now) {
        if (aggregation == Aggregation.INTEGRAL || aggregation == Aggregation.INCREASE) {
            return Aggregation.SUM.of(
                    sources.stream().map(source -> fromStanding(source, now)).toList());
        }
        if (result == null) {
            Accumulator all = aggregation.accumulator();
            sources.stream()
                    .flatMap(source -> source.forecast.ahead(now, duration).entrySet().stream())
                    .sorted(Map.Entry.comparingByKey())
                    .forEach(state -> all.add(state.getKey(), state.getValue()));
            boolean empty = sources.stream()
                    .allMatch(source -> source.forecast.ahead(now, duration).isEmpty());
            result = empty ? aggregation.of(List.of()) : all.result(now);
        }
        return result;
    }

    /** The aggregate of one source's forecast, starting from the forecast state that is valid now. */
    private Value fromStanding(Current source, long now) {
        Accumulator one = aggregation.accumulator();
        SortedMap<Long, Value> ahead = source.forecast.ahead(now, duration);
        if (!ahead.isEmpty() || source.forecast.nextChange(now, duration) != Timers.NEVER) {
            one.add(now, source.forecast.standing(now));
        }
        ahead.forEach(one::add);
        return one.result(now + duration);
    }
}
