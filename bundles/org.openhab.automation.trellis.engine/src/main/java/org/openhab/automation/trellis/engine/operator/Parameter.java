package org.openhab.automation.trellis.engine.operator;

import java.util.EnumSet;
import java.util.Set;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.expression.Type.Kind;
import org.openhab.automation.trellis.engine.value.Value;

/** What an operator takes in one place, and which attribute a bare event stands for there. */
public enum Parameter {
    NUMBER("value", Kind.QUANTITY),
    TIME("t", Kind.TIME),
    /** An instant is a span too. */
    SPAN("d", Kind.SPAN, Kind.TIME),
    POSITION("p", Kind.POSITION),
    /** A position is an area too. */
    AREA("r", Kind.AREA, Kind.POSITION),
    /** As {@link #AREA}, but a bare event stands for its position. */
    PLACE("p", Kind.POSITION, Kind.AREA),
    /** The name of one source is a set too. */
    SOURCES("source", Kind.SOURCES, Kind.TEXT),
    /** What has an order. */
    ORDERED("value", Kind.QUANTITY, Kind.TIME, Kind.TIME_OF_DAY),
    /** What arithmetic works on. */
    TERM("value", Kind.QUANTITY, Kind.TIME, Kind.TIME_OF_DAY, Kind.POSITION),
    /** The state of a switch or a contact is a condition too. */
    CONDITION("value", Kind.TRUTH, Kind.TEXT),
    /** Any value, a missing one too. */
    ANY("value", Kind.ANY, Kind.values());

    private final String attribute;
    private final Kind usual;

    @SuppressWarnings("ImmutableEnumChecker") // never changed or handed out
    private final Set<Kind> kinds;

    Parameter(String attribute, Kind usual, Kind... others) {
        this.attribute = attribute;
        this.usual = usual;
        this.kinds = EnumSet.of(usual, others);
    }

    /** The attribute that a bare event stands for: {@code after(A, B)} is {@code after(A.t, B.t)}. */
    public Field field() {
        return Field.of(attribute);
    }

    String noun() {
        return usual.noun();
    }

    boolean accepts(Type type) {
        return type.kind() == Kind.ANY || kinds.contains(type.kind());
    }

    boolean accepts(Value value) {
        return kinds.contains(Kind.of(value));
    }
}
