package org.openhab.automation.trellis.engine.internal.pattern.window;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Log;

/** The instances of one group, oldest first, each with the mask of the steps that it fits. */
public final class PatternWindow {
    /** What an evaluator keeps from one event to the next. It is never saved, since it can be rebuilt from the log. */
    public interface Cache {}

    private final Log log = new Log();

    /** For each kind of dependence, how many instances must have left the log for the newest of that kind to be gone. */
    private long doubtfulUntil;

    private long sensorsUntil;
    private long eventsUntil;

    private @Nullable Cache cache;

    /** The log, for reading and for removing the oldest instances. New ones must go through {@link #add}. */
    public Log log() {
        return log;
    }

    /** @param startsTick whether it is known to be the first instance of its tick, which spares a look at the last */
    public void add(Instance instance, int stepMask, long stamp, boolean startsTick) {
        Dependence added = Dependence.added(instance, startsTick || log.isEmpty() ? null : log.get(log.size() - 1));
        log.add(instance, stepMask, stamp);
        long end = log.removed() + log.size();
        switch (added) {
            case CERTAIN -> {}
            case INDEPENDENT -> doubtfulUntil = end;
            case SENSORS -> sensorsUntil = end;
            case EVENTS -> eventsUntil = end;
        }
    }

    public void clear() {
        log.removeOldest(log.size());
        cache = null;
    }

    public Dependence dependence() {
        long gone = log.removed();
        if (eventsUntil > gone) {
            return Dependence.EVENTS;
        }
        if (sensorsUntil > gone) {
            return Dependence.SENSORS;
        }
        return doubtfulUntil > gone ? Dependence.INDEPENDENT : Dependence.CERTAIN;
    }

    public @Nullable Cache cache() {
        return cache;
    }

    public void keep(Cache kept) {
        cache = kept;
    }
}
