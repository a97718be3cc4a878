package org.openhab.automation.trellis.engine.rule;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * Answers {@code holds} for the groups of one rule. A state holds for a group if it is raised in any group of its own
 * that agrees on every attribute that both have.
 */
final class Holds {
    private final List<Field> fields;
    private final List<Rule> states;

    Holds(ComplexEvent plan, Flow flow) {
        fields = plan.groupBy();
        states = plan.heldStates().stream()
                .map(id -> Objects.requireNonNull(flow.rules().get(id)))
                .toList();
    }

    /** The ids of the states that hold. */
    Set<String> forGroup(List<Value> key) {
        return states.isEmpty()
                ? Set.of()
                : states.stream()
                        .filter(state -> holds(state, fields, key))
                        .map(Rule::id)
                        .collect(Collectors.toUnmodifiableSet());
    }

    /** The greatest confidence of the state in its groups that agree on every attribute that both have. */
    static double chance(Rule state, List<Field> fields, List<Value> key) {
        List<Value> own = keyOf(state, fields, key);
        if (!own.contains(Value.MISSING)) {
            return state.chance(own);
        }
        return state.keys().stream()
                .filter(theirs -> Groups.covers(own, theirs))
                .mapToDouble(state::chance)
                .max()
                .orElse(0);
    }

    private static List<Value> keyOf(Rule state, List<Field> fields, List<Value> key) {
        return state.plan.groupBy().stream()
                .map(field -> valueOf(field, fields, key))
                .toList();
    }

    static boolean holds(Rule state, List<Field> fields, List<Value> key) {
        List<Value> own = keyOf(state, fields, key);
        if (!own.contains(Value.MISSING)) {
            return state.raised().containsKey(own);
        }
        return state.raised().entrySet().stream()
                .anyMatch(raised -> fields.stream().allMatch(field -> {
                    Value theirs = valueOf(field, state.plan.groupBy(), raised.getKey());
                    if (theirs instanceof Value.Missing && state.plan.groupBy().contains(Field.SOURCE)) {
                        theirs = raised.getValue().get().key(field);
                    }
                    Value ours = valueOf(field, fields, key);
                    return theirs instanceof Value.Missing || ours instanceof Value.Missing || ours.equals(theirs);
                }));
    }

    private static Value valueOf(Field field, List<Field> fields, List<Value> key) {
        int index = fields.indexOf(field);
        return index < 0 || index >= key.size() ? Value.MISSING : key.get(index);
    }
}
