package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.openhab.automation.trellis.engine.plan.Actuators;

/**
 * Demands a resource's master while one of its Items is on. The demand is like a state's, so resources share a master,
 * and it is confirmed, repeated and outranked like any other.
 */
final class Master {
    /** The longest that a master runs on while the host sends the commands by which one Item takes over from another. */
    private static final long TAKEOVER = 2_000;

    private final Switchboard board;
    private final Actuators.Resource declared;
    private final Demand demand;
    final Schedule.Timer timer;

    /** The members that are known to be on, with the time since when, longest first. */
    private final Map<Actuator, Long> flowing = new LinkedHashMap<>();

    private long lastFlow = Schedule.LONG_AGO;

    /** @param wake has {@link #decide} called at the end of the instant */
    Master(Switchboard board, Actuators.Resource declared, Demand demand, Runnable wake) {
        this.board = board;
        this.declared = declared;
        this.demand = demand;
        timer = board.schedule.new Timer(null, wake);
    }

    Raising raising() {
        return demand.origin().raising();
    }

    void update(Actuator member) {
        if (member.device.flows()) {
            flowing.putIfAbsent(member, board.schedule.now());
        } else if (flowing.remove(member) != null) {
            lastFlow = board.schedule.now();
        }
    }

    void decide(Resource resource) {
        long now = board.schedule.now();
        boolean running = board.demands.raised().containsKey(raising());
        long due = Schedule.NEVER;
        if (!flowing.isEmpty() && !running) {
            due = flowing.values().iterator().next() + declared.masterDelay();
            if (due <= now) {
                due = Schedule.NEVER;
                board.demands.demand(demand);
            }
        } else if (flowing.isEmpty() && running) {
            if (now < lastFlow + TAKEOVER && takeoverUnderWay(resource)) {
                due = lastFlow + TAKEOVER;
            } else {
                board.demands.release(raising());
            }
        }
        timer.set(due);
    }

    /** Whether another Item will be on as soon as the host has answered, with no confirmation or gap to wait for. */
    private static boolean takeoverUnderWay(Resource resource) {
        List<Actuator> sending = resource.occupants().stream()
                .filter(member -> member.device.stage() == Device.Stage.QUEUED && member.device.prompt())
                .toList();
        if (sending.stream().anyMatch(member -> member.onOff.on())) {
            return true;
        }
        return !sending.isEmpty()
                && Admission.successor(resource)
                        .map(Resource.Rank::actuator)
                        .filter(next ->
                                next.device.prompt() && next.resources.stream().allMatch(each -> each.gap() == 0))
                        .isPresent();
    }
}
