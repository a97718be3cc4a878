package org.openhab.automation.trellis.cli.report;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.openhab.automation.trellis.recording.Marks;

/** When one rule fired, one state was raised, or one Item was commanded, to the resolution of the time axis. */
final class Lane {
    private final TimeAxis axis;
    private final Marks<Mark> marks;
    private final boolean[] raised = new boolean[TimeAxis.WIDTH];
    private int raisedGroups;
    private long raisedSince;

    private record Mark(int slot, double confidence, int anchor, Supplier<String> label) {}

    Lane(TimeAxis axis) {
        this.axis = axis;
        marks = new Marks<>(axis.end() - axis.start(), TimeAxis.WIDTH);
    }

    /** The anchor is the number of its row in the list of events, or 0. */
    void mark(long time, double confidence, int anchor, Supplier<String> label) {
        marks.add(time, confidence, new Mark(axis.slot(time), confidence, anchor, label));
    }

    void raise(long time) {
        if (raisedGroups++ == 0) {
            raisedSince = time;
        }
    }

    void clear(long time) {
        if (--raisedGroups == 0) {
            Arrays.fill(raised, axis.slot(raisedSince), axis.slot(time) + 1, true);
        }
    }

    long count() {
        return marks.count();
    }

    /** Whether any group of the state was raised in this slot. */
    boolean isRaised(int slot) {
        return raised[slot] || (raisedGroups > 0 && slot >= axis.slot(raisedSince));
    }

    /** Draws into a box that is 100 high: a mark's height is its confidence. */
    void draw(Html svg, String style) {
        shade(svg, this::isRaised, 0.3);
        for (Mark mark : marks.kept()) {
            double height = Math.max(12, 100 * mark.confidence());
            Html bar = new Html()
                    .add(
                            "<rect class=\"%s\" x=\"%d\" y=\"%.0f\" width=\"2.5\" height=\"%.0f\"><title>%s</title></rect>",
                            style,
                            Math.min(mark.slot(), TimeAxis.WIDTH - 3),
                            100 - height,
                            height,
                            mark.label().get());
            svg.add(mark.anchor() > 0 ? "<a href=\"#e%2$d\" tabindex=\"-1\">%1$s</a>" : "%s", bar, mark.anchor());
        }
    }

    /** Fills the slots that pass the test. */
    static void shade(Html svg, IntPredicate slots, double opacity) {
        for (int from = 0; from < TimeAxis.WIDTH; from++) {
            int to = from;
            while (to < TimeAxis.WIDTH && slots.test(to)) {
                to++;
            }
            if (to > from) {
                svg.add(
                        "<rect class=\"mark\" opacity=\"%.2f\" x=\"%d\" width=\"%d\" height=\"100\"/>",
                        opacity, from, to - from);
                from = to;
            }
        }
    }
}
