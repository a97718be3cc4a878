package org.openhab.automation.trellis.cli.score;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.openhab.automation.trellis.cli.replay.Replay;
import org.openhab.automation.trellis.cli.text.BadInput;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.runtime.Runner;
import org.openhab.automation.trellis.runtime.output.Json;

/**
 * Runs the rules twice over a recording, once as they are and once with perfect sensors, and notes the state's
 * confidence in both at each reading of the truth.
 */
public final class Scoring {
    /** A reading is judged this many milliseconds after it is taken, when what came with it has been gathered. */
    private static final long GATHERING = 250;

    private static final Set<String> TRUE = Set.of("1", "on", "open", "true");
    private static final Set<String> FALSE = Set.of("0", "off", "closed", "false");

    private final String event;
    private final long delay;
    private final Runner stated;
    private final Runner perfect;
    private final Score score;
    private final Deque<Fact> waiting = new ArrayDeque<>();

    private record Fact(long due, boolean happened) {}

    private Scoring(Replay replay, String event, String truth) {
        this.event = event;
        Plan plan = replay.rules().plan();
        delay = plan.settings().lateness() + GATHERING;
        stated = replay.runner(UnaryOperator.identity(), ignored -> {});
        perfect = replay.runner(Sensor::perfect, ignored -> {});
        score = new Score(event, truth);
    }

    /** Throws an {@link IllegalArgumentException} unless the ids name one rule that can be scored. */
    public static void check(Plan plan, List<String> events) {
        ComplexEvent rule = events.size() == 1 ? plan.event(events.get(0)).orElse(null) : null;
        if (rule == null || !(rule.body() instanceof State)) {
            throw new IllegalArgumentException("--truth scores one state. Name it with --event.");
        }
        if (!rule.groupBy().isEmpty()) {
            throw new IllegalArgumentException("--truth is one source, but " + rule.id()
                    + " has a confidence for each of its groups. Score a copy without <groupby>.");
        }
    }

    public static Score of(Replay replay, String event, String truth) throws IOException {
        Scoring scoring = new Scoring(replay, event, truth);
        replay.recording().forEach(reading -> {
            if (reading.time() <= replay.end()) {
                scoring.take(reading, reading.source().equals(truth));
            }
        });
        scoring.judgeBefore(Long.MAX_VALUE);
        if (scoring.score.times() == 0) {
            throw new BadInput("--truth: there is no reading of '" + truth + "' to score against.");
        }
        return scoring.score;
    }

    private void take(Reading reading, boolean isTruth) {
        judgeBefore(reading.time());
        stated.accept(reading);
        perfect.accept(reading.certain());
        if (isTruth && reading.kind() == Reading.Kind.UPDATE && !(reading.value() instanceof Value.Missing)) {
            waiting.add(new Fact(reading.time() + delay, happened(reading)));
        }
    }

    private void judgeBefore(long time) {
        while (!waiting.isEmpty() && waiting.element().due < time) {
            Fact fact = waiting.remove();
            stated.advance(fact.due);
            perfect.advance(fact.due);
            score.add(
                    stated.engine().chance(event, List.of()), perfect.engine().chance(event, List.of()), fact.happened);
        }
    }

    private static boolean happened(Reading reading) {
        String text = Values.display(reading.value());
        String word = text.toLowerCase(Locale.ROOT);
        if (!TRUE.contains(word) && !FALSE.contains(word)) {
            throw new BadInput("--truth: " + reading.source() + " is " + text + " at " + Json.time(reading.time())
                    + ", but the truth must be 0 or 1, or OFF or ON.");
        }
        return TRUE.contains(word);
    }
}
