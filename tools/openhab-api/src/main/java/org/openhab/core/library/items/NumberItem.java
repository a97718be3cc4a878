package org.openhab.core.library.items;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.core.items.GenericItem;
import org.openhab.core.library.types.DecimalType;
import org.openhab.core.library.types.QuantityType;

public class NumberItem extends GenericItem {
    private final @Nullable String unit;

    public NumberItem(String name) {
        this(name, null);
    }

    /** openHAB takes the unit from the Item's dimension and metadata instead. */
    public NumberItem(String name, @Nullable String unit) {
        super("Number", name, List.of(DecimalType.class, QuantityType.class));
        this.unit = unit;
    }

    /** In openHAB this gives a {@code javax.measure.Unit}, a type that Trellis does not name. */
    public @Nullable String getUnit() {
        return unit;
    }

    public @Nullable String getUnitSymbol() {
        return unit;
    }
}
