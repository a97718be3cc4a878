package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * The content of {@code guards.json} in format 1.
 *
 * @param clearing each {@code cleared} that may not have arrived
 */
public record LedgerFormat1(Memory ledger, List<Cleared> clearing) {
    public record Memory(long time, long longestOverride, List<Entry> items) {}

    public record Entry(
            @Nullable String scope,
            String item,
            List<OpenClaim> claims,
            List<Cooldown> cooldowns,
            Value last,
            @Nullable Long touched,
            @Nullable Long retry,
            @Nullable SendCount throttle) {}

    public record OpenClaim(
            Terms demand,
            String status,
            long since,
            @Nullable Long deadline,
            @Nullable String owed) {}

    public record Terms(
            ActionId action,
            List<String> group,
            boolean state,
            String item,
            Value value,
            boolean update,
            @Nullable String cleared,
            long minOn,
            long maxOn,
            long cooldown,
            long override) {}

    public record Cooldown(ActionId action, long until) {}

    public record SendCount(long minute, long lastSend, int sends, int looped, List<String> trail) {}

    public record Cleared(
            long time,
            String item,
            Value value,
            boolean update,
            boolean clears,
            String ruleSet,
            String event,
            boolean dryRun) {}

    /**
     * The same memory in today's rows.
     *
     * @throws IllegalArgumentException if the arbiter could not go on from it
     */
    public Ledger migrate() {
        try {
            return Ledger.merge(List.of(rows()));
        } catch (NullPointerException e) {
            throw new IllegalArgumentException("a part of it is missing", e);
        }
    }

    private Ledger rows() {
        Map<String, Ledger.Item> items = new HashMap<>();
        Map<String, Ledger.Claim> claims = new HashMap<>();
        Map<String, Ledger.RuleSet> declarations = new HashMap<>();
        Map<String, Cleared> owed = new HashMap<>();
        for (Cleared cleared : clearing) {
            owed.put(cleared.item(), cleared);
            Entry blank = new Entry(null, cleared.item(), List.of(), List.of(), cleared.value(), null, null, null);
            items.put(LedgerChanges.key(null, cleared.item()), item(blank, cleared));
        }
        for (Entry entry : ledger.items()) {
            items.put(
                    LedgerChanges.key(entry.scope(), entry.item()),
                    item(entry, entry.scope() == null ? owed.get(entry.item()) : null));
            for (OpenClaim claim : entry.claims()) {
                claims.put(LedgerChanges.key(claims.size()), claim(claim, claims.size()));
                ActionId action = claim.demand().action();
                declarations.put(
                        LedgerChanges.key(action.ruleSet()),
                        new Ledger.RuleSet(
                                action.ruleSet(),
                                action.dryRun(),
                                List.of(),
                                List.of(),
                                Map.of(),
                                ledger.longestOverride()));
            }
        }
        return new Ledger(ledger.time(), 0, declarations, items, claims, Set.of());
    }

    /** A cooldown had only its end, so it is taken to have begun with the Item's last command. */
    private Ledger.Item item(Entry entry, @Nullable Cleared cleared) {
        long lastSend =
                entry.throttle() == null ? ledger.time() : entry.throttle().lastSend();
        Ledger.Sent owed = cleared == null
                ? null
                : new Ledger.Sent(
                        cleared.item(),
                        cleared.value(),
                        cleared.update(),
                        true,
                        cleared.ruleSet(),
                        cleared.event(),
                        List.of(),
                        0);
        Ledger.Sent standing = entry.claims().stream()
                .map(OpenClaim::demand)
                .filter(demand -> demand.value().equals(entry.last()))
                .findFirst()
                .map(demand -> new Ledger.Sent(
                        demand.item(),
                        demand.value(),
                        demand.update(),
                        false,
                        demand.action().ruleSet(),
                        demand.action().rule(),
                        demand.group(),
                        0))
                .orElse(owed);
        boolean commanded = !(entry.last() instanceof Value.Missing);
        boolean on = commanded && !CommandValues.match(CommandValues.OFF, entry.last(), Value.MISSING);
        Ledger.Device device = new Ledger.Device(standing, owed, Device.Stage.SENT.name(), 0, null, false);
        Ledger.Position position = new Ledger.Position(
                null,
                entry.last(),
                lastSend,
                commanded,
                on,
                lastSend,
                on ? entry.last() : CommandValues.ON,
                on || owed != null,
                on,
                Schedule.LONG_AGO);
        Ledger.Restraints restraints = new Ledger.Restraints(
                Objects.requireNonNullElse(entry.touched(), Schedule.LONG_AGO),
                entry.cooldowns().stream()
                        .map(each -> new Ledger.Cooldown(each.action(), lastSend, each.until()))
                        .toList());
        return new Ledger.Item(entry.scope(), entry.item(), position, device, restraints, null, null);
    }

    private static Ledger.Claim claim(OpenClaim claim, long order) {
        Terms terms = claim.demand();
        Claim.Status status =
                claim.status().equals("DISPLACED") ? Claim.Status.RETAKING : Claim.Status.valueOf(claim.status());
        Ledger.Guards guards = new Ledger.Guards(terms.minOn(), terms.maxOn(), terms.cooldown(), terms.override());
        Demand.Kind kind = terms.state() ? Demand.Kind.STATE : Demand.Kind.TIMED;
        return new Ledger.Claim(
                terms.item(),
                order,
                new Ledger.Demand(
                        terms.action(),
                        terms.group(),
                        0,
                        kind.name(),
                        0,
                        terms.item(),
                        terms.value(),
                        terms.update(),
                        terms.cleared(),
                        guards,
                        null,
                        0),
                status.name(),
                status.holds()
                        ? new Ledger.Hold(
                                terms.value(), order, claim.since(), Hold.Delivery.ARRIVED.name(), claim.owed())
                        : null,
                guards,
                claim.deadline() == null ? 0 : terms.maxOn(),
                Objects.requireNonNullElse(claim.deadline(), Schedule.NEVER),
                false,
                claim.since(),
                Schedule.NEVER);
    }
}
