package org.openhab.automation.trellis.openhab.internal.items;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;
import org.openhab.core.library.items.NumberItem;
import org.openhab.core.library.types.QuantityType;

/**
 * Converts a quantity to an Item's unit. The unit's symbol does not always parse back, as with {@code lb}, so the unit
 * itself is passed. That takes reflection: the add-on has its own copy of {@code javax.measure}, which must not meet
 * openHAB's in a signature.
 */
final class ItemUnits {
    private static final Method UNIT = method(NumberItem.class, "getUnit");
    private static final Method CONVERT = method(QuantityType.class, "toInvertibleUnit", UNIT.getReturnType());

    private ItemUnits() {}

    /** Null if it does not convert. For an Item with no dimension, the quantity as it is. */
    static @Nullable QuantityType<?> convert(QuantityType<?> quantity, NumberItem item) {
        try {
            Object unit = UNIT.invoke(item);
            return unit == null ? quantity : (QuantityType<?>) CONVERT.invoke(quantity, unit);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Could not convert " + quantity + " for " + item.getName(), e);
        }
    }

    private static Method method(Class<?> type, String name, Class<?>... parameters) {
        try {
            return type.getMethod(name, parameters);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException("This version of openHAB is not supported.", e);
        }
    }
}
