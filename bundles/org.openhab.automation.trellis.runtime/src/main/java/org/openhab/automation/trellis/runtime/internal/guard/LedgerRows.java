package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Trouble;

/** Turns the arbiter's memory into the rows of a {@link Ledger}, and back. */
final class LedgerRows {
    private LedgerRows() {}

    static Ledger.RuleSet of(String ruleSet, Declaration declaration) {
        Map<String, List<String>> groups = new TreeMap<>();
        declaration.groups().forEach((group, members) -> groups.put(group, List.copyOf(members)));
        return new Ledger.RuleSet(
                ruleSet,
                declaration.dryRun(),
                declaration.actuators().actuators().stream()
                        .map(each -> new Ledger.Actuator(
                                each.name(),
                                each.rest(),
                                each.confirm(),
                                each.feedback(),
                                each.tolerance(),
                                each.repeat(),
                                each.maxOn()))
                        .toList(),
                declaration.actuators().resources().stream()
                        .map(each -> new Ledger.Resource(
                                each.id(),
                                List.copyOf(new TreeSet<>(each.names())),
                                each.capacity(),
                                each.master(),
                                each.masterDelay(),
                                each.gap(),
                                each.maxWait()))
                        .toList(),
                groups,
                declaration.memory());
    }

    static Declaration declaration(Ledger.RuleSet row) {
        Map<String, Set<String>> groups = new TreeMap<>();
        row.groups().forEach((group, members) -> groups.put(group, new TreeSet<>(members)));
        Actuators actuators = new Actuators(
                row.actuators().stream()
                        .map(each -> new Actuators.Actuator(
                                each.name(),
                                each.rest(),
                                each.confirm(),
                                each.feedback(),
                                each.tolerance(),
                                each.repeat(),
                                each.maxOn()))
                        .toList(),
                row.resources().stream()
                        .map(each -> new Actuators.Resource(
                                each.id(),
                                new TreeSet<>(each.names()),
                                each.capacity(),
                                each.master(),
                                each.masterDelay(),
                                each.gap(),
                                each.maxWait()))
                        .toList());
        return new Declaration(row.dryRun(), actuators, groups, row.memory(), Map.of());
    }

    static Ledger.Item of(Actuator actuator) {
        Sender.Debt debt = actuator.sender.debt();
        Trouble trouble = actuator.trouble;
        return new Ledger.Item(
                actuator.board.scope,
                actuator.item,
                actuator.onOff.save(),
                actuator.device.save(),
                actuator.restraints.save(),
                debt == null
                        ? null
                        : new Ledger.Debt(Ledger.Sent.of(debt.cleared()), debt.firm(), debt.pursued(), debt.since()),
                trouble == null
                        ? null
                        : new Ledger.Fault(
                                trouble.time(), trouble.cause().name(), trouble.message(), trouble.ruleSet()));
    }

    static void restore(Ledger.Item row, Switchboard board) {
        Actuator actuator = board.touch(row.item());
        boolean dryRun = row.scope() != null;
        actuator.onOff.restore(row.position());
        actuator.device.restore(
                row.device(), board.schedule.clock(row.position().lastSince()), dryRun);
        actuator.restraints.restore(row.restraints());
        Ledger.Debt debt = row.debt();
        if (debt != null) {
            actuator.sender.owe(
                    new Sender.Debt(debt.cleared().command(0, dryRun), debt.firm(), debt.pursued(), debt.since()));
        }
        Ledger.Fault fault = row.trouble();
        if (fault != null) {
            actuator.trouble = new Trouble(
                    fault.time(),
                    row.item(),
                    Trouble.Cause.valueOf(fault.cause()),
                    true,
                    fault.message(),
                    fault.ruleSet(),
                    dryRun);
        }
    }

