package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.runtime.internal.guard.Claim.Status;
import org.openhab.automation.trellis.runtime.output.ActuatorStatus;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Command.Reason;

/** Describes actuators for the page and the console. */
final class StatusReport {
    private StatusReport() {}

    /**
     * The Items that are governed, demanded, in trouble or recently commanded, by name. One that only has values posted
     * to it is left out.
     */
    static Stream<ActuatorStatus> of(Switchboard board) {
        return board.actuators().stream()
                .filter(actuator -> actuator.governed
                        || !actuator.claims.isEmpty()
                        || actuator.trouble != null
                        || commanded(actuator.device))
                .sorted(Comparator.comparing(actuator -> actuator.item))
                .map(StatusReport::of);
    }

    private static boolean commanded(Device device) {
        Command standing = device.standing();
        return standing != null && !standing.update();
    }

    private static ActuatorStatus of(Actuator actuator) {
        Schedule schedule = actuator.board.schedule;
        Device device = actuator.device;
        OnOffState onOff = actuator.onOff;
        Hold hold = actuator.inForce();
        Command command = hold == null
                ? device.standing()
                : hold.first()
                        .demand
                        .command(hold.value, false, Reason.DEMAND)
                        .to(actuator.item)
                        .at(schedule.clock(onOff.lastSince()));
        long until = Math.min(actuator.limitAt(), hold == null ? Schedule.NEVER : endOf(hold, actuator));
        List<ActuatorStatus.Waiting> waiting = actuator.claims.all().stream()
                .filter(claim -> claim.status != Status.HOLDING && claim.status != Status.LEAVING)
                .limit(ActuatorStatus.MAX_WAITING)
                .map(StatusReport::of)
                .toList();
        return new ActuatorStatus(
                actuator.item,
                actuator.board.scope != null,
                onOff.engaged(),
                device.online(),
                command,
                onOff.engaged() ? schedule.clock(onOff.onSince()) : null,
                until == Schedule.NEVER ? null : schedule.clock(until),
                device.stage() == Device.Stage.CONFIRMED,
                hold == null ? null : onEnd(hold, actuator),
                waiting,
                actuator.trouble);
    }

    private static long endOf(Hold hold, Actuator actuator) {
        long cutOff =
                hold.claims.stream().mapToLong(claim -> claim.deadline).min().orElse(Schedule.NEVER);
        long left = hold.claims.stream()
                .mapToLong(
                        claim -> claim.status == Status.LEAVING ? actuator.scheduler.leavesAt(claim) : Schedule.NEVER)
                .max()
                .orElse(Schedule.NEVER);
        return Math.min(cutOff, left);
    }

    /**
     * What the Item would be sent if the hold's rule set stopped: the command of another rule set's best demand, or
     * else the hold's {@code cleared}. Null if nothing would change.
     */
    private static @Nullable String onEnd(Hold hold, Actuator actuator) {
        String ruleSet = hold.first().demand.action().ruleSet();
        Optional<Claim> heir = actuator.claims.all().stream()
                .filter(claim -> claim.status.demands()
                        && !claim.demand.action().ruleSet().equals(ruleSet))
                .max(Comparator.comparingInt(Claim::priority)
                        .thenComparing(claim -> hold.equals(claim.hold))
                        .thenComparingLong(claim -> claim.order));
        if (heir.isPresent()) {
            return heir.get().value().equals(hold.value)
                    ? null
                    : Values.display(heir.get().value());
        }
        Command cleared = hold.cleared(hold.first(), Reason.CLEARED);
        return cleared == null ? null : cleared.text();
    }

    private static ActuatorStatus.Waiting of(Claim claim) {
        Demand.Origin origin = claim.demand.origin();
        return new ActuatorStatus.Waiting(
                origin.action().ruleSet(),
                origin.action().rule(),
                origin.group(),
                origin.historyId(),
                Values.display(claim.value()),
                claim.actuator.board.schedule.clock(claim.since),
                behind(claim));
    }

    private static String behind(Claim claim) {
        Actuator actuator = claim.actuator;
        return switch (claim.status) {
            case RESTING -> "its cooldown";
            case SPENT -> "its state to clear, after maxon";
            case STALLED -> "its Thing";
            case UNREADABLE -> "a value for its " + claim.demand.guards().unreadable();
            default ->
                switch (actuator.arbitration.obstacle(claim)) {
                    case PRIORITY ->
                        Objects.requireNonNull(actuator.claims.leader())
                                .demand
                                .action()
                                .rule();
                    case PLACE ->
                        "a place in "
                                + actuator.resources.stream()
                                        .map(each -> each.declared.id())
                                        .collect(Collectors.joining(" and "));
                    default -> guard(claim);
                };
        };
    }

    private static String guard(Claim claim) {
        Actuator actuator = claim.actuator;
        if (actuator.board.paused(claim.demand)) {
            return "its rule set";
        }
        if (actuator.restraints.overrideEnd(claim.demand) > actuator.now()) {
            return "an override";
        }
        return actuator.restraints.cooldownEnd(claim) > actuator.now() ? "its cooldown" : "the next try";
    }
}
