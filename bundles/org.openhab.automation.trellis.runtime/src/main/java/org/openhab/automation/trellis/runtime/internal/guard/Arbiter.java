package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.output.ActuatorStatus;
import org.openhab.automation.trellis.runtime.output.ActuatorTotals;
import org.openhab.automation.trellis.runtime.output.Command;

/**
 * The one owner of guards, priorities, resources, retries and debts: demands, the host's news and time in; commands and
 * trouble out. It reads no clock, starts no thread and calls no engine. Every input happens at the time that was last
 * reached. Any thread may call it, since each call is short and holds its monitor.
 */
public final class Arbiter {
    /**
     * While a guard is counting, the time is saved this often even if nothing else changed. A start with a wrong clock
     * goes on from the saved time.
     */
    private static final long HEARTBEAT = 60_000;

    private final Outlet outlet;
    private final boolean simulated;
    private final KnownItems known = new KnownItems();
    private final Set<String> paused = new HashSet<>();
    private final Map<String, Declaration> declarations = new TreeMap<>();
    private final Map<String, Switchboard> dryRuns = new TreeMap<>();
    private final ReplayTotals totals;
    private Switchboard.Shared shared;
    private Switchboard real;
    private long savedAt = Schedule.LONG_AGO;
    private long savedOffset;
    private long restoredFrom = Long.MIN_VALUE;

    /** For a host that sends commands to devices, and answers each. */
    public Arbiter(long start, Outlet outlet) {
        this(start, outlet, false);
    }

    private Arbiter(long start, Outlet outlet, boolean simulated) {
        this.outlet = outlet;
        this.simulated = simulated;
        totals = new ReplayTotals(simulated);
        shared = new Switchboard.Shared(
                new Schedule(start, 0), new LedgerChanges(Ledger.EMPTY), totals, known, paused, outlet);
        real = new Switchboard(null, simulated, shared);
    }

    /** For a replay: every command counts as sent and confirmed at once. */
    public static Arbiter simulated(long start, Outlet outlet) {
        return new Arbiter(start, outlet, true);
    }

    /** Moves the clock on, firing nothing. */
    public synchronized void reach(long time) {
        schedule().reach(time);
    }

    /** When {@link #fire} next has work, or {@link Long#MAX_VALUE}. */
    public synchronized long nextTimer() {
        return schedule().clock(schedule().next());
    }

    /** Fires the timers that are due. That ends the instant: its readings must have been taken. */
    public synchronized void fire() {
        schedule().fire();
    }

    /** Takes note that the system clock was set by this amount. No guard or wait becomes longer or shorter. */
    public synchronized void jump(long amount) {
        schedule().jump(amount);
    }

    /** @param waited how long after it was handed to the outlet the command went out */
    public synchronized void sent(Command command, long waited) {
        act(() -> real.batch.answered(command).forEach(item -> real.inform(item, feedback -> feedback.sent(waited))));
    }

    public synchronized void refused(Command command, String reason) {
        String message = command.text() + " was not sent to " + command.item() + ": " + reason;
        real.notice(Notice.Kind.FAILED, command.ruleSet(), command.event(), message);
        act(() -> real.batch
                .answered(command)
                .forEach(item -> real.inform(item, feedback -> feedback.refused(command, reason))));
    }

    /** A command that was answered as refused has gone out after all, so this {@code cleared} is owed for it. */
    public synchronized void sentAfterAll(Command command, Command owed) {
        act(() -> real.wiring().items(command.item()).forEach(item -> real.touch(item)
                .sender
                .owe(new Sender.Debt(owed.to(item), true, true, schedule().now()))));
    }

    /** Someone else commanded an Item or a group. Dry runs hear of it too. */
    public synchronized void commanded(String item, String command) {
        act(() -> forEachBoard(board -> board.commanded(item, new Value.Text(command))));
    }

    /** A device has reported an Item's state. A guess of the host's is no report. */
    public synchronized void reported(String item, Value state) {
        known.reported(item, state);
        act(() -> forEachBoard(board -> board.report(item, actuator -> actuator.feedback.reported(state))));
    }

    /** An Item's state as the host finds it at a start or an edit. It confirms nothing. */
    public synchronized void presentState(String item, Value state) {
        known.present(item, state);
        act(() -> forEachBoard(board -> board.report(item, actuator -> actuator.onOff.present(state, actuator.now()))));
    }

