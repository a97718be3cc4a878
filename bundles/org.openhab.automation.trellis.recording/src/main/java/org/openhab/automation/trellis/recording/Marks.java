package org.openhab.automation.trellis.recording;

import java.util.ArrayList;
import java.util.List;

/**
 * The events or commands of one lane of a timeline, all counted and thinned for drawing. Time is cut into equal slices,
 * and each keeps three marks at most: the first shows when something began, the strongest how sure it got, and the last
 * what holds afterwards.
 */
public final class Marks<M> {
    private final long sliceLength;
    private final List<M> kept = new ArrayList<>();
    private long count;
    private long sliceStart;
    private double strongest;

    /** Where the present slice's marks begin among those kept, and where its strongest is. */
    private int firstIndex;

    private int strongestIndex;

    /** @param length of the timeline, in milliseconds */
    public Marks(long length, int slices) {
        sliceLength = length / slices + 1;
    }

    /** Takes marks in time order. */
    public void add(long time, double strength, M mark) {
        boolean begins = count++ == 0 || time - sliceStart >= sliceLength;
        if (begins) {
            sliceStart = time;
            firstIndex = kept.size();
        }
        if (begins || strength > strongest) {
            strongestIndex = begins ? firstIndex : firstIndex + 1;
            strongest = strength;
            kept.subList(strongestIndex, kept.size()).clear();
        } else {
            kept.subList(strongestIndex + 1, kept.size()).clear();
        }
        kept.add(mark);
    }

    /** How many were added. */
    public long count() {
        return count;
    }

    /** In time order. */
    public List<M> kept() {
        return List.copyOf(kept);
    }
}
