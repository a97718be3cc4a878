package org.openhab.automation.trellis.engine.instance;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * When and for which group a rule is judged.
 *
 * @param group the values of the rule's group attributes
 * @param held those of the states that the rule asks about which are raised for this group
 * @param inputs the sources, values and ranges that the rule reads, as it saw them
 */
public record Occasion(
        Definition definition, List<Value> group, long time, long tick, Set<String> held, Map<Input, Value> inputs) {
    public Occasion(Definition definition, List<Value> group, long time, long tick, Set<String> held) {
        this(definition, group, time, tick, held, Map.of());
    }

    public Value input(Input input) {
        return inputs.getOrDefault(input, Value.MISSING);
    }

    /** The group's value of an attribute, or missing if the rule does not group by it. */
    public Value groupValue(Field field) {
        int index = definition.rule().groupBy().indexOf(field);
        return index < 0 || index >= group.size() ? Value.MISSING : group.get(index);
    }
}