    /** Whether an Item's Thing is online, as it is until the host says otherwise. */
    public synchronized void online(String item, boolean online) {
        known.online(item, online);
        act(() -> real.inform(item, feedback -> feedback.online(online)));
    }

    /** Takes note of the groups that hold an Item. */
    public synchronized void describe(Sensor sensor) {
        Set<String> groups = known.describe(sensor);
        if (!groups.isEmpty()) {
            act(() -> forEachBoard(board -> {
                if (groups.stream().anyMatch(board.wiring()::names)) {
                    board.rewire();
                }
                board.demands.regroup(demand -> groups.contains(demand.item()));
            }));
        }
    }

    /** Until it is loaded again, the rule set's claims can end but send no command. */
    public synchronized void pause(String ruleSet) {
        paused.add(ruleSet);
    }

    /** Ends every claim of the rule set, sending what it owes, and forgets what it declared. */
    public synchronized void retire(String ruleSet) {
        act(() -> {
            paused.remove(ruleSet);
            forEachBoard(
                    board -> board.demands.retire(action -> action.ruleSet().equals(ruleSet)));
            declare(ruleSet, null);
        });
    }

    /**
     * Of the states that were raised at an earlier time, those that have ended since. None if the restored ledger is
     * older than that time, since it may then simply not know of them.
     */
    public synchronized List<Raising> endedSince(long time, List<Raising> raisings) {
        return raisings.stream()
                .filter(raising -> restoredFrom >= time && raised(raising) == null)
                .toList();
    }

    /** The Items that a command to this name reaches: a group's members, or else the Item itself. */
    public synchronized List<String> items(String name) {
        return List.copyOf(real.wiring().items(name));
    }

    /** The real actuators by name, and then those of each dry run. */
    public synchronized List<ActuatorStatus> actuators() {
        return Stream.concat(Stream.of(real), dryRuns.values().stream())
                .flatMap(StatusReport::of)
                .toList();
    }

    /** What a replay has come to for each actuator so far, by name. Empty unless it is {@link #simulated}. */
    public synchronized List<ActuatorTotals> totals() {
        return totals.upTo(schedule().now(), Stream.concat(Stream.of(real), dryRuns.values().stream()));
    }

    /** All that it remembers. */
    public synchronized Ledger save() {
        forEachBoard(Switchboard::sweep);
        changes();
        savedAt = schedule().now();
        return shared.unsaved().all(schedule());
    }

    /** What has changed since the last {@link #save} or {@code changes}. */
    public synchronized Ledger changes() {
        Schedule schedule = schedule();
        Ledger changes = shared.unsaved().changes(schedule);
        boolean noRows = Stream.of(
                        changes.declarations().keySet(),
                        changes.items().keySet(),
                        changes.claims().keySet(),
                        changes.gone())
                .allMatch(Set::isEmpty);
        if (noRows && schedule.offset() == savedOffset && (schedule.now() < savedAt + HEARTBEAT || !real.counts())) {
            return Ledger.EMPTY;
        }
        savedAt = schedule.now();
        savedOffset = schedule.offset();
        return changes;
    }

    /**
     * Replaces the memory with a saved one, whose rule sets are paused until they are loaded. What came due before
     * {@code now} fires once, at that time. A clock that is behind the ledger is wrong, and no downtime is assumed.
     */
    public synchronized void restore(Ledger ledger, long now) {
        long offset = ledger.offset() + (now < ledger.time() ? now - ledger.time() : 0);
        shared = new Switchboard.Shared(
                new Schedule(now - offset, offset), new LedgerChanges(ledger), totals, known, paused, outlet);
        real = new Switchboard(null, simulated, shared);
        restoredFrom = ledger.time();
        savedOffset = ledger.offset();
        dryRuns.clear();
        declarations.clear();
        paused.addAll(ledger.ruleSets());
        for (Ledger.RuleSet row : ledger.declarations().values()) {
            declarations.put(row.id(), LedgerRows.declaration(row));
            if (row.dryRun()) {
                dryRuns.put(row.id(), new Switchboard(row.id(), true, shared));
            }
        }
        forEachBoard(board -> board.restore(ledger, declarationsFor(board)));
        forEachBoard(Switchboard::flush);
        outlet.rescheduled();
    }