    static Ledger.Claim of(Claim claim) {
        Hold hold = claim.hold;
        return new Ledger.Claim(
                claim.actuator.item,
                claim.order,
                of(claim.demand),
                claim.status.name(),
                hold == null
                        ? null
                        : new Ledger.Hold(hold.value, hold.order, hold.since, hold.delivery.name(), hold.owed),
                of(claim.guards),
                claim.allowance,
                claim.deadline,
                claim.resumes,
                claim.since,
                claim.expiry);
    }

    /** Restores a claim. A command that the host had not answered may have arrived, so its guards keep counting. */
    static void restore(Ledger.Claim row, Switchboard board) {
        Actuator actuator = board.touch(row.item());
        Demand demand = demand(row.demand());
        Claim claim = actuator.scheduler.open(demand, row.order());
        claim.guards = guards(row.granted());
        claim.allowance = row.allowance();
        claim.deadline = row.deadline();
        claim.resumes = row.resumes();
        claim.since = row.since();
        claim.expiry = row.expiry();
        Ledger.Hold saved = row.hold();
        if (saved != null) {
            Hold hold = actuator.claims.hold(saved.value(), demand.update());
            if (hold == null) {
                hold = new Hold(saved.value(), demand, saved.order(), saved.since());
                hold.delivery = Hold.Delivery.valueOf(saved.delivery());
                hold.delivery = hold.lost() ? hold.delivery : Hold.Delivery.ARRIVED;
            }
            hold.owed = hold.owed == null ? saved.owed() : hold.owed;
            actuator.claims.join(claim, hold);
        }
        actuator.scheduler.file(claim, Claim.Status.valueOf(row.status()));
        if (claim.raised()) {
            board.demands.raised().put(demand.origin().raising(), demand);
        }
    }

    /** Rehearses a restart, since only that shows whether every row can be used. */
    static void check(Ledger ledger) {
        Outlet nowhere = new Outlet() {
            @Override
            public void send(Command command, @Nullable Command owed) {
                Objects.requireNonNull(command.value());
            }

            @Override
            public void notice(String ruleSet, Notice notice) {}
        };
        try {
            ledger.claims().values().forEach(LedgerRows::check);
            Arbiter rehearsal = new Arbiter(0, nowhere);
            rehearsal.restore(ledger, ledger.time());
            rehearsal.save();
        } catch (RuntimeException e) {
            throw new IllegalArgumentException("its rows do not fit together (" + e + ")", e);
        }
    }

    private static void check(Ledger.Claim claim) {
        Ledger.Demand demand = claim.demand();
        List.of(
                        claim.item(),
                        demand.target(),
                        demand.value(),
                        demand.group(),
                        demand.action().ruleSet(),
                        demand.action().rule(),
                        demand.action().version())
                .forEach(Objects::requireNonNull);
        if (Claim.Status.valueOf(claim.status()).holds() == (claim.hold() == null)) {
            throw new IllegalArgumentException("a claim on " + claim.item() + " cannot be " + claim.status());
        }
    }

    private static Ledger.Demand of(Demand demand) {
        Demand.Level level = demand.level();
        return new Ledger.Demand(
                demand.action(),
                demand.origin().group(),
                demand.origin().historyId(),
                demand.kind().name(),
                demand.priority(),
                demand.item(),
                demand.value(),
                demand.update(),
                demand.cleared(),
                of(demand.guards()),
                level == null ? null : level.result(),
                level == null ? 0 : level.step());
    }

    private static Demand demand(Ledger.Demand row) {
        return new Demand(
                new Demand.Origin(row.action(), row.group(), row.historyId()),
                Demand.Kind.valueOf(row.kind()),
                row.priority(),
                row.target(),
                row.value(),
                row.update(),
                row.cleared(),
                guards(row.guards()),
                row.result() == null ? null : new Demand.Level(row.result(), row.step()));
    }

    private static Ledger.Guards of(Guards guards) {
        return new Ledger.Guards(guards.minOn(), guards.maxOn(), guards.cooldown(), guards.override());
    }

    private static Guards guards(Ledger.Guards row) {
        return new Guards(row.minOn(), row.maxOn(), row.cooldown(), row.override());
    }
}
