package org.openhab.automation.trellis.engine.internal.formula;

import java.util.List;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;

/** The chance that a state on conditions has held for its {@code for}. Readings count as certain, so it is 0 or 1. */
final class Holding {
    /** When it began, if it has not yet held long enough. */
    private long start = Timers.NEVER;

    private boolean mature;

    /** Takes the verdict of one instant. Taking the same again changes nothing. */
    void step(Verdict verdict, long now, long duration) {
        if (verdict == Verdict.ENDS) {
            start = Timers.NEVER;
            mature = false;
        } else if (verdict == Verdict.BEGINS && !mature) {
            start = Math.min(start, now);
        }
        if (start <= now - duration) {
            start = Timers.NEVER;
            mature = true;
        }
    }

    Bounds confidence() {
        return Bounds.exactly(mature ? 1 : 0);
    }

    /** The oldest start that has not yet held long enough, or {@link Timers#NEVER}. */
    long oldestStart() {
        return start;
    }

    /** In the form of a state on events, so that an edit from one kind to the other can keep it raised. */
    List<Snapshot.ChainMemory> save() {
        boolean waiting = start != Timers.NEVER;
        return List.of(new Snapshot.ChainMemory(
                mature || waiting ? 0 : 1,
                mature ? 1 : 0,
                waiting ? new long[] {start} : new long[0],
                waiting ? new double[] {1} : new double[0]));
    }

    void load(Snapshot.StateMemory saved, Loader loader) {
        long[] starts = saved.chains().get(saved.chains().size() - 1).starts();
        mature = saved.raised();
        start = mature || starts.length == 0 ? Timers.NEVER : starts[starts.length - 1] + loader.waitShift();
    }
}
