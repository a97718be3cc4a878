package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;

/** One match or partial match, as a chain from its newest instance back. Compared by identity. */
public final class Trail {
    static final Trail EMPTY = new Trail();

    /**
     * Keeps the match with the most instances; of those, the one whose instances are earliest; and of those, the one
     * that gives them to the earliest steps.
     */
    static final Semiring<Trail> LONGEST = new Semiring<>() {
        @Override
        public Trail start() {
            return EMPTY;
        }

        @Override
        public Trail extend(Trail partial, Instance instance, int stepMask) {
            return new Trail(partial, instance, stepMask);
        }

        @Override
        public Trail merge(Trail first, Trail second) {
            if (first.length != second.length) {
                return first.length > second.length ? first : second;
            }
            long byTick = 0;
            int byStep = 0;
            for (Trail a = first, b = second; a != b; a = a.before, b = b.before) {
                byTick = a.tick != b.tick ? a.tick - b.tick : byTick;
                byStep = a.stepMask != b.stepMask ? a.stepMask - b.stepMask : byStep;
            }
            return (byTick != 0 ? byTick : byStep) <= 0 ? first : second;
        }
    };

    private final Trail before;
    private final @Nullable Instance instance;
    private final long tick;
    private final int stepMask;
    private final int length;

    /** One instance of a match, with the steps that it fills or may fill. */
    public record Link(Instance instance, int stepMask) {}

    private Trail() {
        before = this;
        instance = null;
        tick = 0;
        stepMask = 0;
        length = 0;
    }

    private Trail(Trail before, Instance instance, int stepMask) {
        this.before = before;
        this.instance = instance;
        this.stepMask = stepMask;
        tick = instance.tick();
        length = before.length + 1;
    }

    /** Oldest first. */
    List<Link> links() {
        List<Link> links = new ArrayList<>(length);
        for (Trail at = this; at.instance != null; at = at.before) {
            links.add(new Link(at.instance, at.stepMask));
        }
        Collections.reverse(links);
        return links;
    }
}
