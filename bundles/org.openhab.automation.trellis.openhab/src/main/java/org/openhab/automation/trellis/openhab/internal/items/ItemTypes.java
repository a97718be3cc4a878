package org.openhab.automation.trellis.openhab.internal.items;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.engine.plan.ItemType;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.core.items.GroupItem;
import org.openhab.core.items.Item;
import org.openhab.core.items.ItemRegistry;
import org.openhab.core.library.items.NumberItem;
import org.openhab.core.library.types.DecimalType;
import org.openhab.core.library.types.PercentType;
import org.openhab.core.library.types.QuantityType;
import org.openhab.core.types.Command;

/** What Items take, in the terms of the compiler. */
public final class ItemTypes {
    private ItemTypes() {}

    /** By name. A Group with no base type is left out, since what it takes depends on its members. */
    public static Map<String, ItemType> in(ItemRegistry items) {
        return items.getAll().stream()
                .filter(item -> !(ItemValues.holder(item) instanceof GroupItem))
                .collect(Collectors.toMap(Item::getName, ItemTypes::of));
    }

    /** Such as {@code Switch}, {@code Group} or {@code Group:Number:Temperature}. */
    public static String name(Item item) {
        Item base = item instanceof GroupItem group ? group.getBaseItem() : null;
        return base == null ? item.getType() : item.getType() + ":" + base.getType();
    }

    static ItemType of(Item item) {
        Set<String> words = new LinkedHashSet<>();
        ItemType.Numbers numbers = ItemType.Numbers.NONE;
        boolean text = false;
        for (Class<? extends Command> type : item.getAcceptedCommandTypes()) {
            if (type.isEnum()) {
                Arrays.stream(type.getEnumConstants())
                        .map(Command::toFullString)
                        .forEach(words::add);
            } else if (type == PercentType.class) {
                numbers = ItemType.Numbers.PERCENT;
            } else if (type == DecimalType.class || type == QuantityType.class) {
                numbers = ItemType.Numbers.ANY;
            } else {
                text = true;
            }
        }
        Item holder = ItemValues.holder(item);
        String unit = holder instanceof NumberItem number ? number.getUnitSymbol() : null;
        return new ItemType(holder.getType(), words, numbers, unit == null ? null : Unit.of(unit), text);
    }
}
