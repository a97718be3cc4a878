package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.plan.ItemType;
import org.openhab.automation.trellis.engine.plan.ItemType.Numbers;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.text.Suggestions;

/** Checks commands against what their Item takes. Where the Item is not known, it warns of those that few would. */
final class CommandCheck {
    private static final Set<String> SWITCHING = Set.of("ON", "OFF");

    private final HostItems host;
    private final KnownSources sources;
    private final Problems problems;

    CommandCheck(HostItems host, Workspace workspace) {
        this.host = host;
        sources = workspace.sources();
        problems = workspace.problems();
    }

    /** A command that is written out. */
    void written(String item, Fragment command) {
        String text = command.text();
        ItemType type = host.types().get(item);
        if (type == null) {
            SWITCHING.stream()
                    .filter(word -> !word.equals(text) && (word.equalsIgnoreCase(text) || word.equals(text + "F")))
                    .forEach(word -> problems.warn(
                            command, "A switch would refuse " + command.quoted() + ". Did you mean '" + word + "'?"));
        } else if (!takes(type, text)) {
            refuse(command, item, type, command.quoted(), Suggestions.hint(text, type.words()));
        }
    }

    /**
     * A command that is worked out when it is sent.
     *
     * @param cleared that of the same action
     */
    void computed(String item, Fragment command, Type result, @Nullable String cleared) {
        ItemType type = host.types().get(item);
        Unit unit = result.unit();
        if (type != null && !takes(type, result)) {
            refuse(command, item, type, result.describe(), unit == null || unit.isBare() ? "" : remedy(unit));
        } else if (unit != null
                && (type == null || (!type.text() && type.unit() == null))
                && odd(unit, item, cleared)) {
            problems.warn(
                    command,
                    item + " would be sent a number in " + unit.label() + ", which a position or a level does not take."
                            + remedy(unit));
        }
    }

    /** A master is switched on and off. */
    void master(Fragment item) {
        ItemType type = host.types().get(item.text());
        if (type != null && !takes(type, "ON")) {
            refuse(item, item.text(), type, "'ON', which switches a master on", "");
        }
    }

    private static boolean takes(ItemType type, String text) {
        if (type.text() || type.words().contains(text)) {
            return true;
        }
        return Values.parse(text) instanceof Value.Quantity number
                && takes(type, Type.of(number))
                && (type.numbers() != Numbers.PERCENT
                        || (number.unit().isBare() && number.amount() >= 0 && number.amount() <= 100));
    }

    private static boolean takes(ItemType type, Type result) {
        if (type.text() || result.mayBe(Type.Kind.TEXT)) {
            return true;
        }
        if (result.kind() == Type.Kind.TRUTH) {
            return type.words().containsAll(SWITCHING);
        }
        Unit unit = result.unit();
        return result.kind() == Type.Kind.QUANTITY
                && switch (type.numbers()) {
                    case NONE -> false;
                    case PERCENT -> unit == null || unit.label().isEmpty() || unit.equals(Unit.PERCENT);
                    case ANY -> result.mayConvertTo(Type.quantity(type.unit()));
                };
    }

    /** A thermostat takes a temperature, and an Item with a unit of its own takes that. */
    private boolean odd(Unit unit, String item, @Nullable String cleared) {
        boolean bareCleared = cleared != null
                && Values.parse(cleared) instanceof Value.Quantity number
                && number.unit().isBare();
        return !unit.isBare()
                && !unit.isRatio()
                && (!unit.isTemperature() || bareCleared)
                && sources.sensor(item)
                        .map(Sensor::unit)
                        .filter(unit::convertsTo)
                        .isEmpty();
    }

    private static String remedy(Unit unit) {
        return " To turn " + unit.label() + " into a bare number, use ramp(x, from, to, 0, 100).";
    }

    /** A stored rule set must run on, so there the mistake costs only its action, which the host will refuse. */
    private void refuse(Fragment place, String item, ItemType type, String what, String hint) {
        String message = item + " is a " + type.name() + " Item, and would refuse " + what + "."
                + (hint.isEmpty() ? " It takes " + offer(type) + "." : hint);
        if (host.stored()) {
            problems.warn(place, message + " This action is suspended.");
        } else {
            problems.error(place, message);
        }
    }

    private static String offer(ItemType type) {
        List<String> offers = new ArrayList<>(new TreeSet<>(type.words()));
        if (type.numbers() == Numbers.PERCENT) {
            offers.add("a number from 0 to 100");
        } else if (type.numbers() == Numbers.ANY) {
            offers.add(Type.quantity(type.unit()).describe());
        }
        return offers.isEmpty() ? "no commands" : String.join(", ", offers);
    }
}
