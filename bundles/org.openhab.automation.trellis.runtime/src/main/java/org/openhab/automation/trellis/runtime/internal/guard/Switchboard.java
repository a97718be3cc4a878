package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * The actuators and resources that rule sets share: the real ones, or those of one dry run.
 * At the end of each instant it gives out places and switches masters.
 */
final class Switchboard {
    private static final int FIRST_SWEEP = 1_024;

    final Schedule schedule;
    final LedgerChanges unsaved;
    final ReplayTotals totals;
    final Demands demands = new Demands(this);
    final CommandBatch batch = new CommandBatch(this);

    /** The rule set whose dry run this is; null for the real Items. */
    final @Nullable String scope;

    private final KnownItems known;
    private final Outlet outlet;
    private final Set<String> paused;
    private final boolean simulated;
    private final Map<String, Actuator> actuators = new LinkedHashMap<>();
    private final Set<Actuator> touched = new LinkedHashSet<>();
    private final Set<Actuator> unexamined = new LinkedHashSet<>();
    private final Set<Actuator> fired = new LinkedHashSet<>();
    private final Set<Resource> unsettled = new LinkedHashSet<>();
    private final Schedule.Timer endOfInstant;
    private Map<String, Resource> resources = Map.of();
    private ActuatorWiring wiring;
    private Priorities priorities = new Priorities(List.of());
    private long memory;
    private List<String> trail = List.of();
    private Map<String, Declaration> declarations = Map.of();
    private int sweepAt = FIRST_SWEEP;

    /** What all switchboards of one arbiter have in common. */
    record Shared(
            Schedule schedule,
            LedgerChanges unsaved,
            ReplayTotals totals,
            KnownItems known,
            Set<String> paused,
            Outlet outlet) {}

    /** @param simulated whether its commands reach no device, and count as sent and confirmed at once */
    Switchboard(@Nullable String scope, boolean simulated, Shared shared) {
        this.scope = scope;
        this.simulated = simulated;
        schedule = shared.schedule();
        unsaved = shared.unsaved();
        totals = shared.totals();
        known = shared.known();
        paused = shared.paused();
        outlet = shared.outlet();
        wiring = new ActuatorWiring(Map.of(), known, simulated);
        endOfInstant = schedule.new Timer(null, this::settle);
    }

    /** @param cause the reading that is being taken, if any. What a dry run records has no echo. */
    void causedBy(@Nullable Reading cause) {
        Actuator echoing = cause == null || scope != null ? null : actuators.get(cause.source());
        trail = cause == null || echoing == null
                ? List.of()
                : echoing.restraints.echo(echoing.item, cause.time() - schedule.offset());
    }

    /** Takes over its part of a ledger. */
    void restore(Ledger ledger, Map<String, Declaration> declared) {
        ledger.items().values().stream()
                .filter(row -> Objects.equals(row.scope(), scope))
                .forEach(row -> LedgerRows.restore(row, this));
        ledger.claims().values().stream()
                .filter(row -> Objects.equals(
                        row.demand().action().dryRun() ? row.demand().action().ruleSet() : null, scope))
                .sorted(Comparator.comparingLong(Ledger.Claim::order))
                .forEach(row -> LedgerRows.restore(row, this));
        actuators.values().forEach(actuator -> actuator.feedback.recover());
        declarations = declared;
        wire();
        recoverFlows();
    }

    /** Stops a master whose Items may be off after a crash. That must happen before the master's own ON is repeated. */
    private void recoverFlows() {
        Set<Resource> doubted = new LinkedHashSet<>();
        for (Actuator actuator : actuators.values()) {
            if (actuator.feedback.recoverFlow()) {
                touched.add(actuator);
                doubted.addAll(actuator.resources);
            }
        }
        refresh();
        for (Resource resource : doubted) {
            if (resource.master != null) {
                resource.master.decide(resource);
            }
        }
    }

    /** Takes what the rule sets now declare. */
    void declare(Map<String, Declaration> declared) {
        boolean same = wired(declarations).equals(wired(declared));
        declarations = declared;
        priorities = new Priorities(declared.values());
        if (same) {
            noteMemory();
        } else {
            rewire();
        }
    }

    /** Applies the declarations anew, once all that was decided under the old ones has gone out. */
    void rewire() {
        settle();
        wire();
    }

