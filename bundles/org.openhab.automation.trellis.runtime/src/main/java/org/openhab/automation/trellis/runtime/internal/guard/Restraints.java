package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What holds back the next command to one Item for a time: cooldowns, an override, a refusal, or a feedback loop. */
final class Restraints {
    /** How long after a refusal a state's command is tried again. */
    private static final long RETRY = 10_000;

    private final Map<ActionId, Cooldown> cooldowns = new LinkedHashMap<>();
    private long touched = Schedule.LONG_AGO;
    private long retry = Schedule.LONG_AGO;
    private @Nullable LoopBreaker throttle;

    private record Cooldown(long from, long until) {}

    /** The first time at which the claim may send. */
    long allowedFrom(Claim claim) {
        Demand demand = claim.demand;
        long from = Math.max(cooldownEnd(claim), overrideEnd(demand));
        if (demand.standing() && claim.hold != null) {
            from = Math.max(from, retry);
        }
        return throttle != null && throttle.full() ? Math.max(from, throttle.end()) : from;
    }

    /** A cooldown that began before its action was edited lasts as long as the new action says. */
    long cooldownEnd(Claim claim) {
        if (claim.resumes || cooldowns.isEmpty()) {
            return Schedule.LONG_AGO;
        }
        Cooldown own = cooldowns.get(claim.demand.action());
        if (own != null) {
            return own.until();
        }
        Cooldown inherited = cooldowns.get(claim.demand.action().anyVersion());
        return inherited == null
                ? Schedule.LONG_AGO
                : inherited.from() + claim.demand.guards().cooldown();
    }

    long overrideEnd(Demand demand) {
        return demand.guards().override() == 0
                ? Schedule.LONG_AGO
                : touched + demand.guards().override();
    }

    void coolDown(Claim claim, long now) {
        if (claim.guards.cooldown() > 0) {
            cooldowns.put(claim.demand.action(), new Cooldown(now, now + claim.guards.cooldown()));
        }
    }

    /**
     * Leaves the cooldowns of actions that an edit has replaced to their successors.
     *
     * @param interrupted those that held the Item, whose successors take it over at once
     */
    void bequeath(Predicate<ActionId> replaced, Set<ActionId> interrupted) {
        for (ActionId action : List.copyOf(cooldowns.keySet())) {
            Cooldown cooldown = replaced.test(action) ? cooldowns.remove(action) : null;
            if (cooldown != null) {
                cooldowns.put(action.anyVersion(), cooldown);
            }
        }
        interrupted.forEach(action -> cooldowns.remove(action.anyVersion()));
    }

    /** Someone else commanded the Item. */
    void touch(long now) {
        touched = now;
    }

    /** The action's command did not go out, so it starts no cooldown. */
    void refused(@Nullable ActionId action, long now) {
        cooldowns.remove(action);
        retry = now + RETRY;
    }

    /**
     * Counts a command towards the limits on feedback loops. Returns a warning if it is the one that reaches a limit.
     *
     * @param trail the Items whose echoes led to it
     */
    @Nullable
    String count(String item, List<String> trail, long now) {
        boolean wasFull = throttle != null && throttle.full() && now < throttle.end();
        throttle = throttle == null ? LoopBreaker.first(now, item, trail) : throttle.next(now, item, trail);
        return throttle.full() && !wasFull ? throttle.complaint(item) : null;
    }

    List<String> echo(String item, long time) {
        return throttle == null ? List.of() : throttle.echo(item, time);
    }

    /**
     * Forgets what has ended, and tells whether a cooldown or an override may still count.
     *
     * @param memory the longest of these that any action has
     */
    boolean remain(long now, long memory) {
        cooldowns.values().removeIf(cooldown -> Math.max(cooldown.until(), cooldown.from() + memory) <= now);
        return !cooldowns.isEmpty() || touched + memory > now;
    }

    /** Whether a cooldown or an override may be running. */
    boolean running(long now, long memory) {
        return touched + memory > now || cooldowns.values().stream().anyMatch(cooldown -> cooldown.until() > now);
    }

    Ledger.Restraints save() {
        return new Ledger.Restraints(
                touched,
                cooldowns.entrySet().stream()
                        .map(each -> new Ledger.Cooldown(
                                each.getKey(),
                                each.getValue().from(),
                                each.getValue().until()))
                        .toList());
    }

    void restore(Ledger.Restraints saved) {
        touched = saved.touched();
        saved.cooldowns().forEach(each -> cooldowns.put(each.action(), new Cooldown(each.from(), each.until())));
    }
}
