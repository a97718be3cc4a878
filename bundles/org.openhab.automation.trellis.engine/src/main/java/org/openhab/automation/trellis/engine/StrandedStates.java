package org.openhab.automation.trellis.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.engine.atom.Coverage;
import org.openhab.automation.trellis.engine.atom.Sources;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.instance.Computed;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.Body;
import org.openhab.automation.trellis.engine.plan.EventSet;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Query;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Outlet;
import org.openhab.automation.trellis.engine.rule.Rule;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.state.StateRule;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * Ends the states that no source can end any more, because the sources have gone or are in other zones now. Where it
 * cannot tell whether an event may still happen, it assumes so, and leaves the state alone.
 */
final class StrandedStates {
    /** The search for a source goes down this many rules. */
    private static final int MAX_DEPTH = 32;

    private final Flow flow;
    private final Sources sources;
    private final Map<String, Atom> atoms = new HashMap<>();
    private final Timers.Timer timer;
    private final Map<String, Coverage> coverage = new HashMap<>();
    private final Map<Question, Boolean> answers = new HashMap<>();
    private boolean sourceLost;

    /** The source and the zone that an instance must have to reach a group. A missing value stands for any. */
    private record Address(Value source, Value zone) {
        static Address of(Occasion occasion) {
            return new Address(occasion.groupValue(Field.SOURCE), occasion.groupValue(Field.ZONE));
        }

        Address keeping(boolean keepSource, boolean keepZone) {
            return new Address(keepSource ? source : Value.MISSING, keepZone ? zone : Value.MISSING);
        }
    }

    private record Question(EventType type, Address address) {}

    private record Stranded(StateRule rule, List<Value> key, String reason) {}

    StrandedStates(Plan plan, Flow flow, Sources sources) {
        this.flow = flow;
        this.sources = sources;
        plan.atoms().forEach(atom -> atoms.put(atom.id(), atom));
        timer = flow.timers().create("states", Integer.MIN_VALUE, "", this::endNext);
    }

    /** The search waits for a timer, so that many changes at one instant cost one search and are judged together. */
    void sourceLost() {
        sourceLost = true;
        timer.set(flow.time());
    }

    /** @param lost whether a source that the saved engine used is of no use now, or has left its zone */
    void resumed(boolean lost) {
        sourceLost = lost;
        if (find().isEmpty()) {
            sourceLost = false;
        } else {
            timer.set(flow.time());
        }
    }

    /** Ends the groups of one rule in a tick, since that may end the states above it in the usual way. */
    private void endNext() {
        List<Stranded> stranded = find();
        stranded.forEach(each -> each.rule().abandon(each.key(), each.reason()));
        if (stranded.isEmpty()) {
            sourceLost = false;
        } else {
            timer.set(flow.time());
        }
    }

    /** The stranded groups of the lowest rule that has any. */
    private List<Stranded> find() {
        List<Stranded> stranded = new ArrayList<>();
        for (Rule rule : flow.rules().values()) {
            if (stranded.isEmpty() && rule instanceof StateRule states && rule.plan.body() instanceof State state) {
                states.begun().forEach((key, latest) -> {
                    Address address = address(rule, key, latest);
                    // A state that was written with no end in this group is as its author left it.
                    if (!canReach(rule, state.until(), address, 0)
                            && (sourceLost || !canReach(rule, state.from(), address, 0))) {
                        stranded.add(new Stranded(states, key, reason(state, address)));
                    }
                });
            }
        }
        coverage.clear();
        answers.clear();
        return stranded;
    }

    /** A computed sensor stands for a group of the rule that computes it. */
    private static Address address(Rule rule, List<Value> key, Instance latest) {
        return latest instanceof Computed computed && rule.plan.groupBy().contains(Field.SOURCE)
                ? Address.of(computed.event().occasion())
                : Address.of(rule.occasion(key));
    }

    /** Whether an instance of any of these members can reach the rule's group at this address. */
    private boolean canReach(Rule rule, List<EventType> members, Address address, int depth) {
        for (EventType member : members) {
            Outlet.Producer producer = flow.outlet(member).producer();
            boolean shared = !rule.plan.groupBy().stream().allMatch(producer::offers);
            if (canHappen(member, address.keeping(!shared, producer.offers(Field.ZONE)), depth)) {
                return true;
            }
        }
        return false;
    }

    private boolean canHappen(EventType type, Address address, int depth) {
        Question question = new Question(type, address);
        Boolean answer = answers.get(question);
        if (answer == null) {
            Atom atom = atoms.get(type.id());
            Rule rule = flow.rules().get(type.id());
            answer = depth > MAX_DEPTH
                    || (atom != null
                            ? canHappen(atom, address, depth)
                            : rule == null || canHappen(rule, address, depth));
            answers.put(question, answer);
        }
        return answer;
    }

    private boolean canHappen(Atom atom, Address address, int depth) {
        boolean ownZone = atom.attributes().stream().anyMatch(own -> own.field().equals(Field.ZONE));
        Address wanted = address.keeping(true, !ownZone);
        return atom.cause() instanceof Atom.Every
                || coverage.computeIfAbsent(atom.id(), sources::coverage).includes(wanted.source(), wanted.zone())
                || atom.events().stream().anyMatch(event -> canHappen(event, wanted, depth + 1));
    }

    private boolean canHappen(Rule rule, Address address, int depth) {
        List<Field> groupBy = rule.plan.groupBy();
        Address wanted = address.keeping(groupBy.contains(Field.SOURCE), groupBy.contains(Field.ZONE));
        List<EventType> members = rule.plan.body().memberTypes();
        return members.isEmpty()
                || (canReach(rule, members, wanted, depth + 1)
                        && needed(rule.plan.body()).stream()
                                .allMatch(member -> canReach(rule, List.of(member), wanted, depth + 1)));
    }

    /** The members of which a rule needs new instances to go on firing. */
    private static List<EventType> needed(Body body) {
        if (body instanceof Query query) {
            return query.steps().stream()
                    .filter(step -> step.kind() != Query.Kind.NEGATED)
                    .map(Query.Step::type)
                    .toList();
        }
        return body instanceof EventSet set && !set.disjunction()
                ? set.members().stream()
                        .filter(member -> member.consume() != EventSet.Consume.RESERVE)
                        .map(EventSet.Member::type)
                        .toList()
                : List.of();
    }

    private static String reason(State state, Address address) {
        String ends = state.until().stream().map(EventType::toString).collect(Collectors.joining(" or "));
        String where = address.zone() instanceof Value.Missing ? "" : " in the zone " + Values.display(address.zone());
        return address.source() instanceof Value.Missing
                ? "no source of " + ends + " is left" + where
                : Values.display(address.source()) + " is no longer a source of " + ends + where;
    }
}