    /**
     * Rebuilds the wiring. It releases former masters, and displaces Items for which a resource has no place any more.
     */
    private void wire() {
        noteMemory();
        resources.values().stream()
                .flatMap(each -> Stream.ofNullable(each.master))
                .forEach(master -> master.timer.set(Schedule.NEVER));
        wiring = new ActuatorWiring(declarations, known, simulated);
        resources = new LinkedHashMap<>();
        wiring.resources().forEach(declared -> resources.put(declared.id(), new Resource(declared, master(declared))));
        wiring.governed().forEach(this::touch);
        actuators.values().forEach(this::configure);
        Set<Raising> masters = resources.values().stream()
                .flatMap(each -> Stream.ofNullable(each.master))
                .map(Master::raising)
                .collect(Collectors.toSet());
        demands.raised().entrySet().stream()
                .filter(each -> each.getValue().kind() == Demand.Kind.MASTER && !masters.contains(each.getKey()))
                .map(Map.Entry::getKey)
                .toList()
                .forEach(demands::release);
        unsettled.addAll(resources.values());
        refresh();
        for (Resource resource : resources.values()) {
            while (resource.overfull()) {
                resource.weakest().arbitration.evict();
                refresh();
            }
        }
    }

    /** Passes on news of an Item, or of a group to its members. */
    void commanded(String item, Value command) {
        wiring.items(item).forEach(each -> touch(each).feedback.commanded(command));
        if (wiring.isGroup(item)) {
            inform(item, feedback -> feedback.commanded(command));
        }
    }

    /** Passes a state of this Item to the actuators that it reports on: itself, and those that have it as feedback. */
    void report(String item, Consumer<Actuator> news) {
        Actuator own = actuators.get(item);
        if (own != null && own.device.settings().feedback() == null) {
            news.accept(touch(item));
        }
        wiring.reportedOnBy(item).forEach(each -> news.accept(touch(each)));
    }

    void inform(String item, Consumer<Feedback> news) {
        if (actuators.containsKey(item)) {
            news.accept(touch(item).feedback);
        }
    }

    /** Ends a call from outside: sends what need not wait for the end of the instant. */
    void flush() {
        do {
            refresh();
        } while (deliver(false));
        if (unsettled.isEmpty() && !batch.defers()) {
            examine();
        } else {
            endOfInstant.set(schedule.now());
        }
        trail = List.of();
        if (actuators.size() >= sweepAt) {
            sweep();
        }
    }

    /**
     * Ends an instant, once all its demands are in. Repeats come last, so that no command is repeated just as it ends.
     */
    void settle() {
        do {
            settleResources();
            for (Iterator<Actuator> each = fired.iterator(); each.hasNext(); each.remove()) {
                touch(each.next().item).sender.repeat();
            }
            settleResources();
        } while (deliver(true));
        examine();
        endOfInstant.set(Schedule.NEVER);
    }

    /** Gives out the places that are free, and then switches the masters. */
    private void settleResources() {
        refresh();
        while (!unsettled.isEmpty()) {
            Resource resource = unsettled.iterator().next();
            Actuator served = Admission.serve(resource);
            if (served != null) {
                touched.add(served);
            } else {
                unsettled.remove(resource);
                if (resource.master != null) {
                    resource.master.decide(resource);
                }
            }
            refresh();
        }
    }

    /** Stops the timers of a dry run that has ended. */
    void discard() {
        declare(Map.of());
        settle();
        for (Actuator actuator : actuators.values()) {
            actuator.timer.set(Schedule.NEVER);
            unsaved.forgotten(actuator);
        }
    }

    /** Forgets the Items about which there is nothing left to know. */
    void sweep() {
        actuators.values().removeIf(actuator -> {
            boolean idle =
                    !actuator.remembers(memory) && !actuator.device.busy(schedule.now()) && !touched.contains(actuator);
            if (idle) {
                actuator.timer.set(Schedule.NEVER);
                unsaved.forgotten(actuator);
            }
            return idle;
        });
        sweepAt = Math.max(FIRST_SWEEP, 2 * actuators.size());
    }

    /** The Item's actuator, created if need be, and marked as changed for the next {@link #refresh}. */
    Actuator touch(String item) {
        Actuator actuator = actuators.get(item);
        if (actuator == null) {
            actuator = new Actuator(item, this);
            actuators.put(item, actuator);
            actuator.device.online(simulated || known.online(item), schedule.now());
        }
        touched.add(actuator);
        return actuator;
    }

    void fired(Actuator actuator) {
        fired.add(actuator);
        touched.add(actuator);
        endOfInstant.set(schedule.now());
    }

    void changed(Claim claim) {
        touched.add(claim.actuator);
        unsaved.changed(claim);
    }

    void closed(Claim claim) {
        touched.add(claim.actuator);
        unsaved.closed(claim);
        demands.closed(claim);
    }

    Collection<Actuator> actuators() {
        return actuators.values();
    }

    /** Whether the demand's rule set is paused until it is loaded again. Its claims can end, but send no command. */
    boolean paused(Demand demand) {
        return demand.kind() != Demand.Kind.MASTER
                && paused.contains(demand.action().ruleSet());
    }

    /** Whether an action of higher priority could still demand the claim's Item in this instant. */
    boolean mayBeOutranked(Claim claim) {
        return priorities.anyAbove(claim.priority(), claim.actuator.item, wiring);
    }

