package org.openhab.automation.trellis.engine.internal.formula;

import java.util.List;
import java.util.function.Function;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.value.Value;

/** The source and the zone that a cell or a signal is confined to. A missing value stands for any. */
record Place(Value source, Value zone) {
    static final Place EVERYWHERE = new Place(Value.MISSING, Value.MISSING);

    /** The place that a group's key, or an instance, gives by these attributes. */
    static Place of(Function<Field, Value> attributes) {
        return new Place(attributes.apply(Field.SOURCE), attributes.apply(Field.ZONE));
    }

    static Place of(List<Field> fields, List<Value> key) {
        return of(field ->
                fields.contains(field) && fields.size() == key.size() ? key.get(fields.indexOf(field)) : Value.MISSING);
    }

    /**
     * This place reduced to its source, if it has one and that is to be kept; else to its zone, if that is to be kept;
     * else {@link #EVERYWHERE}.
     */
    Place keeping(boolean keepSource, boolean keepZone) {
        if (keepSource && !(source instanceof Value.Missing)) {
            return new Place(source, Value.MISSING);
        }
        return keepZone ? new Place(Value.MISSING, zone) : EVERYWHERE;
    }

    /** As much of it as a rule with these group attributes can tell apart. */
    Place keeping(List<Field> fields) {
        return keeping(fields.contains(Field.SOURCE), fields.contains(Field.ZONE));
    }

    /** This place, with the other's source or zone where it has none of its own. */
    Place and(Place other) {
        return new Place(
                source instanceof Value.Missing ? other.source : source,
                zone instanceof Value.Missing ? other.zone : zone);
    }

    Value get(Field field) {
        return switch (field.kind()) {
            case SOURCE -> source;
            case ZONE -> zone;
            default -> Value.MISSING;
        };
    }

    List<Value> key(List<Field> fields) {
        return fields.stream().map(this::get).toList();
    }
}
