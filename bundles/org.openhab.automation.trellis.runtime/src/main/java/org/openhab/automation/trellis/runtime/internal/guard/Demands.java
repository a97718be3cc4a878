package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The demands on one switchboard, by action and group. It takes each to its Item, or to the members of its group. */
final class Demands {
    private final Switchboard board;
    private final Map<Raising, Demand> raised = new LinkedHashMap<>();
    private final Map<Raising, Set<Claim>> open = new LinkedHashMap<>();

    Demands(Switchboard board) {
        this.board = board;
    }

    void demand(Demand demand) {
        if (demand.standing()) {
            release(demand.origin().raising());
            raised.put(demand.origin().raising(), demand);
        }
        targets(demand).forEach(item -> board.touch(item).arbitration.demand(demand));
    }

    void release(Raising raising) {
        if (raised.remove(raising) != null) {
            claims(raising).stream().filter(Claim::raised).forEach(claim -> claim.actuator.arbitration.release(claim));
        }
    }

    void revise(Raising raising, UnaryOperator<Demand> change) {
        raised.computeIfPresent(raising, (key, demand) -> change.apply(demand));
        claims(raising).forEach(claim -> claim.actuator.arbitration.revise(claim, change.apply(claim.demand)));
    }

    /** Ends the claims of these actions, sending what they owe. Those that wait go first, so that none takes over. */
    void retire(Predicate<ActionId> retired) {
        raised.values().removeIf(demand -> demand.isOf(retired));
        claims().filter(claim -> claim.demand.isOf(retired))
                .sorted(Comparator.comparing((Claim claim) -> claim.hold != null))
                .toList()
                .forEach(claim -> claim.actuator.arbitration.end(claim));
    }

    /** Retires the actions that an edit has replaced, and leaves their cooldowns to the new ones. */
    void replace(Predicate<ActionId> replaced) {
        Map<Actuator, Set<ActionId>> interrupted = claims().filter(
                        claim -> claim.hold != null && claim.demand.isOf(replaced))
                .collect(Collectors.groupingBy(
                        claim -> claim.actuator,
                        Collectors.mapping(claim -> claim.demand.action(), Collectors.toSet())));
        retire(replaced);
        for (Actuator actuator : board.actuators()) {
            actuator.restraints.bequeath(replaced, interrupted.getOrDefault(actuator, Set.of()));
            board.unsaved.changed(actuator);
        }
    }

    /** The rule set is back, so its claims may send again. */
    void resume(String ruleSet) {
        claims().filter(claim ->
                        claim.status.wants() && claim.demand.action().ruleSet().equals(ruleSet))
                .forEach(claim -> claim.actuator.scheduler.refile(claim));
        regroup(demand -> demand.action().ruleSet().equals(ruleSet));
    }

    /** A state that drives a group takes up the Items that have joined it, and lets go of those that have left. */
    void regroup(Predicate<Demand> which) {
        for (Demand demand : raised.values().stream().filter(which).toList()) {
            List<Claim> claims = claims(demand.origin().raising()).stream()
                    .filter(Claim::raised)
                    .toList();
            // A claim on the group itself was made before its members were known, and has commanded them all.
            if (claims.stream().noneMatch(claim -> claim.actuator.item.equals(demand.item()))) {
                Set<String> joining = new LinkedHashSet<>(targets(demand));
                joining.remove(demand.item());
                for (Claim claim : claims) {
                    if (!joining.remove(claim.actuator.item)) {
                        claim.actuator.arbitration.end(claim);
                    }
                }
                joining.forEach(item -> board.touch(item).arbitration.demand(demand));
            }
        }
    }

    void opened(Claim claim) {
        open.computeIfAbsent(claim.demand.origin().raising(), key -> new LinkedHashSet<>())
                .add(claim);
    }

    void closed(Claim claim) {
        open.computeIfPresent(
                claim.demand.origin().raising(),
                (key, claims) -> claims.remove(claim) && claims.isEmpty() ? null : claims);
    }

    /** The demands that last until they are released. */
    Map<Raising, Demand> raised() {
        return raised;
    }

    /** The actions and groups that have a claim. */
    Set<Raising> open() {
        return open.keySet();
    }

    /** An update is posted to a group itself, which passes none on. */
    private Set<String> targets(Demand demand) {
        return demand.update() ? Set.of(demand.item()) : board.wiring().items(demand.item());
    }

    private Stream<Claim> claims() {
        return board.actuators().stream().flatMap(actuator -> actuator.claims.all().stream());
    }

    private List<Claim> claims(Raising raising) {
        return List.copyOf(open.getOrDefault(raising, Set.of()));
    }
}