    ActuatorWiring wiring() {
        return wiring;
    }

    /** For how long an Item's cooldowns, and other people's commands, are remembered. */
    long memory() {
        return memory;
    }

    /** Whether a guard is counting. */
    boolean counts() {
        return schedule.next() != Schedule.NEVER
                || actuators.values().stream()
                        .anyMatch(actuator -> actuator.restraints.running(schedule.now(), memory));
    }

    long nextOrder() {
        return unsaved.nextOrder();
    }

    /** The Items whose echoes have led to what is being decided. */
    List<String> trail() {
        return trail;
    }

    /** A demand in whose name an Item is sent to rest when no action has switched it on. */
    Demand inOwnName(String item) {
        return own(wiring.declarer(item), "", Demand.Kind.ONCE, item, null);
    }

    void notice(Notice.Kind kind, String ruleSet, String subject, String message) {
        outlet.notice(ruleSet, new Notice(kind, subject, schedule.clock(schedule.now()), message));
    }

    private void noteMemory() {
        memory = declarations.values().stream()
                .mapToLong(Declaration::memory)
                .max()
                .orElse(0);
    }

    /** The part of these declarations that the wiring depends on. */
    private static Map<String, List<Object>> wired(Map<String, Declaration> declared) {
        return declared.entrySet().stream()
                .filter(each -> !each.getValue().actuators().equals(Actuators.NONE)
                        || !each.getValue().groups().isEmpty())
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        each -> List.of(
                                each.getValue().actuators(), each.getValue().groups())));
    }

    private void configure(Actuator actuator) {
        Actuators.Actuator settings = wiring.settings(actuator.item);
        actuator.governed = wiring.governed().contains(actuator.item);
        actuator.resources = wiring.resources(actuator.item).stream()
                .map(declared -> Objects.requireNonNull(resources.get(declared.id())))
                .toList();
        actuator.device.configure(settings);
        actuator.onOff.restAt(settings.rest(), schedule.now());
        actuator.onOff.present(
                known.state(Objects.requireNonNullElse(settings.feedback(), actuator.item)), schedule.now());
        touched.add(actuator);
    }

    /** A master that is running keeps its demand, whichever rule set now declares it. */
    private @Nullable Master master(Actuators.Resource declared) {
        String item = declared.master();
        if (item == null) {
            return null;
        }
        String rest = Objects.requireNonNullElse(wiring.settings(item).rest(), "OFF");
        Demand demand = demands.raised().values().stream()
                .filter(each -> each.kind() == Demand.Kind.MASTER
                        && each.action().rule().equals(declared.id())
                        && each.item().equals(item))
                .findFirst()
                .orElseGet(() -> own(wiring.declarer(declared), declared.id(), Demand.Kind.MASTER, item, rest));
        return new Master(this, declared, demand, () -> {
            unsettled.add(Objects.requireNonNull(resources.get(declared.id())));
            endOfInstant.set(schedule.now());
        });
    }

    private Demand own(String ruleSet, String name, Demand.Kind kind, String item, @Nullable String cleared) {
        Demand.Origin origin = new Demand.Origin(new ActionId(ruleSet, name, item, scope != null), List.of(), 0);
        return new Demand(origin, kind, 0, item, CommandValues.ON, false, cleared, Guards.NONE, null);
    }

    /** Brings the timers and the resources up to date with the Items that have changed. */
    private void refresh() {
        while (!touched.isEmpty()) {
            Actuator actuator = touched.iterator().next();
            Resource.Rank request = actuator.request();
            touched.remove(actuator);
            for (Resource resource : actuator.resources) {
                if (resource.update(actuator, request)) {
                    resource.queue().forEach(waiting -> unexamined.add(waiting.actuator()));
                }
                unsettled.add(resource);
            }
            actuator.setTimer();
            unexamined.add(actuator);
            unsaved.changed(actuator);
        }
    }

    /** Hands commands to the outlet, and tells whether there were any. */
    private boolean deliver(boolean all) {
        List<CommandBatch.Parcel> parcels = batch.take(all);
        parcels.forEach(parcel -> outlet.send(parcel.command(), parcel.owed()));
        if (simulated) {
            parcels.forEach(parcel ->
                    batch.answered(parcel.command()).forEach(item -> inform(item, feedback -> feedback.sent(0))));
        }
        return !parcels.isEmpty();
    }

    /** Reports the troubles that have begun or ended. */
    private void examine() {
        for (Iterator<Actuator> each = unexamined.iterator(); each.hasNext(); each.remove()) {
            Actuator actuator = each.next();
            TroubleReport.examine(actuator).ifPresent(outlet::trouble);
            unsaved.changed(actuator);
        }
    }
}