    /** The host is shutting down cleanly, and will deliver what it has accepted. */
    public synchronized void close() {
        act(() -> List.copyOf(real.actuators())
                .forEach(actuator -> real.touch(actuator.item).device.close()));
    }

    /** The rule set runs, with these actions. Any others that it had send what they owe. */
    synchronized void load(String ruleSet, Declaration declaration, Set<ActionId> actions) {
        act(() -> {
            paused.remove(ruleSet);
            Predicate<ActionId> replaced = action -> action.ruleSet().equals(ruleSet) && !actions.contains(action);
            forEachBoard(board -> board.demands.replace(replaced));
            declare(ruleSet, declaration);
            board(ruleSet).demands.resume(ruleSet);
        });
    }

    /** The groups for which an action has a claim: a raised state's if {@code raised}, and otherwise any. */
    synchronized List<List<String>> groups(ActionId action, boolean raised) {
        Switchboard board = board(action.ruleSet());
        return (raised ? board.demands.raised().keySet() : board.demands.open())
                .stream()
                        .filter(raising -> raising.action().equals(action))
                        .map(Raising::group)
                        .sorted(Comparator.comparing(List::toString))
                        .toList();
    }

    /** @param cause the reading that is being taken, if any */
    synchronized void demand(Demand demand, @Nullable Reading cause) {
        act(demand.action(), cause, board -> board.demands.demand(demand));
    }

    synchronized void release(Raising raising, @Nullable Reading cause) {
        act(raising.action(), cause, board -> board.demands.release(raising));
    }

    /** Changes the open demands of one action and group, as the values that they follow have changed. */
    synchronized void revise(Raising raising, UnaryOperator<Demand> change, @Nullable Reading cause) {
        act(raising.action(), cause, board -> board.demands.revise(raising, change));
    }

    /** The demand of a raised state, if the arbiter has it. */
    synchronized @Nullable Demand raised(Raising raising) {
        return board(raising.action().ruleSet()).demands.raised().get(raising);
    }

    synchronized void notice(String ruleSet, Notice notice) {
        outlet.notice(ruleSet, notice);
    }

    private void declare(String ruleSet, @Nullable Declaration declaration) {
        Declaration old = declaration == null ? declarations.remove(ruleSet) : declarations.put(ruleSet, declaration);
        if (Objects.equals(old, declaration)) {
            return;
        }
        shared.unsaved().declared(ruleSet, declaration);
        if (declaration != null && declaration.dryRun()) {
            dryRuns.computeIfAbsent(ruleSet, scope -> new Switchboard(scope, true, shared));
        } else {
            Optional.ofNullable(dryRuns.remove(ruleSet)).ifPresent(Switchboard::discard);
        }
        forEachBoard(board -> board.declare(declarationsFor(board)));
    }

    /**
     * The declarations that apply on a switchboard. A dry run obeys those of the real rule sets and its own, and no
     * other switchboard sees its declaration.
     */
    private Map<String, Declaration> declarationsFor(Switchboard board) {
        Map<String, Declaration> valid = new TreeMap<>(declarations);
        valid.entrySet()
                .removeIf(each -> each.getValue().dryRun() && !each.getKey().equals(board.scope));
        return valid;
    }

    /**
     * Applies a change for an action, unless its rule set has been retired or has switched to or from a dry run. The
     * rule set's thread may still be making calls at that point.
     */
    private void act(ActionId action, @Nullable Reading cause, Consumer<Switchboard> change) {
        Declaration declaration = declarations.get(action.ruleSet());
        if (declaration != null && declaration.dryRun() == action.dryRun()) {
            Switchboard board = board(action.ruleSet());
            act(() -> {
                board.causedBy(cause);
                change.accept(board);
            });
        }
    }

    private void act(Runnable change) {
        long before = schedule().next();
        change.run();
        forEachBoard(Switchboard::flush);
        if (schedule().next() < before) {
            outlet.rescheduled();
        }
    }

    private Switchboard board(String ruleSet) {
        return dryRuns.getOrDefault(ruleSet, real);
    }

    private void forEachBoard(Consumer<Switchboard> work) {
        work.accept(real);
        dryRuns.values().forEach(work);
    }

    private Schedule schedule() {
        return shared.schedule();
    }
}
