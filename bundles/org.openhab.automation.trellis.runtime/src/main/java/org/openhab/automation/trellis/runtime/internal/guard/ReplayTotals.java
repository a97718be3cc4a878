package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.openhab.automation.trellis.runtime.output.ActuatorTotals;
import org.openhab.automation.trellis.runtime.output.Command;

/** Adds up what a replay does to each actuator. An Item that only gets updates or messages does not count as one. */
final class ReplayTotals {
    private final boolean kept;
    private final Map<String, Sum> sums = new TreeMap<>();

    private static final class Sum {
        long commands;
        long starts;
        long timeOn;
        long onSince = Schedule.NEVER;
        long longestWait;

        long timeOnUpTo(long now) {
            return timeOn + (onSince == Schedule.NEVER ? 0 : now - onSince);
        }
    }

    /** @param kept false for a host that runs for years, and shows no totals */
    ReplayTotals(boolean kept) {
        this.kept = kept;
    }

    void sent(Actuator actuator, Command command) {
        if (!kept || command.update() || !CommandValues.isLevel(command.value())) {
            return;
        }
        Sum sum = sums.computeIfAbsent(actuator.item, item -> new Sum());
        boolean on = actuator.onOff.on();
        sum.commands++;
        sum.starts += on && sum.onSince == Schedule.NEVER ? 1 : 0;
        sum.timeOn = sum.timeOnUpTo(actuator.now());
        sum.onSince = on ? actuator.now() : Schedule.NEVER;
    }

    /** Takes note of how long the claim has waited so far, if it waits. */
    void waited(Claim claim) {
        long waited = claim.actuator.now() - claim.since;
        if (kept
                && waited > 0
                && claim.status == Claim.Status.WAITING
                && !claim.demand.update()
                && CommandValues.isLevel(claim.value())) {
            Sum sum = sums.computeIfAbsent(claim.actuator.item, item -> new Sum());
            sum.longestWait = Math.max(sum.longestWait, waited);
        }
    }

    List<ActuatorTotals> upTo(long now, Stream<Switchboard> boards) {
        boards.flatMap(board -> board.actuators().stream())
                .flatMap(actuator -> actuator.claims.wanting().stream())
                .forEach(this::waited);
        List<ActuatorTotals> totals = new ArrayList<>();
        sums.forEach((item, sum) ->
                totals.add(new ActuatorTotals(item, sum.commands, sum.starts, sum.timeOnUpTo(now), sum.longestWait)));
        return totals;
    }
}
