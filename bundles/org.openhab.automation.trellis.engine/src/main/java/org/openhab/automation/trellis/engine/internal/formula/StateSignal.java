package org.openhab.automation.trellis.engine.internal.formula;

import java.util.List;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.rule.Rule;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/** Whether a state is raised, or its confidence, as a cell at one place sees it. */
final class StateSignal extends Signal {
    private final Rule state;
    private final boolean chance;
    private final List<Field> fields;
    private final List<Value> key;
    private Value value;

    StateSignal(Rule state, boolean chance, Place place) {
        this.state = state;
        this.chance = chance;
        fields = Stream.of(Field.SOURCE, Field.ZONE)
                .filter(field -> !(place.get(field) instanceof Value.Missing))
                .toList();
        key = place.key(fields);
        value = ask();
    }

    private Value ask() {
        if (chance) {
            return new Value.Quantity(state.chanceFor(fields, key), Unit.ONE);
        }
        return state.holdsFor(fields, key) ? Value.TRUE : Value.FALSE;
    }

    /** Looks again, after a group of the state that may concern it has been judged. */
    void review(long time) {
        Value fresh = ask();
        if (!fresh.equals(value)) {
            value = fresh;
            arrived(time);
        }
    }

    @Override
    Value value(long now) {
        return value;
    }
}
