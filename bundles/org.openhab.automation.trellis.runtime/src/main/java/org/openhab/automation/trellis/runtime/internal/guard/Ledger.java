package org.openhab.automation.trellis.runtime.internal.guard;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Command.Reason;

/**
 * The arbiter's memory as it is stored, or what has changed in it: rows by key, and the keys of rows that are gone. These
 * records serve for nothing else, and their components are part of the saved format.
 *
 * @param time that of the clock
 * @param offset by how much the clock is ahead of all other times in it, but for those of commands and troubles
 */
public record Ledger(
        long time,
        long offset,
        Map<String, RuleSet> declarations,
        Map<String, Item> items,
        Map<String, Claim> claims,
        Set<String> gone) {
    public static final Ledger EMPTY = new Ledger(Long.MIN_VALUE, 0, Map.of(), Map.of(), Map.of(), Set.of());

    public Ledger {
        declarations = sorted(declarations);
        items = sorted(items);
        claims = sorted(claims);
        gone = Collections.unmodifiableSet(new TreeSet<>(gone));
    }

    /** What a rule set declares. */
    public record RuleSet(
            String id,
            boolean dryRun,
            List<Actuator> actuators,
            List<Resource> resources,
            Map<String, List<String>> groups,
            long memory) {}

    public record Actuator(
            String name,
            @Nullable String rest,
            long confirm,
            @Nullable String feedback,
            Value tolerance,
            long repeat,
            long maxOn) {}

    public record Resource(
            String id,
            List<String> names,
            int capacity,
            @Nullable String master,
            long masterDelay,
            long gap,
            long maxWait) {}

    /** @param scope the rule set whose dry run this is; null for the real Item */
    public record Item(
            @Nullable String scope,
            String item,
            Position position,
            Device device,
            Restraints restraints,
            @Nullable Debt debt,
            @Nullable Fault trouble) {}

    public record Position(
            @Nullable String rest,
            Value last,
            long lastSince,
            boolean commanded,
            boolean on,
            long onSince,
            Value onWith,
            boolean maybeOn,
            boolean open,
            long restedAt) {}

    /** @param closed whether it was saved at a clean shutdown, so that no later command can have gone out */
    public record Device(
            @Nullable Sent standing,
            @Nullable Sent owed,
            String stage,
            int misses,
            @Nullable String refusal,
            boolean closed) {}

    /** @param touched when someone else last commanded the Item */
    public record Restraints(long touched, List<Cooldown> cooldowns) {}

    public record Cooldown(ActionId action, long from, long until) {}

    public record Debt(Sent cleared, boolean firm, boolean pursued, long since) {}

    /** A trouble that has begun. */
    public record Fault(long time, String cause, String message, String ruleSet) {}

    /** A command. It has neither time nor reason, so that a repeat changes no row. */
    public record Sent(
            String item,
            Value value,
            boolean update,
            boolean clears,
            String ruleSet,
            String event,
            List<String> group,
            long historyId) {
        static Sent of(Command command) {
            return new Sent(
                    command.item(),
                    command.value(),
                    command.update(),
                    command.clears(),
                    command.ruleSet(),
                    command.event(),
                    command.group(),
                    command.historyId());
        }

        Command command(long time, boolean dryRun) {
            return new Command(
                    time,
                    item,
                    value,
                    update,
                    clears,
                    ruleSet,
                    event,
                    dryRun,
                    clears ? Reason.CLEARED : Reason.DEMAND,
                    group,
                    historyId);
        }
    }

    /** @param granted its guards as they were read when its command went out */
    public record Claim(
            String item,
            long order,
            Demand demand,
            String status,
            @Nullable Hold hold,
            Guards granted,
            long allowance,
            long deadline,
            boolean resumes,
            long since,
            long expiry) {}

    /** @param result that of a {@code set}, or null */
    public record Demand(
            ActionId action,
            List<String> group,
            long historyId,
            String kind,
            int priority,
            String target,
            Value value,
            boolean update,
            @Nullable String cleared,
            Guards guards,
            @Nullable Double result,
            double step) {}

    public record Guards(long minOn, long maxOn, long cooldown, long override) {}

    public record Hold(
            Value value,
            long order,
            long since,
            String delivery,
            @Nullable String owed) {}

    /**
     * The memory that these changes add up to.
     *
     * @throws IllegalArgumentException if the arbiter could not go on from it
     */
    public static Ledger merge(List<Ledger> oldestFirst) {
        Map<String, RuleSet> declarations = new HashMap<>();
        Map<String, Item> items = new HashMap<>();
        Map<String, Claim> claims = new HashMap<>();
        Ledger latest = EMPTY;
        for (Ledger each : oldestFirst) {
            for (String key : each.gone) {
                List.of(declarations, items, claims).forEach(rows -> rows.remove(key));
            }
            declarations.putAll(each.declarations);
            items.putAll(each.items);
            claims.putAll(each.claims);
            latest = each.isEmpty() ? latest : each;
        }
        Ledger merged = new Ledger(latest.time, latest.offset, declarations, items, claims, Set.of());
        LedgerRows.check(merged);
        return merged;
    }

    /** Whether there is nothing in it to write, not even a later time. */
    @JsonIgnore
    public boolean isEmpty() {
        return time == EMPTY.time;
    }

    /** The rule sets that have a claim or have declared something. */
    public Set<String> ruleSets() {
        return Stream.concat(
                        declarations.values().stream().map(RuleSet::id),
                        claims.values().stream()
                                .map(claim -> claim.demand().action().ruleSet()))
                .collect(Collectors.toSet());
    }

    private static <T> Map<String, T> sorted(Map<String, T> rows) {
        return Collections.unmodifiableMap(new TreeMap<>(rows));
    }
}
