package org.openhab.automation.trellis.openhab.internal.items;

import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.core.items.GroupItem;
import org.openhab.core.items.Item;
import org.openhab.core.library.items.ColorItem;
import org.openhab.core.library.items.NumberItem;
import org.openhab.core.library.types.DateTimeType;
import org.openhab.core.library.types.DecimalType;
import org.openhab.core.library.types.HSBType;
import org.openhab.core.library.types.PercentType;
import org.openhab.core.library.types.PointType;
import org.openhab.core.library.types.QuantityType;
import org.openhab.core.types.State;
import org.openhab.core.types.UnDefType;

/** Turns an update into the value that the Item will hold. An update reaches Trellis before the Item has checked it. */
public final class ItemValues {
    private ItemValues() {}

    /** Missing for NULL, UNDEF, and whatever the Item refuses. */
    public static Value valueOf(Item item, State update) {
        Item holder = holder(item);
        if (update instanceof UnDefType
                || holder.getAcceptedDataTypes().stream().noneMatch(type -> type.isInstance(update))) {
            return Value.MISSING;
        }
        if (holder instanceof NumberItem number) {
            return number(update, number);
        }
        if (holder instanceof ColorItem) {
            return colour(update, holder.getState());
        }
        // Dimmers and roller shutters keep ON, OFF, UP and DOWN as percentages.
        PercentType percent =
                holder.getAcceptedDataTypes().contains(PercentType.class) ? update.as(PercentType.class) : null;
        return plain(percent != null ? percent : update);
    }

    public static Coordinates coordinates(PointType point) {
        return new Coordinates(
                point.getLatitude().doubleValue(),
                point.getLongitude().doubleValue(),
                point.getAltitude().doubleValue());
    }

    /** The Item that decides what this one takes: itself, or a Group's base Item. */
    static Item holder(Item item) {
        Item base = item instanceof GroupItem group ? group.getBaseItem() : null;
        return base != null ? base : item;
    }

    private static Value number(State update, NumberItem item) {
        String unit = item.getUnitSymbol();
        if (update instanceof QuantityType<?> quantity) {
            QuantityType<?> converted = ItemUnits.convert(quantity, item);
            return converted == null ? Value.MISSING : quantity(converted.doubleValue(), unit);
        }
        return update instanceof DecimalType decimal ? quantity(decimal.doubleValue(), unit) : Value.MISSING;
    }

    private static Value quantity(double amount, @Nullable String symbol) {
        return Values.quantity(amount, symbol == null ? Unit.NONE : Unit.of(symbol));
    }

    /** ON, OFF and a percentage change only the brightness. */
    private static Value colour(State update, State current) {
        PercentType brightness = update.as(PercentType.class);
        State colour = !(update instanceof HSBType) && current instanceof HSBType old && brightness != null
                ? new HSBType(old.getHue(), old.getSaturation(), brightness)
                : update.as(HSBType.class);
        return colour == null ? Value.MISSING : new Value.Text(colour.toFullString());
    }

    private static Value plain(State state) {
        if (state instanceof DecimalType decimal) {
            return quantity(decimal.doubleValue(), null);
        } else if (state instanceof PointType point) {
            return new Value.Location(coordinates(point));
        } else if (state instanceof DateTimeType time) {
            return new Value.Time(time.getInstant().toEpochMilli());
        }
        return Values.parse(state.toFullString());
    }
}
