package org.openhab.automation.trellis.recording;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.value.Value;

/** The curves of a rule set's values. The engine tells no one of most changes, so it is asked as the readings go by. */
public final class ValueCurves {
    private static final int MAX_CURVES = 12;
    private static final int SAMPLES_IN_PIXEL = 10;

    /** A value that has stood for this many pixels is drawn level, and not as a slope to its next change. */
    private static final int HELD_PIXELS = 20;

    private final Map<String, Long> drawnUntil = new HashMap<>();
    private final Engine engine;
    private final Curves curves;
    private final long interval;
    private long instant;
    /** The instant before the latest, which has been evaluated whole. Several inputs are gathered for a while. */
    private long settled;

    private long nextSample;

    /** @param pixels the width at which the time from start to end is drawn */
    public ValueCurves(long start, long end, int pixels, Engine engine) {
        this.engine = engine;
        curves = new Curves(start, end, pixels, MAX_CURVES);
        interval = (end - start) / pixels / SAMPLES_IN_PIXEL;
        instant = start;
        settled = instant;
        nextSample = instant;
    }

    public void beforeReading(long time) {
        if (time > instant) {
            if (time >= nextSample) {
                sample();
                nextSample = time + interval;
            }
            settled = instant;
            instant = time;
        }
    }

    /** To be called at the end of the replay. */
    public List<Curves.Series> series() {
        settled = instant;
        sample();
        return curves.series();
    }

    private void sample() {
        for (ValueChange value : engine.values()) {
            String name = value.group().isEmpty() ? value.id() : value.id() + " in " + String.join("/", value.group());
            boolean held = settled - value.time() > interval * SAMPLES_IN_PIXEL * HELD_PIXELS;
            for (long time : held ? List.of(value.time(), settled) : List.of(value.time())) {
                if (time > drawnUntil.getOrDefault(name, Long.MIN_VALUE) && !(value.value() instanceof Value.Missing)) {
                    drawnUntil.put(name, time);
                    curves.add(name, time, value.value(), false);
                }
            }
        }
    }
}
