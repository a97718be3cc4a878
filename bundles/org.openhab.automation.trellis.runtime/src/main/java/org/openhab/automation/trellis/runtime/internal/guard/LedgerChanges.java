package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Keeps track of the rows in which the arbiter's memory differs from what has been saved. */
final class LedgerChanges {
    private final Map<String, Ledger.RuleSet> savedDeclarations = new HashMap<>();
    private final Map<String, Ledger.Item> savedItems = new HashMap<>();
    private final Map<String, Ledger.Claim> savedClaims = new HashMap<>();
    private final Map<String, Ledger.RuleSet> declarations = new TreeMap<>();
    private final Set<String> gone = new TreeSet<>();
    private Set<Actuator> actuators = new HashSet<>();
    private Set<Claim> claims = new HashSet<>();
    private long orders;

    /** Goes on from a ledger that is on disk. */
    LedgerChanges(Ledger saved) {
        savedDeclarations.putAll(saved.declarations());
        savedItems.putAll(saved.items());
        savedClaims.putAll(saved.claims());
        orders = 1
                + saved.claims().values().stream()
                        .mapToLong(claim -> Math.max(
                                claim.order(),
                                claim.hold() == null ? 0 : claim.hold().order()))
                        .max()
                        .orElse(0);
    }

    /** A number for a new claim or hold, above those of all others. */
    long nextOrder() {
        return orders++;
    }

    static String key(@Nullable String scope, String item) {
        return scope == null ? "item " + item : "dry " + scope.length() + " " + scope + " " + item;
    }

    static String key(String ruleSet) {
        return "rules " + ruleSet;
    }

    static String key(long order) {
        return "claim " + order;
    }

    /** @param declaration null if the rule set is gone */
    void declared(String ruleSet, @Nullable Declaration declaration) {
        if (declaration == null) {
            declarations.remove(key(ruleSet));
            remove(savedDeclarations, key(ruleSet));
        } else {
            put(savedDeclarations, key(ruleSet), LedgerRows.of(ruleSet, declaration), declarations);
        }
    }

    void changed(Actuator actuator) {
        actuators.add(actuator);
    }

    void changed(Claim claim) {
        claims.add(claim);
    }

    void closed(Claim claim) {
        claims.remove(claim);
        if (!savedClaims.isEmpty()) {
            remove(savedClaims, key(claim.order));
        }
    }

    void forgotten(Actuator actuator) {
        actuators.remove(actuator);
        remove(savedItems, key(actuator.board.scope, actuator.item));
    }

    /** The rows that differ from the saved ones. They count as saved from now on. */
    Ledger changes(Schedule schedule) {
        Map<String, Ledger.Item> items = new HashMap<>();
        for (Actuator actuator : actuators) {
            String key = key(actuator.board.scope, actuator.item);
            if (actuator.remembers(actuator.board.memory())) {
                put(savedItems, key, LedgerRows.of(actuator), items);
            } else {
                remove(savedItems, key);
            }
        }
        Map<String, Ledger.Claim> open = new HashMap<>();
        claims.forEach(claim -> put(savedClaims, key(claim.order), LedgerRows.of(claim), open));
        Ledger changes = new Ledger(schedule.clock(schedule.now()), schedule.offset(), declarations, items, open, gone);
        // Clearing a hash set takes as long as the most that it has ever held.
        actuators = new HashSet<>();
        claims = new HashSet<>();
        declarations.clear();
        gone.clear();
        return changes;
    }

    /** Every row, as of the last {@link #changes}. */
    Ledger all(Schedule schedule) {
        return new Ledger(
                schedule.clock(schedule.now()),
                schedule.offset(),
                savedDeclarations,
                savedItems,
                savedClaims,
                Set.of());
    }

    private <T> void put(Map<String, T> saved, String key, T row, Map<String, T> changes) {
        if (!row.equals(saved.put(key, row))) {
            changes.put(key, row);
            gone.remove(key);
        }
    }

    private void remove(Map<String, ?> saved, String key) {
        if (saved.remove(key) != null) {
            gone.add(key);
        }
    }
}
