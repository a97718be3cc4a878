package org.openhab.automation.trellis.engine.expression;

import java.util.List;
import org.openhab.automation.trellis.engine.value.Value;

/** What an expression can see. A member is an index into the rule's steps or queues. */
public interface Scope {
    /** The member that stands for an atom's own reading, or for the group attributes of the event being made. */
    int SELF = -1;

    Context context();

    /** An attribute of a member's instance, or of the one before it in a Kleene step. */
    Value attribute(int member, boolean previous, Field field);

    Value aggregate(Expr.Aggregate aggregate);

    /** The expression's value for each instance of a cumulative member or Kleene step, oldest first. */
    List<Value> each(int member, Expr each);

    boolean holds(String state);

    /** The zone's area; missing if there is none of that name. */
    Value zone(String name);

    double confidence();

    /** Whether a comparison with a missing value is unknown, which is missing, rather than false. */
    default boolean threeValued() {
        return false;
    }

    /** How a source, value, state, range or the clock stands. */
    default Value input(Input input) {
        return Value.MISSING;
    }
}
