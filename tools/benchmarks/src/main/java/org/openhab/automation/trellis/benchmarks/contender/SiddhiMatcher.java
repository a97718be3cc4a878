package org.openhab.automation.trellis.benchmarks.contender;

import io.siddhi.core.SiddhiAppRuntime;
import io.siddhi.core.SiddhiManager;
import io.siddhi.core.event.Event;
import io.siddhi.core.stream.input.InputHandler;
import io.siddhi.core.stream.output.StreamCallback;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openhab.automation.trellis.benchmarks.work.Sample;
import org.openhab.automation.trellis.benchmarks.work.Tally;
import org.openhab.automation.trellis.benchmarks.work.Work;
import org.openhab.automation.trellis.engine.plan.Query;

/** Siddhi, with a stream for each type and its clock driven by the readings. */
final class SiddhiMatcher implements Matcher {
    private final InputHandler[] inputs = new InputHandler[Sample.TYPES];
    private final SiddhiAppRuntime runtime;

    SiddhiMatcher(Work work, Tally tally) {
        runtime = new SiddhiManager().createSiddhiAppRuntime(application(work));
        runtime.addCallback("Found", new StreamCallback() {
            @Override
            public void receive(Event[] matches) {
                for (int i = 0; i < matches.length; i++) {
                    tally.match();
                }
            }
        });
        Arrays.setAll(inputs, type -> runtime.getInputHandler(Sample.letter(type)));
        runtime.start();
    }

    private static String application(Work work) {
        String streams = IntStream.range(0, Sample.TYPES)
                .mapToObj(type -> "define stream %s (tick long, key int, value double);".formatted(Sample.letter(type)))
                .collect(Collectors.joining());
        String query = query(work);
        if (work.shape().keyed()) {
            query = "partition with (key of A, key of B) begin " + query + " end;";
        }
        return "@app:playback " + streams + query;
    }

    private static String query(Work work) {
        List<String> steps = work.steps().stream()
                .map(step -> step.letter()
                        + step.condition("value", "s0.value")
                                .map(text -> "[" + text + "]")
                                .orElse(""))
                .toList();
        if (steps.size() == 1) {
            return "from " + steps.get(0) + " select key insert into Found;";
        }
        Query.Strategy strategy = work.shape().strategy();
        String pattern = IntStream.range(0, steps.size())
                .mapToObj(i -> (i == 0 || strategy == Query.Strategy.ANY ? "every s" : "s") + i + "=" + steps.get(i))
                .collect(Collectors.joining(strategy == Query.Strategy.STRICT ? ", " : " -> "));
        // With "every" on later steps, "within" lets some expired matches through, so the last step tests the window
        // too.
        return "from %s[tick - s0.tick <= %d] within %2$d milliseconds select s0.key insert into Found;"
                .formatted(pattern, work.window() - 1);
    }

    @Override
    public void accept(long tick, Sample sample) {
        try {
            inputs[sample.type()].send(tick, new Object[] {tick, sample.key(), sample.value()});
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        runtime.shutdown();
    }
}
