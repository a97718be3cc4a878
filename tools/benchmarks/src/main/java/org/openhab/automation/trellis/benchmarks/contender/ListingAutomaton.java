package org.openhab.automation.trellis.benchmarks.contender;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.benchmarks.work.Sample;
import org.openhab.automation.trellis.benchmarks.work.Step;
import org.openhab.automation.trellis.benchmarks.work.Tally;
import org.openhab.automation.trellis.benchmarks.work.Work;

/**
 * A plain automaton in the style of SASE, which keeps a run for every partial match. A run that can take a reading is
 * copied, and the original skips it. A threshold is tested on whole matches only: nothing is pruned.
 */
final class ListingAutomaton implements Matcher {
    private final Step[] steps;
    private final boolean[] used;
    private final Work work;
    private final Tally tally;
    private final Map<Integer, List<Run>> runsByKey = new HashMap<>();

    /** A partial match whose newest reading was taken by {@code step}. */
    private record Run(
            @Nullable Run before, Sample sample, int step, long start, double firstValue, double probability) {
        Run taking(Sample next, int by) {
            return new Run(this, next, by, start, firstValue, probability * next.confidence());
        }
    }

    ListingAutomaton(Work work, Tally tally) {
        this.work = work;
        this.tally = tally;
        steps = work.steps().toArray(Step[]::new);
        used = work.shape().usedTypes();
    }

    @Override
    public void accept(long tick, Sample sample) {
        if (!used[sample.type()]) {
            return;
        }
        List<Run> runs = runsByKey.computeIfAbsent(work.shape().keyed() ? sample.key() : 0, key -> new ArrayList<>());
        int waiting = runs.size();
        int kept = 0;
        for (int i = 0; i < waiting; i++) {
            Run run = runs.get(i);
            if (tick - run.start() < work.window() && offer(run, sample, runs)) {
                runs.set(kept++, run);
            }
        }
        runs.subList(kept, waiting).clear();
        if (steps[0].takes(sample, sample.value())) {
            keep(new Run(null, sample, 0, tick, sample.value(), sample.confidence()), runs);
        }
    }

    /** Adds the runs that take the reading, and tells whether this one lives on. */
    private boolean offer(Run run, Sample sample, List<Run> runs) {
        Step current = steps[run.step()];
        if (current.kind() == Step.Kind.KLEENE && current.takes(sample, run.firstValue())) {
            keep(run.taking(sample, run.step()), runs);
        }
        int next = run.step() + 1;
        boolean broken = false;
        if (steps[next].kind() == Step.Kind.NEGATED) {
            broken = steps[next++].takes(sample, run.firstValue());
        }
        boolean fits = steps[next].takes(sample, run.firstValue());
        if (fits) {
            keep(run.taking(sample, next), runs);
        }
        return !broken
                && switch (work.shape().strategy()) {
                    case ANY -> true;
                    case NEXT -> !fits;
                    case STRICT -> false;
                };
    }

    private void keep(Run run, List<Run> runs) {
        if (run.step() < steps.length - 1) {
            runs.add(run);
        } else if (run.probability() >= work.threshold()) {
            tally.match();
        }
    }
}
