package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.Map;
import java.util.Set;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** Compares commands and states by what they mean: a Dimmer answers ON with 100, and a contact with OPEN. */
final class CommandValues {
    static final Value OFF = new Value.Text("OFF");
    static final Value ON = new Value.Text("ON");

    private static final Set<String> ANY_BUT_ZERO = Set.of("ON", "OPEN");
    private static final Map<String, Double> AMOUNTS = Map.of("OFF", 0.0, "CLOSED", 0.0, "UP", 0.0, "DOWN", 100.0);

    /** Allows for the rounding error of a conversion of units. */
    private static final double SLACK = 1e-9;

    private CommandValues() {}

    /** The value as an Item would hold it: a command's text may be a number, and a truth is ON or OFF. */
    static Value read(Value value) {
        if (value instanceof Value.Truth truth) {
            return truth.holds() ? ON : OFF;
        }
        return value instanceof Value.Text text && !text.equals(ON) && !text.equals(OFF)
                ? Values.parse(text.text())
                : value;
    }

    /** @param tolerance how far a number may be off, or missing */
    static boolean match(Value wanted, Value found, Value tolerance) {
        Value one = level(wanted);
        Value other = level(found);
        if (one instanceof Value.Quantity number && other instanceof Value.Quantity actual) {
            double allowed = tolerance instanceof Value.Quantity given
                    ? given.unit().convertDifference(given.amount(), number.unit())
                    : 0;
            return Math.abs(actual.unit().convert(actual.amount(), number.unit()) - number.amount()) <= allowed + SLACK;
        }
        return one.equals(other) || (one.equals(ON) && notZero(other)) || (other.equals(ON) && notZero(one));
    }

    /** The default rest command of an Item that is on with this value: OFF for ON or OPEN, and otherwise 0. */
    static Value restFor(Value on) {
        return ON.equals(level(on)) ? OFF : new Value.Text("0");
    }

    /** Whether it is a number or one of openHAB's words, rather than a message. */
    static boolean isLevel(Value value) {
        return level(value) instanceof Value.Quantity || ON.equals(level(value));
    }

    private static Value level(Value value) {
        Value read = read(value);
        if (read instanceof Value.Text word) {
            Double amount = AMOUNTS.get(word.text());
            if (amount != null) {
                return new Value.Quantity(amount, Unit.NONE);
            }
            return ANY_BUT_ZERO.contains(word.text()) ? ON : word;
        }
        return read;
    }

    private static boolean notZero(Value value) {
        return value instanceof Value.Quantity number && number.amount() != 0;
    }
}
