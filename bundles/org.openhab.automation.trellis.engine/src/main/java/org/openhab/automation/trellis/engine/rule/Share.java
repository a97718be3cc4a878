package org.openhab.automation.trellis.engine.rule;

/** One rule's part of the memory of its rule set. */
final class Share {
    private final Flow flow;
    private final Runnable sweep;
    private long held;
    private long nextSweep;

    /** @param sweep lets go of what has expired in all the rule's groups */
    Share(Flow flow, Runnable sweep) {
        this.flow = flow;
        this.sweep = sweep;
    }

    void recount(Group group, int count) {
        held += count - group.counted;
        flow.hold(count - group.counted);
        group.counted = count;
    }

    /**
     * Whether the rule set is full and this rule holds more than an equal share. It first frees what has expired, but
     * only now and then, since that visits every group.
     */
    boolean exceeded() {
        if (flow.held() <= Limits.HELD) {
            return false;
        }
        if (flow.tick() >= nextSweep) {
            nextSweep = flow.tick() + Limits.HELD / 4;
            sweep.run();
        }
        return flow.held() > Limits.HELD && held > Limits.HELD / flow.rules().size();
    }
}
