package org.openhab.automation.trellis.engine.instance;

import java.util.List;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.plan.Assignment;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.value.Value;

/** An instance of an atom, from a reading or from a computed sensor. */
public abstract class AtomInstance extends Instance {
    protected static final Value[] NO_ATTRIBUTES = {};

    protected final Atom atom;

    /** In the order of the atom's attributes. */
    private final Value[] attributes;

    protected AtomInstance(Atom atom, Value[] attributes) {
        this.atom = atom;
        this.attributes = attributes;
    }

    public abstract Value value();

    public abstract Value previous();

    /** What the reading or event below has to say of an attribute that the atom does not declare. */
    protected abstract Value inherited(Field field);

    public final List<Value> declared() {
        return List.of(attributes);
    }

    public final Stream<Field> declaredFields() {
        return atom.attributes().stream().map(Assignment::field);
    }

    /** Whether the atom declares this attribute, which then hides what the reading or event below has. */
    public final boolean declares(Field field) {
        return indexOf(field) >= 0;
    }

    private int indexOf(Field field) {
        for (int i = 0; i < attributes.length; i++) {
            if (atom.attributes().get(i).field().name().equals(field.name())) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public final String id() {
        return atom.id();
    }

    @Override
    public final Value attribute(Field field) {
        return field.kind() == Field.Kind.VALUE ? value() : super.attribute(field);
    }

    @Override
    protected final Value own(Field field) {
        if (field.kind() == Field.Kind.PREVIOUS) {
            return previous();
        }
        if (field.kind() == Field.Kind.CHANGED) {
            return Comparison.EQUAL.test(previous(), value()) ? Value.FALSE : Value.TRUE;
        }
        int index = indexOf(field);
        return index < 0 ? inherited(field) : attributes[index];
    }
}
